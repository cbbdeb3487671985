package scenelens.format.usd.layer;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds. A matrix is row after row, with the translation in its last row; a quaternion is x, y, z, w
 * whichever form it was read from. Nobody may change the arrays that a value hands out.
 */
public sealed interface Value
        permits Value.Blocked,
                Value.Numbers,
                NumberArray,
                Value.Text,
                Value.Texts,
                Value.Dictionary,
                TimeSamples,
                Value.Paths,
                Value.Names,
                Value.Integers,
                Value.Links,
                Value.Offsets,
                Value.Relocates,
                Value.Unread {
    /** As the text form would write it, on one line, with long arrays cut short. */
    default String describe() {
        return ValueText.brief(this);
    }

    /** {@code None}: hides weaker opinions. */
    record Blocked() implements Value {}

    /** One number, truth value, tuple or matrix. */
    record Numbers(NumberType type, double[] values) implements Value {
        public static Numbers of(NumberType type, double... values) {
            return new Numbers(type, values);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Numbers that && type == that.type && Arrays.equals(values, that.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }

        @Override
        public String toString() {
            return describe();
        }
    }

    enum TextType {
        STRING,
        TOKEN,
        /** The name of a file, relative to the layer that holds it. */
        ASSET
    }

    record Text(TextType type, String text) implements Value {}

    record Texts(TextType type, List<String> texts) implements Value {}

    /** Also a prim's variant selections, whose entries are {@link Text}. */
    record Dictionary(Map<String, Value> entries) implements Value {}

    /** Inherits, specializes, targets and connections. */
    record Paths(ListOp<UsdPath> edits) implements Value {}

    /** Variant sets, applied schemas and the like. */
    record Names(ListOp<String> edits) implements Value {}

    /** A point instancer's inactive ids. */
    record Integers(ListOp<Long> edits) implements Value {}

    /** References and payloads. */
    record Links(ListOp<Link> edits) implements Value {}

    /** The offsets of sublayers. */
    record Offsets(List<LayerOffset> offsets) implements Value {}

    record Relocates(List<Relocation> moves) implements Value {}

    /** {@code to} is null where the prim is taken away. */
    record Relocation(UsdPath from, @Nullable UsdPath to) {}

    /** A value that is there but is not interpreted; {@code what} is for people. */
    record Unread(String what) implements Value {
        /** Hides weaker time samples, but not weaker defaults. */
        public static final Unread ANIMATION_BLOCK = new Unread("AnimationBlock");

        public static final Unread SPLINE = new Unread("a spline");

        /** Changes to a weaker layer's array. */
        public static final Unread ARRAY_EDIT = new Unread("an array edit");
    }
}
