package scenelens.format.usd.layer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Reads the values of a {@code .usda}. */
final class TextValues {
    /** A time sample with more components than this is checked, dropped, and read again when it is wanted. */
    private static final int MOST_HELD = 2048;

    private final Lexer in;
    private final Stored stored;
    private final ReadContext context;

    TextValues(Lexer in, Stored stored, ReadContext context) {
        this.in = in;
        this.stored = stored;
        this.context = context;
    }

    /** A value of a declared type, such as {@code point3f[]}. */
    Value typed(String typeName) {
        boolean array = typeName.endsWith("[]");
        String element = array ? typeName.substring(0, typeName.length() - 2) : typeName;
        NumberType numeric = NumberType.named(element);
        if (in.take("None")) {
            return new Value.Blocked();
        } else if (in.take("AnimationBlock")) {
            return Value.Unread.ANIMATION_BLOCK;
        } else if (in.take("edit")) {
            in.skipGroup();
            return Value.Unread.ARRAY_EDIT;
        } else if (numeric != null && array) {
            NumberArray.Data data = array(numeric);
            return NumberArray.of(numeric, data.length(), data);
        } else if (numeric != null) {
            double[] values = new double[numeric.width()];
            element(numeric, values);
            return new Value.Numbers(numeric, values);
        }
        Value.TextType type =
                switch (element) {
                    case "string", "pathExpression" -> Value.TextType.STRING;
                    case "token" -> Value.TextType.TOKEN;
                    case "asset" -> Value.TextType.ASSET;
                    default -> null;
                };
        if (type == null) {
            return untyped();
        }
        return array ? new Value.Texts(type, bracketed(this::text)) : new Value.Text(type, text());
    }

    private String text() {
        return in.next() == '@' ? in.asset() : in.string();
    }

    /** Metadata, whose type shows only in how it is written. */
    Value untyped() {
        int c = in.next();
        if (in.take("None")) {
            return new Value.Blocked();
        } else if (in.atString() || c == '@') {
            return new Value.Text(c == '@' ? Value.TextType.ASSET : Value.TextType.STRING, text());
        } else if (c == '{') {
            return dictionary();
        } else if (c == '<') {
            return new Value.Text(Value.TextType.STRING, in.path());
        } else if (c == '[' || c == '(') {
            return collection(c == '[' ? bracketed(this::untyped) : items('(', ')', this::untyped));
        } else if (!in.atName()) {
            return Value.Numbers.of(NumberType.DOUBLE, in.number());
        }
        String word = in.name();
        return word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")
                ? Value.Numbers.of(NumberType.BOOL, word.equalsIgnoreCase("true") ? 1 : 0)
                : new Value.Text(Value.TextType.TOKEN, word);
    }

    private static Value collection(List<Value> items) {
        if (items.stream().allMatch(Value.Text.class::isInstance)) {
            return new Value.Texts(
                    items.isEmpty() ? Value.TextType.TOKEN : ((Value.Text) items.get(0)).type(),
                    items.stream().map(item -> ((Value.Text) item).text()).toList());
        } else if (items.stream().allMatch(Value.Numbers.class::isInstance)) {
            return NumberArray.of(
                    NumberType.DOUBLE,
                    items.stream()
                            .mapToDouble(item -> ((Value.Numbers) item).values()[0])
                            .toArray());
        }
        return new Value.Unread(items.stream()
                .limit(8)
                .map(Value::describe)
                .collect(Collectors.joining(", ", "[", items.size() > 8 ? ", \u2026]" : "]")));
    }

    Value dictionary() {
        Map<String, Value> entries = new LinkedHashMap<>();
        in.expect('{');
        while (!in.take('}')) {
            if (in.atString()) {
                String key = in.string();
                in.expect(':');
                entries.put(key, untyped());
            } else if (!in.take(';') && !in.take(',')) {
                String type = typeName(in.name());
                String key = in.atString() ? in.string() : in.name();
                in.expect('=');
                entries.put(key, typed(type));
            }
        }
        return new Value.Dictionary(entries);
    }

    /** With the brackets that follow it, if any. */
    String typeName(String element) {
        if (!in.take('[')) {
            return element;
        }
        in.expect(']');
        return (element + "[]").intern();
    }

    TimeSamples samples(String typeName) {
        TreeMap<Double, Value> samples = new TreeMap<>();
        in.expect('{');
        for (boolean first = true; in.hasItem('}', first); first = false) {
            double time = in.number() + 0.0;
            if (!Double.isFinite(time)) {
                throw new Lexer.Mistake(in.line, "the time of a sample is not finite");
            }
            in.expect(':');
            long position = in.position();
            long line = in.line;
            Value value = typed(typeName);
            boolean dropped = !first
                    && value instanceof NumberArray array
                    && array.size() * array.type().width() > MOST_HELD;
            samples.put(time, dropped ? again((NumberArray) value, position, line) : value);
        }
        List<Value> values = List.copyOf(samples.values());
        return new TimeSamples(
                samples.keySet().stream().mapToDouble(Double::doubleValue).toArray(), values::get);
    }

    private Value again(NumberArray array, long position, long line) {
        return new NumberArray(
                array.type(),
                new Unparsed(stored, context.file(), context.limits(), array.type(), array.size(), position, line));
    }

    private record Unparsed(
            Stored stored, Path file, Limits limits, NumberType type, int size, long position, long line)
            implements NumberArray.Source {
        @Override
        public NumberArray.Data read(int most) throws IOException {
            ReadContext context =
                    new ReadContext(file, StandardCharsets.UTF_8, limits, Progress.NONE, new FindingLog());
            try (ByteSource source = stored.open()) {
                Lexer in = new Lexer(source, context);
                in.seek(position, line);
                return new TextValues(in, stored, context).array(type);
            } catch (Lexer.Mistake e) {
                throw new FileException("line " + e.line + ": " + e.getMessage(), e);
            }
        }
    }

    /** A list in brackets, one item without them, or {@code None}. */
    <T> List<T> list(Supplier<T> item) {
        return in.take("None") ? List.of() : in.next() == '[' ? bracketed(item) : List.of(item.get());
    }

    private <T> List<T> bracketed(Supplier<T> item) {
        return items('[', ']', item);
    }

    <T> List<T> items(char opening, char closing, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        in.expect(opening);
        while (in.hasItem(closing, items.isEmpty())) {
            items.add(item.get());
        }
        return items;
    }

    private NumberArray.Data array(NumberType type) {
        double[] element = new double[type.width()];
        in.expect('[');
        return switch (type.scalar()) {
            case HALF, FLOAT -> {
                FloatList floats = new FloatList();
                while (in.hasItem(']', floats.size() == 0)) {
                    element(type, element);
                    for (double component : element) {
                        floats.add((float) component);
                    }
                }
                yield new NumberArray.Floats(floats.toArray());
            }
            case DOUBLE -> {
                DoubleStream.Builder doubles = DoubleStream.builder();
                for (boolean first = true; in.hasItem(']', first); first = false) {
                    element(type, element);
                    Arrays.stream(element).forEach(doubles);
                }
                yield new NumberArray.Doubles(doubles.build().toArray());
            }
            case UINT, INT64, UINT64 -> {
                LongStream.Builder longs = LongStream.builder();
                for (boolean first = true; in.hasItem(']', first); first = false) {
                    longs.add(in.integer());
                }
                yield new NumberArray.Longs(longs.build().toArray());
            }
            case BOOL, UCHAR, INT -> {
                IntList ints = new IntList();
                while (in.hasItem(']', ints.isEmpty())) {
                    element(type, element);
                    for (double component : element) {
                        ints.add((int) component);
                    }
                }
                yield new NumberArray.Ints(ints.toArray());
            }
        };
    }

    private void element(NumberType type, double[] into) {
        if (into.length == 1) {
            into[0] = component(type);
        } else if (!type.isMatrix()) {
            tuple(type, into, 0, into.length);
        } else {
            in.expect('(');
            for (int row = 0; row < type.side(); row++) {
                if (row > 0) {
                    in.expect(',');
                }
                tuple(type, into, row * type.side(), type.side());
            }
            in.take(',');
            in.expect(')');
        }
    }

    private void tuple(NumberType type, double[] into, int from, int count) {
        boolean realFirst = type.isQuaternion();
        in.expect('(');
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                in.expect(',');
            }
            into[realFirst ? (i + 3) % 4 : from + i] = component(type);
        }
        in.take(',');
        in.expect(')');
    }

    private double component(NumberType type) {
        return switch (type.scalar()) {
            case DOUBLE, UINT64 -> in.number();
            case FLOAT -> (float) in.number();
            case HALF -> asHalf(in.number());
            default -> (double) in.integer();
        };
    }

    /** Rounded to eleven significant bits, so that a text and the crate made from it hold the same. */
    private static double asHalf(double value) {
        double step = Math.scalb(1.0, Math.max(Math.getExponent(value), -14) - 10);
        return Math.abs(value) < 65520 ? Math.rint(value / step) * step : value * Double.POSITIVE_INFINITY;
    }
}
