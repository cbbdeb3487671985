package scenelens.format;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Shape;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** Collects the rows of a {@link Listing}, up to a limit, and their links. */
public final class ListingBuilder {
    static final int MOST_ROWS = 1_000_000;
    private static final int MOST_CHARACTERS = 1000;

    private final LineTable links;
    private final List<Listing.Row> rows = new ArrayList<>();
    private int runStart;
    private int runLength;
    private IntFunction<Listing.Row> run = rows::get;

    public ListingBuilder(Asset asset) {
        links = new LineTable(asset);
    }

    /** For a binary file: an index that has nothing but the listing that {@code lister} makes on first use. */
    public static SourceIndex source(Asset asset, IOConsumer<ListingBuilder> lister) {
        Lazy<Listing> made = new Lazy<>();
        return new SourceIndex() {
            @Override
            public long line(Reference reference) {
                return 0;
            }

            @Override
            public @Nullable Reference at(long line) {
                return null;
            }

            @Override
            public Listing listing(Progress progress) {
                return made.get(() -> {
                    ListingBuilder builder = new ListingBuilder(asset);
                    Uncheck.accept(lister, builder);
                    return builder.build();
                });
            }
        };
    }

    public LineTable links() {
        return links;
    }

    /** The number of lines so far, which is the last one's. */
    public int size() {
        return rows.size() + runLength;
    }

    public boolean isFull() {
        return rows.size() >= MOST_ROWS;
    }

    /** Returns the row's line, or 0 if the listing is full. */
    public int add(long offset, int depth, String text) {
        return add(offset, depth, text, "");
    }

    public int add(long offset, int depth, String text, String note) {
        if (isFull()) {
            return 0;
        }
        String cut = text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "\u2026" : text;
        rows.add(new Listing.Row(offset, "  ".repeat(depth) + cut, note));
        return size();
    }

    /** Adds a row for each of a shape's primitives or strands, made when it is looked at. Once per listing. */
    public void addEach(Shape shape, int count, IntFunction<Listing.Row> row) {
        links.eachPart(shape, size() + 1L, count);
        runStart = rows.size();
        runLength = count;
        run = row;
    }

    public Listing build() {
        if (isFull()) {
            rows.add(new Listing.Row(-1, "\u2026", "The rest is not listed."));
        }
        return new Listing(
                new AbstractList<>() {
                    @Override
                    public Listing.Row get(int index) {
                        return index < runStart
                                ? rows.get(index)
                                : index < runStart + runLength
                                        ? run.apply(index - runStart)
                                        : rows.get(index - runLength);
                    }

                    @Override
                    public int size() {
                        return ListingBuilder.this.size();
                    }
                },
                links);
    }
}
