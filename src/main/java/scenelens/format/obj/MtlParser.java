package scenelens.format.obj;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.format.obj.MtlDefinition.Scalar;
import scenelens.format.obj.MtlDefinition.Slot;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Parses one material library. */
final class MtlParser {
    private static final Map<String, MtlDefinition.Color> COLORS =
            MtlDefinition.Keyword.lookup(MtlDefinition.Color.values());
    private static final Map<String, Scalar> NUMBERS = MtlDefinition.Keyword.lookup(Scalar.values());
    static final Map<String, Slot> MAPS = MtlDefinition.Keyword.lookup(Slot.values());

    private final Path file;
    private final ReadContext context;
    private final PathSearch search;
    private final Statements in;
    private final Map<MtlDefinition.Color, Rgb> colors = new EnumMap<>(MtlDefinition.Color.class);
    private final Map<Scalar, Double> numbers = new EnumMap<>(Scalar.class);
    private final List<MapStatement> statements = new ArrayList<>();
    private final List<TextureMap> maps = new ArrayList<>();
    private final List<Property> unknown = new ArrayList<>();
    private @Nullable String name;
    private long nameLine;
    private long line;
    private int index;

    /** {@code firstIndex} is the place in the asset that the library's first material will have. */
    MtlParser(Path file, ReadContext context, PathSearch search, int firstIndex) throws IOException {
        this.file = file;
        this.context = context;
        this.search = search;
        this.index = firstIndex;
        try (ByteSource source = ByteSource.ofText(file, context.encoding(), context.limits())) {
            Limits.check("its size", source.size(), context.limits().inflatedBytes());
            in = Statements.of(source, 0, source.size(), file, context.findings());
        }
    }

    /** A name without the double quotes that some exporters put around it. */
    static String unquoted(String text) {
        return text.length() > 2 && text.startsWith("\"") && text.indexOf('"', 1) == text.length() - 1
                ? text.substring(1, text.length() - 1)
                : text;
    }

    /** Hands each material over in order, with the bytes of its name. */
    void parse(BiConsumer<String, Material> sink) {
        for (; in.hasMore(); in.skipLine()) {
            context.progress().checkCancelled();
            if (in.toTerm()) {
                line = in.line;
                String word = in.term();
                if (word.equalsIgnoreCase("newmtl")) {
                    finish(sink);
                    name = in.remainder();
                    nameLine = line;
                } else if (name == null) {
                    bad(
                            "before",
                            Words.quoted(Statements.readable(word))
                                    + " comes before the first \"newmtl\", and is left out.");
                } else {
                    statement(word);
                }
            }
        }
        finish(sink);
    }

    private void statement(String word) {
        String keyword = word.toLowerCase(Locale.ROOT);
        MtlDefinition.Color color = COLORS.get(keyword);
        Scalar number = NUMBERS.get(keyword);
        Slot map = MAPS.get(keyword);
        if (map != null) {
            map(word, map);
        } else if ((color == null && number == null) || isSpecialForm()) {
            unknown.add(new Property(Statements.readable(word), Statements.readable(in.remainder())));
        } else {
            double[] values = values();
            if (color != null && (values.length == 1 || values.length >= 3)) {
                colors.put(color, values.length == 1 ? Rgb.grey(values[0]) : new Rgb(values[0], values[1], values[2]));
            } else if (number != null && values.length >= 1) {
                numbers.put(number, values[0]);
            } else {
                bad(
                        keyword,
                        Words.quoted(word) + " needs "
                                + (color == null ? "a finite number" : "one or three finite numbers")
                                + ", and is left out.");
            }
        }
    }

    /** {@code Kd spectral}, {@code Kd xyz} and {@code d -halo} are kept as text. */
    private boolean isSpecialForm() {
        if (!in.toTerm()) {
            return false;
        }
        int from = in.at;
        String word = in.term().toLowerCase(Locale.ROOT);
        in.at = from;
        return word.equals("spectral") || word.equals("xyz") || word.equals("-halo");
    }

    /** The statement's numbers; none if any is unreadable or not finite. */
    private double[] values() {
        int commas = in.numbers.decimalCommas();
        DoubleStream.Builder found = DoubleStream.builder();
        while (in.toTerm()) {
            found.add(in.nextDouble());
        }
        in.reportCommas(commas, line);
        double[] values = found.build().toArray();
        return Arrays.stream(values).allMatch(Double::isFinite) ? values : new double[0];
    }

    private void map(String word, Slot slot) {
        MapStatement statement = MapStatement.parse(slot, Statements.readable(in.remainder()));
        if (statement.fileName().isEmpty()) {
            bad("map", Words.quoted(word) + " names no file, and is left out.");
            return;
        }
        // A later map replaces an earlier one, except among the six sides of a reflection cube.
        int place = 0;
        while (place < maps.size() && (statements.get(place).slot() != slot || slot == Slot.REFLECTION)) {
            place++;
        }
        Location where = Location.atLine(file, line);
        TextureImage image = search.texture(
                statement.fileName(), file, where, new Reference.ToMap(index, place), context.findings());
        TextureMap map = new TextureMap(slot.words(), statement.use(image), true, statement.options(), where);
        if (place == maps.size()) {
            statements.add(statement);
            maps.add(map);
        } else {
            statements.set(place, statement);
            maps.set(place, map);
        }
    }

    private void finish(BiConsumer<String, Material> sink) {
        if (name == null) {
            return;
        }
        MtlDefinition stated = new MtlDefinition(colors, numbers, statements, unknown);
        Material material = new Material(
                Statements.readable(name),
                stated,
                maps,
                MtlSurfaces.resolve(stated, maps),
                true,
                Location.atLine(file, nameLine));
        Double d = numbers.get(Scalar.DISSOLVE);
        Double tr = numbers.get(Scalar.TRANSPARENCY);
        if (stated.invisibleByTransparency()) {
            report(
                    MaterialRules.TR_INVISIBLE,
                    material,
                    " has \"Tr 1\" and no \"d\", which would make it invisible. It is drawn opaque; add \"d 1\" for other programs.");
        } else if (d != null && tr != null && Math.abs(d + tr - 1) > 0.005) {
            report(
                    MaterialRules.D_TR_CONFLICT,
                    material,
                    " states d " + Words.number(d) + " and Tr " + Words.number(tr)
                            + ", which disagree. Tr should be 1 - d; delete the Tr line.");
        }
        sink.accept(name, material);
        index++;
        colors.clear();
        numbers.clear();
        statements.clear();
        maps.clear();
        unknown.clear();
    }

    private void report(Rule rule, Material material, String predicate) {
        context.findings()
                .add(Finding.of(rule, 1, Words.quoted(material.name()) + predicate)
                        .at(material.location())
                        .about(new Reference.ToMaterial(index)));
    }

    private void bad(String kind, String message) {
        in.report("mtl " + kind, line, Finding.of(FileRules.BAD_STATEMENT, 1, message));
    }
}
