package scenelens.format.fbx.record;

import java.util.Arrays;

/** One value of a record. */
public sealed interface Value permits Value.Whole, Value.Real, Value.Text, Value.Bytes, Numbers {

    /** NaN for what is no single number. */
    default double number() {
        return Double.NaN;
    }

    /** Empty for what is no text. */
    default String text() {
        return "";
    }

    /** An integer, or the code of a bare letter such as the {@code T} of {@code Shading: T}. */
    record Whole(long value) implements Value {
        @Override
        public double number() {
            return (double) value;
        }
    }

    record Real(double number) implements Value {}

    /**
     * An object's name is {@code Class::name} in both forms.
     *
     * @param spelling tells apart texts that look alike only because they are in another encoding
     */
    record Text(String text, int spelling) implements Value {
        public Text(String text) {
            this(text, 0);
        }

        static Text of(String text, byte[] stored) {
            return new Text(text, text.indexOf('\uFFFD') < 0 ? 0 : Arrays.hashCode(stored));
        }
    }

    record Bytes(byte[] bytes) implements Value {}
}
