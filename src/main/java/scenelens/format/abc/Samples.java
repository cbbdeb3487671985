package scenelens.format.abc;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Property;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;

/** Decodes samples from an open file. Those that the file stores once for several objects are held once. For one thread. */
final class Samples {
    private static final int HASH_BYTES = 16;
    private static final int MOST_SHOWN_BYTES = 1024;
    private static final int MOST_SHOWN_NUMBERS = 32;

    private final Ogawa file;
    private final Map<Long, float[]> floats = new HashMap<>();

    Samples(Ogawa file) {
        this.file = file;
    }

    /** The sample that holds at a time. */
    DataArray array(Sampled property, String name, int components, double seconds) throws IOException {
        return stored(property, name, components, property.at(seconds).from());
    }

    /** The same between two samples, if they are as long. */
    DataArray blended(Sampled property, String name, int components, double seconds) throws IOException {
        Sampled.Between at = property.at(seconds);
        DataArray from = array(property, name, components, seconds);
        DataArray to = at.fraction() == 0 ? from : stored(property, name, components, at.to());
        if (to == from || to.rows() != from.rows() || from.isDouble()) {
            return from;
        }
        float[] values = from.floats().clone();
        float[] next = to.floats();
        float fraction = (float) at.fraction();
        for (int i = 0; i < values.length; i++) {
            values[i] += fraction * (next[i] - values[i]);
        }
        return DataArray.of(name, components, values).storedAs(property.type());
    }

    private DataArray stored(Sampled property, String name, int components, int stored) throws IOException {
        long link = property.links()[stored];
        DataArray array;
        int numbers;
        if (property.pod().fitsFloat()) {
            float[] values = floats(property.pod(), link);
            numbers = values.length;
            array = DataArray.of(name, components, values);
        } else {
            double[] values = doubles(property, stored);
            numbers = values.length;
            array = DataArray.of(name, components, values);
        }
        if (numbers % components != 0) {
            throw new Ogawa.Malformed(link, Words.quoted(name) + " ends within an element");
        }
        return array.storedAs(property.type());
    }

    private float[] floats(Pod pod, long link) throws IOException {
        float[] values = pod == Pod.FLOAT32 ? floats.get(link) : null;
        if (values == null) {
            ByteBuffer in = bytes(link);
            values = new float[in.remaining() / pod.bytes];
            if (pod == Pod.FLOAT32) {
                in.asFloatBuffer().get(values);
                floats.put(link, values);
            } else {
                for (int i = 0; i < values.length; i++) {
                    values[i] = (float) pod.next(in);
                }
            }
        }
        return values;
    }

    double[] doubles(Sampled property, int stored) throws IOException {
        ByteBuffer in = bytes(property.links()[stored]);
        double[] values = new double[in.remaining() / property.pod().bytes];
        Arrays.setAll(values, unused -> property.pod().next(in));
        return values;
    }

    /** Every stored sample of a small property, each of at least {@code width} numbers. */
    double[][] all(Sampled property, int width) throws IOException {
        double[][] all = new double[property.links().length][];
        for (int stored = 0; stored < all.length; stored++) {
            double[] values = doubles(property, stored);
            if (values.length < width) {
                throw new Ogawa.Malformed(
                        property.links()[stored], Words.quoted(property.name()) + " has too few values");
            }
            all[stored] = Arrays.copyOf(values, width);
        }
        return all;
    }

    /** None for a property that is absent. */
    int[] ints(@Nullable Sampled property, double seconds) throws IOException {
        if (property == null) {
            return new int[0];
        }
        ByteBuffer in = bytes(property.link(seconds));
        int[] values = new int[in.remaining() / property.pod().bytes];
        if (property.pod() == Pod.INT32 || property.pod() == Pod.UINT32) {
            in.asIntBuffer().get(values);
        } else {
            Arrays.setAll(values, unused -> (int) property.pod().next(in));
        }
        return values;
    }

    /** The strings of the first sample, joined by commas. */
    String text(Sampled property) throws IOException {
        Charset charset = property.pod() == Pod.WSTRING ? Charset.forName("UTF-32LE") : StandardCharsets.UTF_8;
        return String.join(
                ", ", charset.decode(bytes(property.links()[0])).toString().split("\0", 0));
    }

    /** The first sample to show: its values if they are few, and else their number. */
    Property shown(Sampled property, String name) throws IOException {
        int bytes = property.count() == 0 ? 0 : Math.max(0, file.dataSize(property.links()[0]) - HASH_BYTES);
        int numbers = bytes / property.pod().bytes;
        if (bytes == 0) {
            return new Property(name, "");
        } else if (property.pod().isText()) {
            return new Property(
                    name, bytes > MOST_SHOWN_BYTES ? Words.bytes(bytes) + " of text" : Words.printable(text(property)));
        }
        return numbers > MOST_SHOWN_NUMBERS
                ? new Property(name, Words.count(numbers / property.extent(), "element"))
                : Property.numbers(name, doubles(property, 0));
    }

    /** The members of a compound to show. */
    List<Property> shown(Compound compound) throws IOException {
        List<Property> shown = new ArrayList<>();
        for (Sampled property : compound.values().values()) {
            shown.add(shown(property, property.name()));
        }
        for (Compound member : compound.compounds().values()) {
            shown.add(Property.group(member.name(), shown(member)));
        }
        return shown;
    }

    private ByteBuffer bytes(long link) throws IOException {
        ByteBuffer data = file.data(link);
        return data.position(Math.min(HASH_BYTES, data.limit()));
    }
}
