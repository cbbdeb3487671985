package scenelens.format.hair;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import scenelens.format.Formats;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.LineBlocks;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.work.Parallel;

/**
 * Reads Mitsuba 0.x text hair and Mitsuba 3 curves, which differ by a fourth column. A strand is a run of lines that
 * begin with three numbers. Blocks are parsed in parallel and then joined.
 */
final class TextHairReader {
    private final ReadContext context;
    private final IntList starts = new IntList();
    private final IntList firstLines = new IntList();
    private final float[] points;
    private final FloatList radii = new FloatList();
    private int rows;
    private int lines;
    private int firstLineWithoutRadius;

    private TextHairReader(ReadContext context, int coordinates) {
        this.context = context;
        this.points = new float[coordinates];
    }

    static Asset read(ByteSource text, ReadContext context) throws IOException {
        LineBlocks source = new LineBlocks(text, context.file());
        List<TextBlock> blocks = Parallel.map(source.count(), context.progress(), block -> {
            try {
                return new TextBlock(source, block);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        long coordinates =
                blocks.stream().mapToLong(block -> block.points.size()).sum();
        Limits.check("the number of coordinates", coordinates, context.limits().arrayEntries());
        Limits.check(
                "the number of lines",
                blocks.stream().mapToLong(block -> block.lineCount).sum(),
                context.limits().arrayEntries());
        TextHairReader reader = new TextHairReader(context, (int) coordinates);
        blocks.forEach(reader::append);
        return reader.finish();
    }

    private void append(TextBlock block) {
        for (int run = 0; run < block.runRows.size(); run++) {
            int row = rows + block.runRows.get(run);
            int line = lines + block.runLines.get(run) + 1;
            boolean continues = !starts.isEmpty() && line - firstLines.last() == row - starts.last();
            if (!continues) {
                starts.add(row);
                firstLines.add(line);
            }
        }
        System.arraycopy(block.points.backing(), 0, points, 3 * rows, block.points.size());
        for (int i = 0; i < block.radii.size(); i++) {
            radii.add(block.radii.get(i));
        }
        if (firstLineWithoutRadius == 0 && block.firstLineWithoutRadius >= 0) {
            firstLineWithoutRadius = lines + block.firstLineWithoutRadius + 1;
        }
        context.findings()
                .addAll(
                        block.findings,
                        finding -> finding.at(Location.atLine(
                                context.file(),
                                lines
                                        + Objects.requireNonNull(finding.location())
                                                .line())));
        rows += block.rows();
        lines += block.lineCount;
    }

    private Asset finish() throws FileException {
        List<Finding> faults = context.findings().toList().stream()
                .filter(finding -> finding.rule() == FileRules.BAD_STATEMENT)
                .toList();
        if (rows == 0 && !faults.isEmpty()) {
            throw FileException.at(
                    Objects.requireNonNull(faults.get(0).location()),
                    "not a hair file: it begins with neither BINARY_HAIR nor HAIR, and no line holds three numbers with spaces between them");
        }
        boolean curves = rows > 0 && radii.size() == rows;
        if (!curves && radii.size() > 0 && Formats.extension(context.file()).equals("txt")) {
            context.findings()
                    .add(
                            "radius",
                            Finding.of(
                                            FileRules.BAD_STATEMENT,
                                            rows - radii.size(),
                                            "A control point is not \"x y z radius\" like the others, so all radii are left out. Mitsuba 3 needs one on every line.")
                                    .at(Location.atLine(context.file(), firstLineWithoutRadius)));
        }
        starts.add(rows);
        Hair hair = HairAssets.hair(context, points, starts.toArray(), curves ? radii.toArray() : null, null);
        return HairAssets.asset(context, curves ? HairAssets.CURVES : HairAssets.TEXT, hair, List.of(), UpAxis.Y)
                .withSource(new StrandLines(hair, firstLines.toArray()));
    }
}
