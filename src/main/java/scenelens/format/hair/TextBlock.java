package scenelens.format.hair;

import java.io.IOException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.LineBlocks;
import scenelens.format.io.TextScanner;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.Words;

/** The vertices of one block of a text hair file. Its lines and rows count from 0, from the block's first. */
final class TextBlock {
    final FloatList points = new FloatList(6000);
    /** The fourth numbers, of the lines that have exactly four. */
    final FloatList radii = new FloatList();
    /** For each run of vertex lines, its first row and that row's line. */
    final IntList runRows = new IntList();

    final IntList runLines = new IntList();
    /** Places count lines from 1 here, as a {@link Location} needs. */
    final FindingLog findings = new FindingLog();

    int lineCount;
    int firstLineWithoutRadius = -1;

    TextBlock(LineBlocks blocks, int block) throws IOException {
        TextScanner in = blocks.read(block, findings);
        boolean inRun = false;
        for (; in.hasMore(); in.skipLine(), lineCount++) {
            int row = rows();
            int commas = in.numbers.decimalCommas();
            boolean vertex = parse(in);
            if (vertex && !inRun) {
                runRows.add(row);
                runLines.add(lineCount);
            }
            if (vertex) {
                in.reportCommas(commas, in.line);
            }
            inRun = vertex;
        }
    }

    int rows() {
        return points.size() / 3;
    }

    /** Reads the line's vertex, if it has one. What is no number is left to be skipped, which checks its encoding. */
    private boolean parse(TextScanner in) {
        int start = in.at;
        if (!toValue(in)) {
            return false;
        }
        int size = points.size();
        int failures = in.numbers.failures();
        for (int c = 0; c < 3 && toValue(in); c++) {
            points.add(in.nextFloat());
        }
        if (points.size() < size + 3 || in.numbers.failures() > failures) {
            points.truncate(size);
            in.at = start;
            String message = Words.quoted(in.excerpt(start, 60))
                    + " is not three numbers with spaces between them, so it ends the strand. Mend or remove the line.";
            in.report("", in.line, Finding.of(FileRules.BAD_STATEMENT, 1, message));
            return false;
        }
        int afterPoint = in.at;
        if (toValue(in)) {
            float radius = in.nextFloat();
            if (in.numbers.failures() == failures && !toValue(in)) {
                radii.add(radius);
                return true;
            }
            in.at = afterPoint;
        }
        if (firstLineWithoutRadius < 0) {
            firstLineWithoutRadius = lineCount;
        }
        return true;
    }

    /** Moves to the line's next word, unless only space or a comment is left. */
    private static boolean toValue(TextScanner in) {
        return in.toWordInLine() && in.text[in.at] != '#';
    }
}
