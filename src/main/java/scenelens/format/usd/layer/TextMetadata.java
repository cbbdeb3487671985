package scenelens.format.usd.layer;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.util.Words;

/** Reads what a {@code .usda} has in parentheses after a layer's header, a prim or a property, and its list edits. */
final class TextMetadata {
    private static final Set<String> FLAGS = Set.of(Fields.ACTIVE, Fields.INSTANCEABLE, "hidden");
    private static final Set<String> NAME_LISTS = Set.of(Fields.API_SCHEMAS, "variantSets", "clipSets");

    private final Lexer in;
    private final TextValues values;

    TextMetadata(Lexer in, TextValues values) {
        this.in = in;
        this.values = values;
    }

    /** Passes the word for a kind of edit, if one comes next. */
    ListOp.Edit edit() {
        for (ListOp.Edit edit : ListOp.Edit.values()) {
            if (edit != ListOp.Edit.EXPLICIT && in.take(edit.keyword())) {
                return edit;
            }
        }
        return ListOp.Edit.EXPLICIT;
    }

    /** One statement between the parentheses. */
    void statement(Spec spec) {
        in.next();
        int line = (int) in.line;
        if (in.atString()) {
            spec.put("comment", new Value.Text(Value.TextType.STRING, in.string()), line);
            return;
        }
        ListOp.Edit edit = edit();
        String word = in.name();
        in.expect('=');
        String field = word.equals(Fields.RELOCATES) && spec.kind() != Spec.Kind.ROOT ? word : Fields.forWord(word);
        Value before = spec.field(field);
        Value value =
                switch (field) {
                    case Fields.SUB_LAYERS -> sublayers(spec, line);
                    case Fields.INHERIT_PATHS, Fields.SPECIALIZES -> paths(spec, field, edit);
                    case Fields.REFERENCES, Fields.PAYLOAD ->
                        new Value.Links((before instanceof Value.Links links ? links.edits() : ListOp.<Link>none())
                                .with(edit, values.list(() -> link(spec))));
                    case "inactiveIds" ->
                        new Value.Integers((before instanceof Value.Integers ids ? ids.edits() : ListOp.<Long>none())
                                .with(edit, values.list(in::integer)));
                    case Fields.RELOCATES, Fields.LAYER_RELOCATES ->
                        new Value.Relocates(values.items('{', '}', () -> relocation(spec)));
                    case Fields.ELEMENT_SIZE -> values.typed("int");
                    case "symmetryFunction" ->
                        new Value.Text(Value.TextType.TOKEN, in.toWordInLine() && in.atName() ? in.name() : "");
                    default ->
                        FLAGS.contains(field)
                                ? values.typed("bool")
                                : NAME_LISTS.contains(word) || edit != ListOp.Edit.EXPLICIT
                                        ? names(before, edit)
                                        : values.untyped();
                };
        spec.put(field, value, line);
    }

    /** The spec's list of paths with one more edit. */
    Value paths(Spec spec, String field, ListOp.Edit edit) {
        ListOp<UsdPath> before = spec.field(field) instanceof Value.Paths paths ? paths.edits() : ListOp.none();
        return new Value.Paths(before.with(edit, values.list(() -> path(spec))));
    }

    private Value names(@Nullable Value before, ListOp.Edit edit) {
        List<String> items =
                values.list(() -> in.atString() ? in.string() : values.untyped().describe());
        return new Value.Names(
                (before instanceof Value.Names names ? names.edits() : ListOp.<String>none()).with(edit, items));
    }

    private Value sublayers(Spec root, int line) {
        List<Link> links = values.list(() -> new Link(in.asset(), null, offset()));
        root.put(
                Fields.SUB_LAYER_OFFSETS,
                new Value.Offsets(links.stream().map(Link::offset).toList()),
                line);
        return new Value.Texts(
                Value.TextType.STRING, links.stream().map(Link::asset).toList());
    }

    private Link link(Spec spec) {
        String asset = in.next() == '<' ? "" : in.asset();
        return new Link(asset, in.next() == '<' ? pathOrNone(spec) : null, offset());
    }

    private LayerOffset offset() {
        double offset = 0;
        double scale = 1;
        for (boolean open = in.take('('); open && !in.take(')'); in.take(';')) {
            String word = in.name();
            in.expect('=');
            switch (word) {
                case "offset" -> offset = in.number();
                case "scale" -> scale = in.number();
                default -> values.untyped();
            }
        }
        return new LayerOffset(offset, scale);
    }

    private Value.Relocation relocation(Spec spec) {
        UsdPath from = path(spec);
        in.expect(':');
        return new Value.Relocation(from, pathOrNone(spec));
    }

    private UsdPath path(Spec spec) {
        UsdPath path = pathOrNone(spec);
        if (path == null) {
            throw new Lexer.Mistake(in.line, "a path is empty");
        }
        return path;
    }

    private @Nullable UsdPath pathOrNone(Spec spec) {
        String text = in.path();
        UsdPath path = UsdPath.parse(text, spec.path().primPath().withoutVariants());
        if (path == null && !text.isEmpty()) {
            throw new Lexer.Mistake(in.line, Words.quoted(text) + " is not a path");
        }
        return path;
    }
}
