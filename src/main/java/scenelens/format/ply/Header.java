package scenelens.format.ply;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.scene.Content;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Noun;
import scenelens.util.Words;
import scenelens.work.Progress;

/** A PLY's header. */
record Header(Form form, List<Element> elements, List<String> comments) implements Stated {
    private static final int MOST_LINES = 10_000;
    private static final Set<String> DRAWN = Set.of("vertex", "face", "tristrips", "edge");

    /** Comments that name the exporter, or a texture, which the model has. */
    private static final Pattern NO_NOTE =
            Pattern.compile("(?i)^TextureFile |\\b(generated|exported|Scenelens|Blender|MeshLab|Assimp)\\b");

    record Element(String name, long count, List<Field> fields) {

        /** The place of the first property that has one of the names, in any letter case; -1 if there is none. */
        int indexOf(String... names) {
            return IntStream.range(0, fields.size())
                    .filter(i -> Arrays.stream(names).anyMatch(fields.get(i).name()::equalsIgnoreCase))
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** One {@code property}; {@code countType} is null unless it is a list. */
    record Field(String name, Scalar type, @Nullable Scalar countType) {}

    @Override
    public List<Property> properties() {
        List<Property> properties = new ArrayList<>(List.of(new Property("Form", form.word())));
        comments.forEach(comment -> properties.add(new Property("comment", comment)));
        for (Element element : elements) {
            properties.add(new Property(
                    "element " + element.name(),
                    element.count() + " rows: "
                            + element.fields().stream().map(Field::name).collect(Collectors.joining(" "))));
        }
        return properties;
    }

    @Override
    public List<String> beyondModel() {
        List<String> words = new ArrayList<>();
        for (Element element : elements) {
            if (element.count() > 0 && !isDrawn(element.name())) {
                words.add("the element " + Words.quoted(element.name()));
            } else if (element.count() > 0) {
                element.fields().stream()
                        .filter(field ->
                                field.countType() != null && !field.name().matches("(?i)vertex_ind(ex|ices)|texcoord"))
                        .forEach(field -> words.add("the list " + Words.quoted(field.name())));
            }
        }
        if (!comments.stream().allMatch(NO_NOTE.asPredicate())) {
            words.add("the header's comments");
        }
        return words;
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        return Content.ofAny(
                Content.Kind.NOTES,
                comments.stream()
                        .filter(NO_NOTE.asPredicate().negate())
                        .map(comment -> new Property("comment", comment))
                        .toList());
    }

    static boolean isDrawn(String element) {
        return DRAWN.contains(element.toLowerCase(Locale.ROOT));
    }

    /** Leaves {@code in} at the first byte of the body. */
    static Header read(TextScanner in, ReadContext context) throws IOException {
        if (!in.toWord() || !in.word().equalsIgnoreCase("ply")) {
            throw new FileException("this is no PLY: it does not begin with \"ply\"");
        }
        String form = "";
        List<Element> elements = new ArrayList<>();
        List<String> comments = new ArrayList<>();
        for (in.skipLine(); in.toWord(); in.skipLine()) {
            Limits.check("the header's line count", in.line, MOST_LINES);
            Location where = Location.atLine(context.file(), in.line);
            String word = in.word();
            switch (word.toLowerCase(Locale.ROOT)) {
                case "format" -> form = in.word().toLowerCase(Locale.ROOT);
                case "comment", "obj_info" -> comments.add(in.rest());
                case "element" -> elements.add(element(in, where));
                case "property" -> {
                    if (elements.isEmpty()) {
                        throw FileException.at(where, "a property comes before the first element");
                    }
                    elements.get(elements.size() - 1).fields().add(field(in, where));
                }
                case "end_header" -> {
                    in.skipLine();
                    return new Header(form(form, where), elements, comments);
                }
                default ->
                    context.findings()
                            .add(Finding.of(
                                            FileRules.BAD_STATEMENT,
                                            1,
                                            Words.quoted(word) + " is no header keyword, so its line is left out.")
                                    .leavingOut(Noun.of("stray header line"))
                                    .at(where));
            }
        }
        throw FileException.at(Location.atLine(context.file(), in.line), "the file ends before \"end_header\"");
    }

    private static Form form(String word, Location where) throws FileException {
        return Form.named(word)
                .orElseThrow(() -> FileException.at(
                        where,
                        "the format is " + Words.quoted(word)
                                + ", not ascii, binary_little_endian or binary_big_endian"));
    }

    private static Element element(TextScanner in, Location where) throws IOException {
        String name = in.word();
        String count = in.word();
        if (!count.matches("\\d{1,18}")) {
            throw FileException.at(
                    where,
                    "the count of " + Words.quoted(name) + " is " + Words.quoted(count) + ", not a whole number");
        }
        return new Element(name, Long.parseLong(count), new ArrayList<>());
    }

    private static Field field(TextScanner in, Location where) throws IOException {
        String first = in.word();
        Scalar countType = first.equalsIgnoreCase("list") ? type(in.word(), where) : null;
        Scalar type = type(countType == null ? first : in.word(), where);
        return new Field(in.word(), type, countType);
    }

    private static Scalar type(String word, Location where) throws FileException {
        return Scalar.named(word).orElseThrow(() -> FileException.at(where, Words.quoted(word) + " is not a PLY type"));
    }
}
