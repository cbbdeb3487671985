package scenelens.format.vdb;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The value types that are read, named as in a grid's descriptor. */
enum VoxelType {
    FLOAT(Scalar.FLOAT, 1),
    DOUBLE(Scalar.DOUBLE, 1),
    HALF(Scalar.HALF, 1),
    INT32(Scalar.INT32, 1),
    INT64(Scalar.INT64, 1),
    BOOL(Scalar.BOOL, 1),
    MASK(Scalar.BOOL, 1),
    VEC3S(Scalar.FLOAT, 3),
    VEC3D(Scalar.DOUBLE, 3),
    VEC3I(Scalar.INT32, 3);

    final Scalar scalar;
    final int components;

    VoxelType(Scalar scalar, int components) {
        this.scalar = scalar;
        this.components = components;
    }

    /** The type of a tree such as {@code Tree_float_5_4_3}, or null for any other values or node sizes. */
    static @Nullable VoxelType ofTree(String treeType) {
        for (VoxelType type : values()) {
            if (treeType.equals(type.treeType())) {
                return type;
            }
        }
        return null;
    }

    String treeType() {
        return "Tree_" + name().toLowerCase(Locale.ROOT) + "_5_4_3";
    }

    /** As OpenVDB reports it, which calls a mask's values bool. */
    String label() {
        return this == MASK ? "bool" : name().toLowerCase(Locale.ROOT);
    }
}
