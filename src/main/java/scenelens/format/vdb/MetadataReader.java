package scenelens.format.vdb;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.scene.Property;
import scenelens.util.Words;

/** Reads the metadata of a file or grid as text. */
final class MetadataReader {
    private static final int LEAST_ENTRY_BYTES = 12;
    /** An index for OpenVDB's own lazy loading, of no interest to anyone else. */
    private static final String DELAYED_LOAD = "__delayedload";

    private MetadataReader() {}

    static List<Property> read(ByteCursor in) throws IOException {
        List<Property> entries = new ArrayList<>();
        for (int left = in.readCount("metadata entries", LEAST_ENTRY_BYTES); left > 0; left--) {
            String name = Fields.string(in);
            String type = Fields.string(in);
            int bytes = in.readCount("bytes of metadata", 1);
            long end = in.position() + bytes;
            if (!type.equals(DELAYED_LOAD)) {
                entries.add(new Property(name, value(in, type, bytes)));
            }
            in.seek(end);
        }
        return List.copyOf(entries);
    }

    /** The value of the entry with that name, or an empty text. */
    static String find(List<Property> entries, String name) {
        for (Property entry : entries) {
            if (entry.name().equals(name)) {
                return entry.text();
            }
        }
        return "";
    }

    private static String value(ByteCursor in, String type, int bytes) throws IOException {
        if (type.equals("string")) {
            return Fields.text(in, bytes);
        } else if (type.equals("bool") && bytes == 1) {
            return String.valueOf(in.readByte() != 0);
        } else if (type.equals("int64") && bytes == Long.BYTES) {
            return Long.toString(in.readLong());
        }
        Scalar scalar = scalarOf(type);
        if (scalar == null || bytes % scalar.bytes() != 0 || bytes > 16 * scalar.bytes()) {
            return "(" + type + ", " + Words.bytes(bytes) + ")";
        }
        StringJoiner text = new StringJoiner(", ");
        for (double number : Fields.numbers(in, scalar, bytes / scalar.bytes())) {
            text.add(scalar == Scalar.FLOAT ? Words.exact((float) number) : Words.exact(number));
        }
        return text.toString();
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
