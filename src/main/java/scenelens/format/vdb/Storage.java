package scenelens.format.vdb;

/**
 * How one grid's values are stored.
 *
 * @param flags the grid's compression flags
 * @param savedAsHalf whether the grid's type ends in {@code _HalfFloat}
 */
record Storage(VoxelType type, int flags, boolean savedAsHalf) {
    private static final int ZIP = 1;
    private static final int ACTIVE_MASK = 2;
    private static final int BLOSC = 4;
    static final int KNOWN_FLAGS = ZIP | ACTIVE_MASK | BLOSC;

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
