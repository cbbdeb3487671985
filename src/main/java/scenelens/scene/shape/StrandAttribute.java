package scenelens.scene.shape;

/**
 * Values that a file gives to strands beside their points, radii and colours, such as a clump's number or a root's UV.
 *
 * @param array named as in the file, with a row for each strand or else for each point
 */
public record StrandAttribute(DataArray array, boolean perStrand) {
    /** The array's row for a row of the points, which belongs to that strand. */
    public int row(int strand, int pointRow) {
        return perStrand ? strand : pointRow;
    }
}
