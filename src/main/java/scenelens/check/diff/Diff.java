package scenelens.check.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import scenelens.check.Placements;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.grid.Grid;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * Compares what two assets show, in world space and in each file's own axes, so that how a format stores it does not
 * count: a baked transform is no change, and neither is a value that only one of two formats can state.
 */
public final class Diff {
    private Diff() {}

    /** The changes: of the whole file, then shape by shape, then material by material. */
    public static List<Change> between(Asset before, Asset after, Progress progress) {
        boolean sameFormat = Formats.storeAlike(before, after);
        ChangeLog log = new ChangeLog(new ArrayList<>(), "", "file");
        Progress quiet = new Unreported(progress);
        Totals old = Totals.of(before, quiet);
        Totals now = Totals.of(after, quiet);
        log.count("triangles", old.triangles(), now.triangles());
        log.count("segments", old.segments(), now.segments());
        log.count("points", old.points(), now.points());
        if (sameFormat) {
            log.count("stored positions", storedPositions(before), storedPositions(after));
        }
        List<Instance> oldShapes = before.instances();
        List<Instance> newShapes = after.instances();
        if (!sameFormat && (isMerge(oldShapes, newShapes) || isMerge(newShapes, oldShapes))) {
            log.count("shapes", oldShapes.size(), newShapes.size());
            new MeshDiff(
                            MergedMesh.of(oldShapes),
                            MergedMesh.of(newShapes),
                            new ChangeLog(log.changes(), "", "all shapes as one"))
                    .compare(false);
        } else {
            compareShapes(oldShapes, newShapes, sameFormat, log, progress);
        }
        MaterialDiff.compare(before, after, sameFormat, log);
        return List.copyOf(log.changes());
    }

    /** Whether several shapes meet a single one, as when a scene goes to PLY or STL. */
    private static boolean isMerge(List<Instance> several, List<Instance> single) {
        return several.size() > 1
                && single.size() == 1
                && Stream.concat(several.stream(), single.stream())
                        .noneMatch(instance -> instance.shape() instanceof Volume);
    }

    private static long storedPositions(Asset asset) {
        return asset.shapes().stream()
                .filter(Mesh.class::isInstance)
                .map(shape -> ((Mesh) shape).positions().array())
                .distinct()
                .mapToLong(DataArray::rows)
                .sum();
    }

    private static void compareShapes(
            List<Instance> before, List<Instance> after, boolean sameFormat, ChangeLog log, Progress progress) {
        Predicate<Instance> unnamed = instance -> Placements.plainName(instance).isEmpty();
        boolean onlyOne = before.size() == 1 && after.size() == 1;
        Pairing<Instance> pairing = new Pairing<>(before, after)
                .by(instance -> List.of(Placements.plainName(instance), size(instance)))
                .by(Placements::plainName)
                .by(Diff::size)
                .by(unnamed.or(any -> onlyOne), any -> true, any -> "")
                .by(any -> true, unnamed, any -> "");
        pairing.removed().forEach(gone -> about(gone, log).add(Change.Kind.SHAPE_REMOVED, "removed"));
        pairing.added().forEach(come -> about(come, log).add(Change.Kind.SHAPE_ADDED, "added"));
        if (sameFormat && !pairing.keepsOrder()) {
            log.add(Change.Kind.SHAPE_ORDER, "the shapes come in another order");
        }
        pairing.forEachPair((old, now) -> {
            progress.checkCancelled();
            ChangeLog own = about(unnamed.test(now) ? old : now, log);
            // Hair and volumes are named after their files, and so is a mesh in a format without names.
            boolean comparable = sameFormat && old.shape() instanceof Mesh;
            if (comparable && !Placements.plainName(old).equals(Placements.plainName(now))) {
                own.add(Change.Kind.SHAPE_RENAMED, "renamed from " + Words.quoted(Placements.plainName(old)));
            }
            if (old.shape() instanceof Volume || now.shape() instanceof Volume) {
                GridDiff.compare(grids(old), grids(now), sameFormat, log, new Unreported(progress));
            } else {
                new MeshDiff(PlacedMesh.of(old), PlacedMesh.of(now), own).compare(sameFormat);
            }
        });
    }

    /** Shapes of one size under two names are taken for a renaming. */
    private static List<Long> size(Instance instance) {
        Totals totals = Totals.of(instance);
        return List.of(totals.triangles(), totals.segments(), totals.points());
    }

    private static List<Grid> grids(Instance instance) {
        return instance.shape() instanceof Volume volume ? volume.grids() : List.of();
    }

    private static ChangeLog about(Instance instance, ChangeLog log) {
        return log.about("shape", Placements.plainName(instance));
    }
}
