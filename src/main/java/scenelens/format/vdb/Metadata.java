package scenelens.format.vdb;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.scene.Property;
import scenelens.util.Words;

/** The metadata of a file or grid, each entry with its type and its bytes, so that it can be written again. */
@SuppressWarnings("ByteBufferBackingArray") // Each value wraps a whole array.
record Metadata(List<Entry> entries) {
    static final Metadata NONE = new Metadata(List.of());

    private static final int LEAST_ENTRY_BYTES = 12;

    /** An index for OpenVDB's own lazy loading, which it does without. */
    private static final String DELAYED_LOAD = "__delayedload";

    /** {@code value} is little-endian and is never read by its position. */
    record Entry(String name, String type, ByteBuffer value) {
        String text() {
            int bytes = value.limit();
            if (type.equals("string")) {
                return new String(value.array(), StandardCharsets.UTF_8);
            } else if (type.equals("bool") && bytes == 1) {
                return String.valueOf(value.get(0) != 0);
            } else if (type.equals("int64") && bytes == Long.BYTES) {
                return Long.toString(value.getLong(0));
            }
            Scalar scalar = scalarOf(type);
            if (scalar == null || bytes % scalar.bytes() != 0 || bytes > 16 * scalar.bytes()) {
                return "(" + type + ", " + Words.bytes(bytes) + ")";
            }
            double[] numbers = new double[bytes / scalar.bytes()];
            scalar.decode(value.array(), 0, numbers, numbers.length);
            return Arrays.stream(numbers)
                    .mapToObj(number -> scalar == Scalar.FLOAT ? Words.exact((float) number) : Words.exact(number))
                    .collect(Collectors.joining(", "));
        }
    }

    static Metadata read(ByteCursor in) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (int left = in.readCount("metadata entries", LEAST_ENTRY_BYTES); left > 0; left--) {
            String name = Fields.string(in);
            String type = Fields.string(in);
            int bytes = in.readCount("bytes of metadata", 1);
            if (type.equals(DELAYED_LOAD)) {
                in.seek(in.position() + bytes);
            } else {
                entries.add(entry(name, type, in.readBytes(bytes)));
            }
        }
        return new Metadata(List.copyOf(entries));
    }

    void write(Packet out) {
        out.putInt(entries.size());
        for (Entry entry : entries) {
            out.putString(entry.name)
                    .putString(entry.type)
                    .putInt(entry.value.limit())
                    .put(entry.value.array());
        }
    }

    List<Property> properties() {
        return entries.stream()
                .map(entry -> new Property(entry.name, entry.text()))
                .toList();
    }

    /** The value of the entry with that name, or an empty text. */
    String find(String name) {
        return entries.stream()
                .filter(entry -> entry.name.equals(name))
                .findFirst()
                .map(Entry::text)
                .orElse("");
    }

    Metadata with(String name, String text) {
        return with(entry(name, "string", text.getBytes(StandardCharsets.UTF_8)));
    }

    Metadata with(String name, String type, Scalar scalar, double... numbers) {
        return with(entry(name, type, new Packet().put(scalar, numbers).toArray()));
    }

    Metadata without(String name) {
        return new Metadata(
                entries.stream().filter(entry -> !entry.name.equals(name)).toList());
    }

    /** In the order of the names, as OpenVDB keeps them. */
    private Metadata with(Entry entry) {
        return new Metadata(Stream.concat(without(entry.name).entries.stream(), Stream.of(entry))
                .sorted(Comparator.comparing(Entry::name))
                .toList());
    }

    private static Entry entry(String name, String type, byte[] value) {
        return new Entry(name, type, ByteBuffer.wrap(value).order(ByteOrder.LITTLE_ENDIAN));
    }

    private static @Nullable Scalar scalarOf(String type) {
        return switch (type) {
            case "half" -> Scalar.HALF;
            case "int32", "vec2i", "vec3i", "vec4i" -> Scalar.INT32;
            case "float", "vec2s", "vec3s", "vec4s", "mat4s" -> Scalar.FLOAT;
            case "double", "vec2d", "vec3d", "vec4d", "mat4d" -> Scalar.DOUBLE;
            default -> null;
        };
    }
}
