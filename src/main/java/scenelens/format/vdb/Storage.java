package scenelens.format.vdb;

import java.util.ArrayList;
import java.util.List;

/**
 * How one grid's values are stored.
 *
 * @param flags the grid's compression flags
 * @param savedAsHalf whether the grid's type ends in {@code _HalfFloat}
 */
record Storage(VoxelType type, int flags, boolean savedAsHalf) {
    static final int ZIP = 1;
    static final int ACTIVE_MASK = 2;
    static final int BLOSC = 4;
    static final int KNOWN_FLAGS = ZIP | ACTIVE_MASK | BLOSC;

    static final String HALF_SUFFIX = "_HalfFloat";

    /** As a descriptor names it. */
    String treeType() {
        return type.treeType() + (savedAsHalf ? HALF_SUFFIX : "");
    }

    /** OpenVDB's words for the flags, as in the metadata {@code file_compression}. */
    static String flagNames(int flags) {
        List<String> names = new ArrayList<>();
        names.addAll((flags & ZIP) != 0 ? List.of("zip") : List.of());
        names.addAll((flags & BLOSC) != 0 ? List.of("blosc") : List.of());
        names.addAll((flags & ACTIVE_MASK) != 0 ? List.of("active values") : List.of());
        return names.isEmpty() ? "none" : String.join(" + ", names);
    }

    boolean isBlosc() {
        return (flags & BLOSC) != 0;
    }

    boolean isCompressed() {
        return (flags & (ZIP | BLOSC)) != 0;
    }

    boolean storesActiveOnly() {
        return (flags & ACTIVE_MASK) != 0;
    }

    /** Whether payloads are narrower than the grid's type. */
    boolean isHalved() {
        return payload() != type.scalar;
    }

    Scalar payload() {
        return savedAsHalf ? type.scalar.halved() : type.scalar;
    }

    /** Such as "Blosc, active values only, half floats". */
    String describe() {
        return (isBlosc() ? "Blosc" : isCompressed() ? "zip" : "none")
                + (storesActiveOnly() ? ", active values only" : "")
                + (isHalved() ? ", half floats" : "");
    }
}
