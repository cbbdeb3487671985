package scenelens.check.diff;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.ArrayNumbers;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * Compares what two assets hold, so that how a file stores it does not count. Geometry is compared in world space and
 * in each file's own axes. Across formats a baked transform is no change, and neither is a material's value that only
 * one of the two can state.
 */
public final class Diff {
    private final Asset before;
    private final Asset after;
    private final Progress progress;
    private final boolean sameFormat;

    /** Whether nodes mean the same in both files, as they do in the text and the binary form of one format. */
    private final boolean graphsAlike;

    private final ChangeLog log = ChangeLog.ofFile();
    private final NodeMatch nodes;
    private final ContentDiff contents;
    private final MaterialDiff materials;

    private Diff(Asset before, Asset after, Progress progress) {
        this.before = before;
        this.after = after;
        this.progress = new Unreported(progress);
        sameFormat = Formats.storeAlike(before, after);
        Stated root = before.root().stated();
        graphsAlike = sameFormat
                || (root != Stated.NONE
                        && root.getClass() == after.root().stated().getClass());
        nodes = new NodeMatch(before.root(), after.root());
        contents = new ContentDiff(nodes.labels(nodes.before()), nodes.labels(nodes.after()), this.progress);
        materials = new MaterialDiff(before, after, sameFormat, this.progress);
    }

    /**
     * The changes: of the totals, then of nodes, shapes and materials, then of all else. What the model does not hold
     * is read from the files, which must be as they were when the assets were read.
     */
    public static List<Change> between(Asset before, Asset after, Progress progress) throws IOException {
        try {
            return new Diff(before, after, progress).changes();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private List<Change> changes() {
        Totals old = Totals.of(before, progress);
        Totals now = Totals.of(after, progress);
        log.count("triangles", old.triangles(), now.triangles());
        log.count("segments", old.segments(), now.segments());
        log.count("points", old.points(), now.points());
        if (sameFormat) {
            log.count("stored positions", storedPositions(before), storedPositions(after));
        }
        if (graphsAlike) {
            new NodeDiff(nodes, contents, Math.max(1, old.bounds().diagonal()), log).compare(progress);
        }
        List<Instance> oldShapes = before.instances();
        List<Instance> newShapes = after.instances();
        if (!sameFormat && (isMerge(oldShapes, newShapes) || isMerge(newShapes, oldShapes))) {
            log.count("shapes", oldShapes.size(), newShapes.size());
            new MeshDiff(MergedMesh.of(oldShapes), MergedMesh.of(newShapes), log.called("", "all shapes as one"))
                    .compareGeometry();
        } else {
            new ShapeDiff(sameFormat, graphsAlike ? nodes : null, contents, materials, log, progress)
                    .compare(oldShapes, newShapes);
        }
        materials.compare(contents, log);
        compareRest();
        return List.copyOf(log.changes());
    }

    private void compareRest() {
        if (sameFormat) {
            List<String> phrases = PropertyDiff.between(looseArrays(before), looseArrays(after), false);
            phrases.forEach(phrase -> log.add(Change.Kind.ATTRIBUTE, "the array " + phrase));
        }
        int earlier = log.changes().size();
        contents.compareFiles(before, after, log);
        // A reader that hands up what it passed over has said it better already.
        if (log.changes().size() == earlier) {
            ContentDiff.compareUnread(before, after, log);
        }
    }

    /** Those that no mesh uses, such as a table of cameras beside the vertices. */
    private static List<Property> looseArrays(Asset asset) {
        Set<DataArray> used = asset.meshes().stream()
                .flatMap(mesh -> mesh.attributes().stream())
                .map(Attribute::array)
                .collect(Collectors.toSet());
        return asset.arrays().stream()
                .filter(array -> !used.contains(array) && array.rows() > 0)
                .map(array -> new Property(Words.quoted(array.name()), ArrayNumbers.of(array)))
                .toList();
    }

    /** Whether several shapes meet a single one, as when a scene goes to PLY or STL. */
    private static boolean isMerge(List<Instance> several, List<Instance> single) {
        return several.size() > 1
                && single.size() == 1
                && Stream.concat(several.stream(), single.stream())
                        .noneMatch(instance -> instance.shape() instanceof Volume);
    }

    private static long storedPositions(Asset asset) {
        return asset.meshes().stream()
                .map(mesh -> mesh.positions().array())
                .distinct()
                .mapToLong(DataArray::rows)
                .sum();
    }
}
