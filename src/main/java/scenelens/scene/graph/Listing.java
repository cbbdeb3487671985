package scenelens.scene.graph;

import java.util.List;

/**
 * Lines that stand for a file which cannot be read as it is: a binary file's structure, or JSON laid out.
 *
 * @param rows may be made on demand, so a long list costs no memory
 * @param links leads between the asset and these rows, which it counts as lines from 1
 */
public record Listing(List<Row> rows, SourceIndex links) {
    /**
     * One line.
     *
     * @param offset where in the file it begins, in bytes; -1 if that is not known
     * @param note what the text does not say, such as its number in a list; may be empty
     */
    public record Row(long offset, String text, String note) {}

    /** The same rows for an asset that an operation has changed. */
    public Listing withLinks(SourceIndex newLinks) {
        return new Listing(rows, newLinks);
    }
}
