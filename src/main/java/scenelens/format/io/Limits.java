package scenelens.format.io;

import scenelens.image.Images;
import scenelens.util.Words;

/**
 * The most that a file may ask for. Past a limit, reading stops with the value and the limit.
 *
 * @param nesting levels of nodes or blocks
 * @param lineBytes the length of one statement in a text file
 * @param arrayEntries numbers in one array
 * @param placements nodes and shapes, counting a shared one wherever it is placed
 * @param inflatedBytes the size of compressed or re-encoded data once it is unpacked
 * @param imagePixels the area of one texture
 * @param outsideBuffers whether raw data may be read from outside the folder of the model
 */
public record Limits(
        int nesting,
        int lineBytes,
        int arrayEntries,
        int placements,
        long inflatedBytes,
        long imagePixels,
        boolean outsideBuffers) {
    public static final Limits DEFAULT =
            new Limits(500, 64 << 20, 2_000_000_000, 10_000_000, 2_000_000_000L, Images.MOST_PIXELS, false);

    public Limits withOutsideBuffers(boolean allowed) {
        return new Limits(nesting, lineBytes, arrayEntries, placements, inflatedBytes, imagePixels, allowed);
    }

    /** Refuses a {@code value} of {@code what} above {@code limit}. */
    public static void check(String what, long value, long limit) throws FileException {
        if (value > limit) {
            throw new FileException(
                    what + " is " + Words.grouped(value) + ", over the limit of " + Words.grouped(limit));
        }
    }
}
