package scenelens.format.osg.object;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The element type of one of OpenSceneGraph's arrays. */
public record ArrayType(Scalar scalar, int components) {
    private static final Map<String, ArrayType> BY_NAME = new HashMap<>();

    static {
        for (Scalar scalar : Scalar.values()) {
            for (int components = 1; components <= 4; components++) {
                ArrayType type = new ArrayType(scalar, components);
                BY_NAME.put(type.name(), type);
            }
        }
        // Spellings of old files.
        BY_NAME.put("Vec2fArray", new ArrayType(Scalar.FLOAT, 2));
        BY_NAME.put("Vec3fArray", new ArrayType(Scalar.FLOAT, 3));
        BY_NAME.put("Vec4fArray", new ArrayType(Scalar.FLOAT, 4));
        BY_NAME.put("UVec4bArray", new ArrayType(Scalar.UBYTE, 4));
        BY_NAME.put("UByte4Array", new ArrayType(Scalar.UBYTE, 4));
    }

    public static @Nullable ArrayType named(String name) {
        return BY_NAME.get(name);
    }

    public String name() {
        return (components == 1 ? scalar.word : "Vec" + components + scalar.suffix) + "Array";
    }
}
