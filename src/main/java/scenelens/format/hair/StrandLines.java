package scenelens.format.hair;

import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Hair;
import scenelens.util.Sorted;

/** Source lines of text hair. A strand's vertices lie on consecutive lines, so its first line says it all. */
record StrandLines(Hair hair, int[] firstLines) implements SourceIndex {
    @Override
    public long line(Reference reference) {
        if (reference instanceof Reference.ToMany many && !many.all().isEmpty()) {
            return line(many.all().get(0));
        } else if (reference instanceof Reference.ToParts parts
                && parts.indices().size() > 0) {
            int index = parts.indices().get(0);
            if (parts.domain() == Reference.Domain.STRAND) {
                return firstLines[index];
            }
            return lineOf(index);
        }
        return reference instanceof Reference.ToShape && firstLines.length > 0 ? firstLines[0] : 0;
    }

    @Override
    public @Nullable Reference at(long line) {
        int strand = Sorted.floor(firstLines, (int) Math.min(line, Integer.MAX_VALUE));
        if (strand < 0 || line - firstLines[strand] >= hair.size(strand)) {
            return null;
        }
        return Reference.parts(
                new ShapePath(NodePath.ROOT, Id.SOLE),
                Reference.Domain.VERTEX,
                hair.starts()[strand] + (int) (line - firstLines[strand]));
    }

    long lineOf(int row) {
        int strand = hair.strandAt(row);
        return (long) firstLines[strand] + row - hair.starts()[strand];
    }
}
