package scenelens.format.vdb;

/** How a written grid's values are packed. */
public enum VdbCompression {
    BLOSC(Storage.BLOSC | Storage.ACTIVE_MASK),
    ZIP(Storage.ZIP | Storage.ACTIVE_MASK),
    NONE(Storage.ACTIVE_MASK);

    final int flags;

    VdbCompression(int flags) {
        this.flags = flags;
    }
}
