package scenelens.geometry.hair;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;
import scenelens.scene.material.ColoredByMaterials;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;
import scenelens.work.Progress;

/**
 * The strands that a mesh's line segments form. Every segment lands in one strand, so there are as many vertices as
 * segments and strands together. Strands come in the order of their first segments. Takes linear time.
 *
 * @param branches vertices that more than two segments share, or from which two strands grow
 * @param branching the strands that start or end at such a vertex
 * @param loops strands that end where they began
 */
public record StrandChains(Hair hair, int branches, int[] branching, int[] loops) {
    /** Lines that name several of the {@code materials} keep their colours, unless they have vertex colours. */
    public static StrandChains of(Mesh mesh, List<Material> materials, Progress progress) {
        return new Walk(mesh, new SegmentLinks(mesh, progress)).run(materials, progress);
    }

    /** Follows the links. A path lists the end at which each of its segments is entered: an odd one is backwards. */
    private static final class Walk {
        private final Mesh mesh;
        private final Elements segments;
        private final SegmentLinks links;
        private final BitSet visited = new BitSet();
        private final IntList path = new IntList();
        private final IntList corners = new IntList();
        private final IntList starts = new IntList();
        private int sharedRoots;
        private final IntList branching = new IntList();
        private final IntList loops = new IntList();

        Walk(Mesh mesh, SegmentLinks links) {
            this.mesh = mesh;
            this.segments = mesh.segments();
            this.links = links;
        }

        StrandChains run(List<Material> materials, Progress progress) {
            starts.add(0);
            for (int segment = 0; segment < segments.count(); segment = visited.nextClearBit(segment + 1)) {
                progress.checkCancelled();
                if (!links.isBroken(segment)) {
                    follow(segment);
                    addPath();
                }
            }
            DataArray points = gather(mesh.positions());
            Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
            List<Material> named = IntStream.range(0, segments.count())
                    .map(segment -> mesh.materials().get(segments.primitive(segment)))
                    .distinct()
                    .mapToObj(index -> index < 0 ? Material.DEFAULT : materials.get(index))
                    .toList();
            Hair hair = new Hair(
                    mesh.name(),
                    points,
                    starts.toArray(),
                    null,
                    colors == null ? colorsOf(materials) : gather(colors).convertedTo(ColorSpace.SRGB),
                    named.size() > 1 ? new ColoredByMaterials(mesh.stated(), named) : mesh.stated());
            return new StrandChains(hair, links.forks() + sharedRoots, branching.toArray(), loops.toArray());
        }

        private void follow(int segment) {
            int first = 2 * segment;
            while (links.next(first) != SegmentLinks.NONE) {
                first = links.next(first) ^ 1;
                if (first == 2 * segment) {
                    break;
                }
            }
            path.truncate(0);
            for (int end = first; end != SegmentLinks.NONE && !visited.get(end / 2); end = links.next(end ^ 1)) {
                visited.set(end / 2);
                path.add(end);
            }
        }

        private void addPath() {
            int backwards = 0;
            int lastBackwards = -1;
            for (int i = 0; i < path.size(); i++) {
                if (path.get(i) % 2 == 1) {
                    backwards++;
                    lastBackwards = i;
                }
            }
            boolean closed = row(path.get(0)) == row(path.last() ^ 1) && path.size() > 1;
            int strand = starts.size() - 1;
            if (closed) {
                loops.add(strand);
            }
            if (!closed && backwards > 0 && backwards < path.size() && lastBackwards == backwards - 1) {
                // Everything points away from one vertex: that is a shared root, not a flipped edge.
                sharedRoots++;
                branching.add(strand);
                branching.add(strand + 1);
                addStrand(0, backwards, true);
                addStrand(backwards, path.size(), false);
            } else {
                if (links.isAtFork(path.get(0)) || links.isAtFork(path.last() ^ 1)) {
                    branching.add(strand);
                }
                addStrand(0, path.size(), 2 * backwards > path.size());
            }
        }

        private void addStrand(int from, int to, boolean reversed) {
            corners.add(reversed ? path.get(to - 1) ^ 1 : path.get(from));
            for (int i = 0; i < to - from; i++) {
                corners.add(reversed ? path.get(to - 1 - i) : path.get(from + i) ^ 1);
            }
            starts.add(corners.size());
        }

        private @Nullable DataArray colorsOf(List<Material> materials) {
            int[] named = new int[corners.size()];
            Arrays.setAll(named, i -> mesh.materials().get(segments.primitive(corners.get(i) / 2)));
            if (Arrays.stream(named).allMatch(material -> material == named[0])) {
                return null;
            }
            float[] colors = new float[3 * named.length];
            for (int i = 0; i < named.length; i++) {
                Rgb color = HairLook.color(named[i] < 0 ? Material.DEFAULT : materials.get(named[i]));
                colors[3 * i] = (float) color.red();
                colors[3 * i + 1] = (float) color.green();
                colors[3 * i + 2] = (float) color.blue();
            }
            return DataArray.of("colours", 3, colors);
        }

        private int row(int corner) {
            return mesh.positions().row(segments.vertex(corner));
        }

        private DataArray gather(Attribute attribute) {
            int[] rows = new int[corners.size()];
            Arrays.setAll(rows, i -> attribute.row(segments, corners.get(i) / 2, segments.vertex(corners.get(i))));
            return attribute.array().select(rows);
        }
    }
}
