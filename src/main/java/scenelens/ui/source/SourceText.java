package scenelens.ui.source;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.LineBlocks;
import scenelens.format.io.TextScanner;
import scenelens.scene.graph.Listing;
import scenelens.util.Sorted;
import scenelens.work.Progress;

/** A text file of any size, by line. It keeps one number per 64 KiB and the lines of the last few blocks read. */
final class SourceText implements ShownText {
    static final int SHOWN_BYTES = 1000;
    private static final int SNIFFED_BYTES = 1024;
    private static final int KEPT_BLOCKS = 4;

    private final ByteSource source;
    private final LineBlocks blocks;
    /** Per block, the number of lines before it; the total at the end. */
    private final int[] linesBefore;

    private final Map<Integer, List<String>> kept = new LinkedHashMap<>();

    private SourceText(ByteSource source, Path file, Progress progress) throws IOException {
        this.source = source;
        byte[] head = new byte[(int) Math.min(source.size(), SNIFFED_BYTES)];
        source.read(0, head, 0, head.length);
        if (IntStream.range(0, head.length).anyMatch(i -> head[i] == 0)) {
            throw new FileException("a binary file has no text to show");
        }
        blocks = new LineBlocks(source, file);
        linesBefore = new int[blocks.count() + 1];
        for (int block = 0; block < blocks.count(); block++) {
            progress.step(block, blocks.count());
            long count = linesBefore[block];
            for (TextScanner lines = blocks.read(block, new FindingLog()); lines.hasMore(); lines.skipLine()) {
                count++;
            }
            Limits.check("the number of lines", count, Limits.DEFAULT.arrayEntries());
            linesBefore[block + 1] = (int) count;
        }
    }

    /** Reads the whole file once, to count its lines. */
    static SourceText open(Path file, Charset encoding, Progress progress) throws IOException {
        ByteSource source = ByteSource.ofText(file, encoding, Limits.DEFAULT);
        try {
            return new SourceText(source, file, progress);
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    @Override
    public int lineCount() {
        return linesBefore[linesBefore.length - 1];
    }

    @Override
    public int offsetDigits() {
        return 0;
    }

    @Override
    public Listing.Row row(int number) {
        return new Listing.Row(-1, line(number), "");
    }

    @Override
    public long bytes() {
        return source.size();
    }

    /** A line, counted from 1 and cut if it is very long. Costs at most one short read. */
    String line(int number) {
        int block = Sorted.floor(linesBefore, number - 1);
        List<String> lines = kept.computeIfAbsent(block, this::read);
        if (kept.size() > KEPT_BLOCKS) {
            kept.remove(kept.keySet().iterator().next());
        }
        int index = number - 1 - linesBefore[block];
        return index < lines.size() ? lines.get(index) : "(the file has changed on disk)";
    }

    private List<String> read(int block) {
        List<String> found = new ArrayList<>();
        try {
            for (TextScanner lines = blocks.read(block, new FindingLog()); lines.hasMore(); lines.skipLine()) {
                found.add(lines.excerpt(lines.at, SHOWN_BYTES));
            }
            return found;
        } catch (IOException e) {
            // The file was cut short since it was counted; its reload brings a new text.
            return List.of();
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
