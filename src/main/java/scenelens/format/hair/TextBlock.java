package scenelens.format.hair;

import java.nio.file.Path;
import scenelens.format.io.FindingLog;
import scenelens.format.io.LineBlocks;
import scenelens.format.io.NumberScanner;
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

    private final NumberScanner scanner = new NumberScanner();
    private final Path file;

    TextBlock(LineBlocks.Lines lines, Path file) {
        this.file = file;
        boolean inRun = false;
        for (; lines.next(); lineCount++) {
            int row = rows();
            int commas = scanner.decimalCommas();
            boolean vertex = parse(lines);
            if (vertex && !inRun) {
                runRows.add(row);
                runLines.add(lineCount);
            }
            if (vertex && scanner.decimalCommas() > commas) {
                report(
                        Finding.of(
                                FileRules.DECIMAL_COMMA,
                                scanner.decimalCommas() - commas,
                                "Numbers have a decimal comma, which Mitsuba cannot read. Convert the file, or export it again with points."));
            }
            inRun = vertex;
        }
    }

    int rows() {
        return points.size() / 3;
    }

    private boolean parse(LineBlocks.Lines lines) {
        byte[] text = lines.bytes();
        int end = lines.end();
        int at = nextWord(text, lines.start(), end);
        if (at == end) {
            return false;
        }
        int size = points.size();
        int failures = scanner.failures();
        for (int c = 0; c < 3 && at < end; c++) {
            points.add(scanner.parseFloat(text, at));
            at = nextWord(text, scanner.end(), end);
        }
        if (points.size() < size + 3 || scanner.failures() > failures) {
            points.truncate(size);
            report(
                    Finding.of(
                            FileRules.BAD_STATEMENT,
                            1,
                            Words.quoted(lines.text(60))
                                    + " is not three numbers with spaces between them, so it ends the strand. Mend or remove the line."));
            return false;
        }
        float radius = at < end ? scanner.parseFloat(text, at) : 0;
        if (at < end && scanner.failures() == failures && nextWord(text, scanner.end(), end) == end) {
            radii.add(radius);
        } else if (firstLineWithoutRadius < 0) {
            firstLineWithoutRadius = lineCount;
        }
        return true;
    }

    private void report(Finding finding) {
        findings.add(finding.at(Location.atLine(file, lineCount + 1L)));
    }

    /** Where the next word starts; {@code end} if only space or a comment is left. */
    private static int nextWord(byte[] text, int from, int end) {
        int at = from;
        while (at < end && (text[at] & 0xFF) <= ' ') {
            at++;
        }
        return text[at] == '#' ? end : at;
    }
}
