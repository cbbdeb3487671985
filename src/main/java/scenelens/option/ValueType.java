package scenelens.option;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.util.Words;

/** How an option's value is written and checked. A form shows an unknown implementation as a text field. */
public interface ValueType<T> {
    /** Reads a value, or throws a {@link UsageException} that says what is allowed. */
    T parse(String text);

    /** Text that {@link #parse} reads back as the same value. */
    String format(T value);

    /** What stands for the value in help, such as {@code X,Y,Z}. */
    String hint();

    /** On or off. */
    record Flag() implements ValueType<Boolean> {
        @Override
        public Boolean parse(String text) {
            if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
                throw new UsageException(Words.quoted(text) + " is neither true nor false");
            }
            return Boolean.valueOf(text);
        }

        @Override
        public String format(Boolean value) {
            return value.toString();
        }

        @Override
        public String hint() {
            return "true|false";
        }
    }

    /** A whole number within inclusive limits. */
    record Whole(int min, int max) implements ValueType<Integer> {
        @Override
        public Integer parse(String text) {
            double value = new Real(min, max).parse(text);
            if (value != Math.rint(value)) {
                throw new UsageException(Words.quoted(text) + " is not a whole number");
            }
            return (int) value;
        }

        @Override
        public String format(Integer value) {
            return value.toString();
        }

        @Override
        public String hint() {
            return "N";
        }
    }

    /** A finite number within inclusive limits. */
    record Real(double min, double max) implements ValueType<Double> {
        public static final Real ANY = new Real(-Double.MAX_VALUE, Double.MAX_VALUE);

        @Override
        public Double parse(String text) {
            double value;
            try {
                value = new BigDecimal(text.strip()).doubleValue();
            } catch (NumberFormatException e) {
                throw new UsageException(Words.quoted(text) + " is not a number", e);
            }
            if (value < min || value > max) {
                String limit = value < min ? "less than " + Words.number(min) : "more than " + Words.number(max);
                throw new UsageException(text.strip() + " is " + limit);
            }
            return value;
        }

        @Override
        public String format(Double value) {
            return Words.exact(value);
        }

        @Override
        public String hint() {
            return "NUMBER";
        }
    }

    /** Any text. */
    record Text() implements ValueType<String> {
        @Override
        public String parse(String text) {
            return text;
        }

        @Override
        public String format(String value) {
            return value;
        }

        @Override
        public String hint() {
            return "TEXT";
        }
    }

    /** A constant of an enum, spelt as by its {@code toString} in lower case with dashes for underscores. */
    record Choice<E extends Enum<E>>(Class<E> constants) implements ValueType<E> {
        public List<E> values() {
            return List.of(constants.getEnumConstants());
        }

        @Override
        public E parse(String text) {
            for (E value : values()) {
                if (format(value).equalsIgnoreCase(text.strip())) {
                    return value;
                }
            }
            throw new UsageException(Words.quoted(text) + " is not one of " + hint().replace("|", ", "));
        }

        @Override
        public String format(E value) {
            return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public String hint() {
            return values().stream().map(this::format).collect(Collectors.joining("|"));
        }
    }

    /** Three finite numbers separated by commas. */
    record Vector() implements ValueType<Vector3dc> {
        @Override
        public Vector3dc parse(String text) {
            String[] parts = text.split(",", -1);
            if (parts.length != 3) {
                throw new UsageException(Words.quoted(text) + " is not three numbers, as in 1,0.5,-2");
            }
            return new Vector3d(Real.ANY.parse(parts[0]), Real.ANY.parse(parts[1]), Real.ANY.parse(parts[2]));
        }

        @Override
        public String format(Vector3dc value) {
            return Words.exact(value.x()) + "," + Words.exact(value.y()) + "," + Words.exact(value.z());
        }

        @Override
        public String hint() {
            return "X,Y,Z";
        }
    }

    /** Several values separated by commas. On the command line the flag may also be repeated. */
    record Many<T>(ValueType<T> each) implements ValueType<List<T>> {
        @Override
        public List<T> parse(String text) {
            return text.isBlank()
                    ? List.of()
                    : Arrays.stream(text.split(",", -1)).map(each::parse).toList();
        }

        @Override
        public String format(List<T> values) {
            return values.stream().map(each::format).collect(Collectors.joining(","));
        }

        @Override
        public String hint() {
            return each.hint() + ",...";
        }
    }
}
