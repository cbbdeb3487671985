package scenelens.format.usd.layer;

import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.util.Words;

/** Writes values as the text form has them. */
final class ValueText {
    private static final int BRIEF_ELEMENTS = 8;

    private ValueText() {}

    static String brief(Value value) {
        return of(value, BRIEF_ELEMENTS);
    }

    /** On one line, with no more than {@code most} elements of an array. Never fails: damage is put in words. */
    static String of(Value value, int most) {
        try {
            return written(value, most);
        } catch (UncheckedIOException e) {
            return "/* cannot be read: " + FileException.explain(e) + " */";
        }
    }

    private static String written(Value value, int most) {
        if (value instanceof Value.Numbers numbers) {
            return element(numbers.type(), numbers.values(), 0);
        } else if (value instanceof NumberArray array) {
            double[] first = array.first(most);
            return cut(
                    array.size(),
                    most,
                    i -> element(array.type(), first, i * array.type().width()),
                    "[]");
        } else if (value instanceof Value.Text text) {
            return text(text.type(), text.text());
        } else if (value instanceof Value.Texts texts) {
            return cut(
                    texts.texts().size(),
                    most,
                    i -> text(texts.type(), texts.texts().get(i)),
                    "[]");
        } else if (value instanceof TimeSamples samples) {
            return cut(
                    samples.size(), most, i -> number(samples.times()[i]) + ": " + written(samples.value(i), 2), "{}");
        } else if (value instanceof Value.Dictionary dictionary) {
            return dictionary.entries().entrySet().stream()
                    .map(entry -> entry(entry.getKey(), entry.getValue()) + " = " + written(entry.getValue(), most))
                    .collect(Collectors.joining("; ", "{ ", " }"));
        } else if (value instanceof Value.Offsets offsets) {
            return cut(
                    offsets.offsets().size(),
                    most,
                    i -> offset(offsets.offsets().get(i)),
                    "[]");
        } else if (value instanceof Value.Relocates relocates) {
            return relocates.moves().stream()
                    .map(move -> "<" + move.from() + ">: <" + Objects.toString(move.to(), "") + ">")
                    .collect(Collectors.joining(", ", "{ ", " }"));
        } else if (value instanceof Value.Unread unread) {
            return "/* " + Words.printable(unread.what()) + " */";
        }
        ListOp<String> edits = edits(value);
        return edits == null
                ? "None"
                : stated(edits).stream()
                        .map(edit -> (edit.keyword() + " " + list(edits.items(edit), most)).strip())
                        .collect(Collectors.joining("; "));
    }

    /** A list's edits with each item written out; null for any other value. */
    static @Nullable ListOp<String> edits(Value value) {
        if (value instanceof Value.Paths paths) {
            return paths.edits().map(path -> "<" + path + ">");
        } else if (value instanceof Value.Names names) {
            return names.edits().map(ValueText::quoted);
        } else if (value instanceof Value.Integers integers) {
            return integers.edits().map(number -> Long.toString(number));
        }
        return value instanceof Value.Links links ? links.edits().map(ValueText::link) : null;
    }

    /** The kinds of edit that a list makes. */
    static List<ListOp.Edit> stated(ListOp<String> edits) {
        return edits.explicit() != null
                ? List.of(ListOp.Edit.EXPLICIT)
                : Arrays.stream(ListOp.Edit.values())
                        .filter(edit -> !edits.items(edit).isEmpty())
                        .toList();
    }

    static String list(List<String> items, int most) {
        return items.isEmpty()
                ? "None"
                : items.size() == 1 && "<@".indexOf(items.get(0).charAt(0)) >= 0
                        ? items.get(0)
                        : cut(items.size(), most, items::get, "[]");
    }

    static String link(Link link) {
        return (link.asset().isEmpty() ? "" : text(Value.TextType.ASSET, link.asset()))
                + (link.prim() != null ? "<" + link.prim() + ">" : link.asset().isEmpty() ? "<>" : "")
                + (link.offset().isIdentity() ? "" : " " + offset(link.offset()));
    }

    /** What stands before the equals sign in a dictionary. */
    static String entry(String key, Value value) {
        String type = "dictionary";
        if (value instanceof Value.Numbers numbers) {
            type = numbers.type().word();
        } else if (value instanceof NumberArray array) {
            type = array.type().word() + "[]";
        } else if (value instanceof Value.Text text) {
            type = text.type().name().toLowerCase(Locale.ROOT);
        } else if (value instanceof Value.Texts texts) {
            type = texts.type().name().toLowerCase(Locale.ROOT) + "[]";
        }
        boolean plain = !key.isEmpty()
                && !Character.isDigit(key.charAt(0))
                && key.chars().allMatch(UsdPath::isNamePart);
        return type + " " + (plain ? key : quoted(key));
    }

    static String quoted(String text) {
        return '"'
                + Words.printable(text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t"))
                + '"';
    }

    static String number(double value) {
        return Double.isFinite(value) ? Words.exact(value) : Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
    }

    private static String offset(LayerOffset offset) {
        return "(offset = " + number(offset.offset()) + "; scale = " + number(offset.scale()) + ")";
    }

    private static String text(Value.TextType type, String text) {
        String mark = text.contains("@") ? "@@@" : "@";
        return type == Value.TextType.ASSET ? mark + Words.printable(text) + mark : quoted(text);
    }

    private static String cut(int size, int most, IntFunction<String> item, String brackets) {
        return brackets.charAt(0)
                + IntStream.range(0, Math.min(size, most)).mapToObj(item).collect(Collectors.joining(", "))
                + (size > most ? ", \u2026 " + Words.grouped(size) + " in all" : "")
                + brackets.charAt(1);
    }

    private static String element(NumberType type, double[] values, int from) {
        if (type.width() == 1) {
            return component(type, values[from]);
        }
        int side = type.side();
        int turn = type.isQuaternion() ? 3 : 0;
        IntFunction<String> row =
                r -> cut(side, side, c -> component(type, values[from + r * side + (c + turn) % side]), "()");
        return type.isMatrix() ? cut(side, side, row, "()") : row.apply(0);
    }

    private static String component(NumberType type, double value) {
        if (type == NumberType.BOOL) {
            return value != 0 ? "true" : "false";
        }
        boolean narrow = type.isReal() && type.scalar() != NumberType.Scalar.DOUBLE;
        return narrow && Double.isFinite(value) ? Words.exact((float) value) : number(value);
    }
}
