package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.TimeSamples;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;

/** A prim's attributes at one time code. One that is blocked, or of another type than the schema's, counts as absent. */
record Values(Prim prim, double time) {
    @Nullable
    Value get(String name) {
        Attribute attribute = prim.attribute(name);
        return attribute == null ? null : attribute.at(time);
    }

    double number(String name, double otherwise) {
        return numbers(name, otherwise)[0];
    }

    /** A tuple as long as {@code otherwise}. */
    double[] numbers(String name, double... otherwise) {
        return get(name) instanceof Value.Numbers stated && stated.values().length == otherwise.length
                ? stated.values()
                : otherwise;
    }

    boolean flag(String name, boolean otherwise) {
        return number(name, otherwise ? 1 : 0) != 0;
    }

    String text(String name, String otherwise) {
        return get(name) instanceof Value.Text stated ? stated.text() : otherwise;
    }

    List<String> texts(String name) {
        return get(name) instanceof Value.Texts stated ? stated.texts() : List.of();
    }

    /** Empty if absent. */
    NumberArray array(String name, NumberType like) {
        return get(name) instanceof NumberArray stated && stated.type().width() == like.width()
                ? stated
                : NumberArray.of(like, new int[0]);
    }

    int[] ints(String name) {
        return array(name, NumberType.INT).ints();
    }

    /** For column vectors. */
    List<Matrix4dc> matrices(String name) {
        double[] flat = array(name, NumberType.MATRIX4D).doubles();
        return IntStream.range(0, flat.length / 16)
                .<Matrix4dc>mapToObj(i -> new Matrix4d().set(flat, 16 * i))
                .toList();
    }

    boolean states(String name) {
        Attribute attribute = prim.attribute(name);
        return attribute != null && attribute.hasValue();
    }

    boolean varies(String... names) {
        return !varying(Arrays.asList(names)).isEmpty();
    }

    /** Those of these attributes that have more than one sample. */
    List<Attribute> varying(Collection<String> names) {
        List<Attribute> found = new ArrayList<>();
        for (String name : names) {
            Attribute attribute = prim.attribute(name);
            if (attribute != null && attribute.varies()) {
                found.add(attribute);
            }
        }
        return found;
    }

    /** The arrays that an attribute has over time, or its only one. */
    static List<NumberArray> samples(Attribute attribute) {
        TimeSamples samples = attribute.samples();
        return (samples == null
                        ? Stream.ofNullable(attribute.defaultValue())
                        : IntStream.range(0, samples.size()).mapToObj(samples::value))
                .filter(NumberArray.class::isInstance)
                .map(NumberArray.class::cast)
                .toList();
    }

    Values at(double newTime) {
        return new Values(prim, newTime);
    }
}
