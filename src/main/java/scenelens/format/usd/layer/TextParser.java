package scenelens.format.usd.layer;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** Reads a {@code .usda}. A statement that breaks the grammar is reported and left out, and the rest is read. */
final class TextParser {
    private static final Pattern HEADER = Pattern.compile("#(?:usda|sdf)\\s+(\\d+\\.\\d+[.\\d]*).*");
    private static final Value YES = Value.Numbers.of(NumberType.BOOL, 1);
    private static final List<String> SPECIFIERS = List.of("def", "over", "class");

    private final UsdFile file;
    private final FindingLog findings;
    private final Lexer in;
    private final TextValues values;
    private final TextMetadata metadata;
    private final Map<String, Value> tokens = new HashMap<>();
    private boolean endReported;

    private TextParser(UsdFile file, Stored stored, ByteSource source, ReadContext context) {
        this.file = file;
        findings = context.findings();
        in = new Lexer(source, context);
        values = new TextValues(in, stored, context);
        metadata = new TextMetadata(in, values);
    }

    static Layer parse(UsdFile file, Stored stored, ReadContext context) throws IOException {
        boolean isRoot = file.path().equals(context.file().normalize());
        Progress progress = isRoot ? context.progress().part(0, 0.5) : new Unreported(context.progress());
        try (ByteSource source = stored.open()) {
            return new TextParser(
                            file,
                            stored,
                            source,
                            new ReadContext(
                                    file.path(), context.encoding(), context.limits(), progress, context.findings()))
                    .layer();
        }
    }

    private Layer layer() throws IOException {
        in.peek();
        Matcher header = HEADER.matcher(in.rest().replace("\uFEFF", ""));
        if (!header.matches()) {
            throw new FileException(
                    "line 1: a USD layer begins with \"#usda 1.0\" or is a crate, and this file does neither");
        }
        in.skipLine();
        if (!header.group(1).startsWith("1.")) {
            report(FileRules.NEWER_VERSION, 1, "The layer's version is " + header.group(1) + ". It is read like 1.0.");
        }
        Spec root = new Spec(UsdPath.ROOT, Spec.Kind.ROOT, 1);
        metadata(root);
        statements(root, '\0', this::member);
        return new Layer(file, Layer.Form.TEXT, header.group(1), root);
    }

    /** Reads up to and past the closing bracket, or for none to the end of the file. */
    private void statements(Spec owner, char closing, Consumer<Spec> statement) {
        int level = in.depth();
        while (in.next() != Lexer.END) {
            long line = in.line;
            try {
                if (closing != '\0' && in.take(closing)) {
                    return;
                } else if (closing == ')' && (in.next() == '{' || in.next() == '}')) {
                    break;
                } else if (!in.take(';')) {
                    statement.accept(owner);
                }
            } catch (Lexer.Mistake e) {
                endReported |= in.next() == Lexer.END;
                report(
                        endReported ? FileRules.DAMAGED : FileRules.BAD_STATEMENT,
                        e.line,
                        Words.capitalised(String.valueOf(e.getMessage()))
                                + ". The statement is left out here, and OpenUSD refuses the layer.");
                in.recover(level, line);
                if (in.depth() < level) {
                    return;
                }
            }
        }
        if (closing != '\0' && !endReported) {
            endReported = in.next() == Lexer.END;
            report(
                    FileRules.DAMAGED,
                    in.line,
                    "The '" + closing + "' that closes "
                            + (owner.kind() == Spec.Kind.ROOT ? "the layer's metadata" : owner.path())
                            + " is missing.");
            in.abandon(level - 1);
        }
    }

    private void metadata(Spec spec) {
        if (in.take('(')) {
            statements(spec, ')', metadata::statement);
        }
    }

    private void member(Spec owner) {
        int line = (int) in.line;
        for (String specifier : SPECIFIERS) {
            if (in.take(specifier)) {
                prim(owner, specifier, line);
                return;
            }
        }
        if (owner.kind() != Spec.Kind.ROOT && in.take("variantSet")) {
            String set = in.string();
            in.expect('=');
            in.expect('{');
            owner.variantSet(set);
            statements(owner, '}', prim -> variant(prim, set));
            return;
        }
        ListOp.Edit edit = metadata.edit();
        String order = edit != ListOp.Edit.REORDER
                ? null
                : in.take("nameChildren") || in.take("rootPrims")
                        ? Fields.PRIM_ORDER
                        : in.take("properties") ? Fields.PROPERTY_ORDER : null;
        if (order != null) {
            in.expect('=');
            owner.put(order, new Value.Texts(Value.TextType.TOKEN, values.list(in::string)), line);
        } else if (owner.kind() == Spec.Kind.ROOT) {
            throw in.expected("def, over or class");
        } else {
            property(owner, edit, line);
        }
    }

    private void prim(Spec parent, String specifier, int line) {
        StringBuilder type = new StringBuilder(in.atName() ? in.name() : "");
        while (in.take('.')) {
            type.append('.').append(in.name());
        }
        String name = in.string();
        if (name.isEmpty() || !name.chars().allMatch(UsdPath::isNamePart) || Character.isDigit(name.charAt(0))) {
            report(
                    FileRules.BAD_STATEMENT,
                    line,
                    Words.quoted(name)
                            + " cannot be the name of a prim, and OpenUSD refuses the layer. Use letters, digits and _, and no digit first.");
        }
        Spec prim = parent.children().get(name);
        if (prim == null) {
            prim = new Spec(parent.path().child(name), Spec.Kind.PRIM, line);
            prim.put(Fields.SPECIFIER, token(specifier), line);
            parent.add(prim);
        } else {
            report(
                    FileRules.BAD_STATEMENT,
                    line,
                    prim.path() + " is stated twice. The two are merged here, and OpenUSD refuses the layer.");
        }
        if (!type.isEmpty()) {
            prim.put(Fields.TYPE_NAME, token(type.toString()), line);
        }
        body(prim);
    }

    private void variant(Spec prim, String set) {
        int line = (int) in.line;
        String name = in.string();
        body(prim.variantSet(set)
                .computeIfAbsent(name, unused -> new Spec(prim.path().variant(set, name), Spec.Kind.VARIANT, line)));
    }

    private void body(Spec spec) {
        metadata(spec);
        in.expect('{');
        statements(spec, '}', this::member);
    }

    private void property(Spec prim, ListOp.Edit edit, int line) {
        boolean custom = in.take("custom");
        boolean uniform = !in.take("varying") && (in.take("uniform") || in.take("config"));
        boolean relationship = in.take("rel");
        String type = relationship ? "" : values.typeName(in.name());
        String name = in.name();
        String part = in.take('.') ? in.name() : "";
        Spec.Kind kind = relationship ? Spec.Kind.RELATIONSHIP : Spec.Kind.ATTRIBUTE;
        Spec spec = prim.properties().get(name);
        if (spec == null) {
            spec = new Spec(prim.path().property(name), kind, line);
        } else if (spec.kind() != kind || !spec.typeName().equals(type)) {
            throw new Lexer.Mistake(line, Words.quoted(name) + " is declared again with another type");
        }
        if (in.take('=')) {
            assign(spec, type, part, edit, line);
        } else if (!part.isEmpty() || (in.line == line && in.next() != '(' && in.next() != ';' && in.next() != '}')) {
            throw in.expected("'='");
        }
        if (!relationship) {
            spec.put(Fields.TYPE_NAME, token(type), spec.line(null));
        }
        if (custom) {
            spec.put(Fields.CUSTOM, YES, line);
        }
        if (uniform) {
            spec.put(Fields.VARIABILITY, token("uniform"), line);
        }
        prim.add(spec);
        metadata(spec);
    }

    private void assign(Spec spec, String type, String part, ListOp.Edit edit, int line) {
        switch (part) {
            case "" -> {
                if (spec.kind() == Spec.Kind.RELATIONSHIP) {
                    spec.put(Fields.TARGET_PATHS, metadata.paths(spec, Fields.TARGET_PATHS, edit), line);
                } else if (in.next() == '<') {
                    // OpenUSD lets a path stand for a value, and makes nothing of it.
                    spec.put(Fields.DEFAULT, new Value.Unread("the path <" + in.path() + ">"), line);
                } else {
                    spec.put(Fields.DEFAULT, values.typed(type), line);
                }
            }
            case "connect" ->
                spec.put(Fields.CONNECTION_PATHS, metadata.paths(spec, Fields.CONNECTION_PATHS, edit), line);
            case "timeSamples" -> spec.put(Fields.TIME_SAMPLES, values.samples(type), line);
            case "default" -> spec.put(Fields.DEFAULT, values.untyped(), line);
            case "spline" -> {
                in.skipGroup();
                spec.put(Fields.SPLINE, Value.Unread.SPLINE, line);
            }
            default ->
                throw new Lexer.Mistake(
                        line, "connect, timeSamples or spline should stand where " + Words.quoted(part) + " does");
        }
    }

    private Value token(String text) {
        return tokens.computeIfAbsent(text, unused -> new Value.Text(Value.TextType.TOKEN, text));
    }

    private void report(Rule rule, long line, String message) {
        Finding finding = file.isMember()
                ? Finding.of(rule, 1, file.name() + ", line " + line + ": " + message)
                        .at(Location.atOffset(file.path(), 0))
                : Finding.of(rule, 1, message).at(in.location(line));
        findings.add(file.toString(), finding);
    }
}
