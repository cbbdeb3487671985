package scenelens.ui.source;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import scenelens.scene.composition.Composition;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.work.Progress;

/** The lines that the tab shows, counted from 1: a file's own, or a listing that stands for them. */
interface ShownText extends Closeable {
    int lineCount();

    Listing.Row row(int number);

    /** The file's size; -1 for one inside another. */
    long bytes();

    /** The digits that the widest offset needs; 0 where lines have none. */
    int offsetDigits();

    /** A listing's lines. */
    record Listed(List<Listing.Row> rows, long bytes, int offsetDigits) implements ShownText {
        @Override
        public int lineCount() {
            return rows.size();
        }

        @Override
        public Listing.Row row(int number) {
            return rows.get(number - 1);
        }

        @Override
        public void close() {}
    }

    /** Text that stands for a binary or packed layer. */
    record Written(List<String> lines, long bytes) implements ShownText {
        @Override
        public int lineCount() {
            return lines.size();
        }

        @Override
        public Listing.Row row(int number) {
            String line = lines.get(number - 1);
            return new Listing.Row(
                    -1,
                    line.length() > SourceText.SHOWN_BYTES
                            ? line.substring(0, SourceText.SHOWN_BYTES) + "\u2026"
                            : line,
                    "");
        }

        @Override
        public int offsetDigits() {
            return 0;
        }

        @Override
        public void close() {}
    }

    /** An asset's file or one of its companions. Reads the whole file. */
    static ShownText open(Asset asset, Path file, Charset encoding, Progress progress) throws IOException {
        Composition composition = Composition.of(asset);
        List<String> lines = composition == null ? null : composition.lines(file);
        if (lines != null) {
            return new Written(lines, Files.isRegularFile(file) ? Files.size(file) : -1);
        }
        Listing listing = file.equals(asset.file()) ? asset.source().listing(progress) : null;
        if (listing == null) {
            return SourceText.open(file, encoding, progress);
        }
        long bytes = Files.size(file);
        long last = listing.rows().get(listing.rows().size() - 1).offset();
        return new Listed(
                listing.rows(), bytes, Long.toString(Math.max(bytes, last)).length());
    }
}
