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
import scenelens.format.ByteSource;
import scenelens.format.Limits;
import scenelens.format.PathSearch;
import scenelens.format.ReadContext;
import scenelens.scene.Finding;
import scenelens.scene.Location;
import scenelens.scene.Material;
import scenelens.scene.Material.ColorSlot;
import scenelens.scene.Material.NumberSlot;
import scenelens.scene.Property;
import scenelens.scene.Reference;
import scenelens.scene.Rgb;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.scene.TextureMap.Slot;
import scenelens.scene.rule.FileRules;
import scenelens.scene.rule.MaterialRules;
import scenelens.util.Words;

/** Parses one material library. */
final class MtlParser {
    private static final Map<String, ColorSlot> COLORS = MtlWords.lookup(ColorSlot.values(), MtlWords::of);
    private static final Map<String, NumberSlot> NUMBERS = MtlWords.lookup(NumberSlot.values(), MtlWords::of);
    private static final Map<String, Slot> MAPS = MtlWords.lookup(Slot.values(), MtlWords::of);

    private final Path file;
    private final ReadContext context;
    private final PathSearch search;
    private final TextCursor in;
    private final Map<ColorSlot, Rgb> colors = new EnumMap<>(ColorSlot.class);
    private final Map<NumberSlot, Double> numbers = new EnumMap<>(NumberSlot.class);
    private final List<TextureMap> maps = new ArrayList<>();
    private final List<Property> unknown = new ArrayList<>();
    private @Nullable String name;
    private int nameLine;
    private int line;
    private int index;

    /** {@code firstIndex} is the place in the asset that the library's first material will have. */
    MtlParser(Path file, ReadContext context, PathSearch search, int firstIndex) throws IOException {
        this.file = file;
        this.context = context;
        this.search = search;
        this.index = firstIndex;
        try (ByteSource source = ByteSource.ofText(file, context.encoding(), context.limits())) {
            Limits.check("its size", source.size(), context.limits().inflatedBytes());
            byte[] text = new byte[(int) source.size() + TextCursor.PADDING];
            source.read(0, text, 0, (int) source.size());
            in = new TextCursor(text, (int) source.size(), file, context.findings());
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
            if (in.toWord()) {
                line = in.line;
                String word = in.word();
                if (word.equalsIgnoreCase("newmtl")) {
                    finish(sink);
                    name = in.rest();
                    nameLine = line;
                } else if (name == null) {
                    bad(
                            "before",
                            Words.quoted(TextCursor.decode(word))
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
        ColorSlot color = COLORS.get(keyword);
        NumberSlot number = NUMBERS.get(keyword);
        Slot map = MAPS.get(keyword);
        if (map != null) {
            map(word, map);
        } else if ((color == null && number == null) || isSpecialForm()) {
            unknown.add(new Property(TextCursor.decode(word), TextCursor.decode(in.rest())));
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
        if (!in.toWord()) {
            return false;
        }
        int from = in.at;
        String word = in.word().toLowerCase(Locale.ROOT);
        in.at = from;
        return word.equals("spectral") || word.equals("xyz") || word.equals("-halo");
    }

    /** The statement's numbers; none if any is unreadable or not finite. */
    private double[] values() {
        int commas = in.numbers.decimalCommas();
        DoubleStream.Builder found = DoubleStream.builder();
        while (in.toWord()) {
            found.add(in.numbers.parseDouble(in.text, in.at));
            in.at = in.numbers.end();
        }
        in.reportCommas(commas, line);
        double[] values = found.build().toArray();
        return Arrays.stream(values).allMatch(Double::isFinite) ? values : new double[0];
    }

    private void map(String word, Slot slot) {
        MapStatement statement = MapStatement.parse(TextCursor.decode(in.rest()));
        if (statement.fileName().isEmpty()) {
            bad("map", Words.quoted(word) + " names no file, and is left out.");
            return;
        }
        // A later map replaces an earlier one, except among the six sides of a reflection cube.
        int place = 0;
        while (place < maps.size() && (maps.get(place).slot() != slot || slot == Slot.REFLECTION)) {
            place++;
        }
        Location where = Location.atLine(file, line);
        TextureImage image = search.texture(
                statement.fileName(), file, where, new Reference.ToMap(index, place), context.findings());
        TextureMap map = new TextureMap(slot, image, 0, statement.options(), true, Material.Priority.NORMAL, where);
        if (place == maps.size()) {
            maps.add(map);
        } else {
            maps.set(place, map);
        }
    }

    private void finish(BiConsumer<String, Material> sink) {
        if (name == null) {
            return;
        }
        Location where = Location.atLine(file, nameLine);
        Material material = new Material(
                TextCursor.decode(name), colors, numbers, maps, unknown, Material.Priority.NORMAL, true, where);
        if (material.invisibleByTransparency()) {
            String message = Words.quoted(material.name())
                    + " has \"Tr 1\" and no \"d\", which would make it invisible. It is drawn opaque; add \"d 1\" for other programs.";
            context.findings()
                    .add(Finding.of(MaterialRules.TR_INVISIBLE, 1, message)
                            .at(where)
                            .about(new Reference.ToMaterial(index)));
        }
        sink.accept(name, material);
        index++;
        colors.clear();
        numbers.clear();
        maps.clear();
        unknown.clear();
    }

    private void bad(String kind, String message) {
        in.report("mtl " + kind, FileRules.BAD_STATEMENT, 1, line, message);
    }
}
