package scenelens.check.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import scenelens.check.Placements;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.grid.Grid;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Pairs the placed shapes of two assets, and compares each pair. */
final class ShapeDiff {
    private final boolean sameFormat;
    private final @Nullable NodeMatch nodes;
    private final ContentDiff contents;
    private final MaterialDiff materials;
    private final ChangeLog log;
    private final Progress progress;
    private final Map<Held, Holding> holdings = new HashMap<>();

    /** For an old shape in its node, a placement of it and one of a new shape that were found alike. */
    private final Map<Held, Alike> alike = new HashMap<>();

    private record Held(AssetNode node, Shape shape) {}

    /**
     * What all placements of a shape in one node share. A file can have millions of those.
     *
     * @param place the node's label; empty where nodes are not compared
     * @param size shapes of one size under two names are taken for a renaming
     */
    private record Holding(Held held, String place, String name, List<Long> size) {}

    private record Placed(Instance instance, Holding holding) {
        String name() {
            return holding.name();
        }

        Reference reference() {
            return new Reference.ToShape(instance.path());
        }
    }

    private record Alike(Placed old, Placed now) {
        /** Whether two other placements must be alike too. */
        boolean standsFor(Placed otherOld, Placed otherNow) {
            return now.holding == otherNow.holding
                    && old.instance
                            .inherited()
                            .name()
                            .equals(otherOld.instance.inherited().name())
                    && now.instance
                            .inherited()
                            .name()
                            .equals(otherNow.instance.inherited().name())
                    && otherOld.instance.world().equals(otherNow.instance.world(), 0);
        }
    }

    /** {@code nodes} is null where the two files' nodes cannot be compared. */
    ShapeDiff(
            boolean sameFormat,
            @Nullable NodeMatch nodes,
            ContentDiff contents,
            MaterialDiff materials,
            ChangeLog log,
            Progress progress) {
        this.sameFormat = sameFormat;
        this.nodes = nodes;
        this.contents = contents;
        this.materials = materials;
        this.log = log;
        this.progress = progress;
    }

    void compare(List<Instance> before, List<Instance> after) {
        Predicate<Placed> unnamed = placed -> placed.name().isEmpty();
        boolean onlyOne = before.size() == 1 && after.size() == 1;
        Pairing<Placed> pairing = new Pairing<>(
                        before.stream().map(this::placed).toList(),
                        after.stream().map(this::placed).toList())
                .by(placed -> List.of(placed.holding.place, placed.name(), placed.holding.size))
                .by(placed -> List.of(placed.name(), placed.holding.size))
                .by(Placed::name)
                .by(placed -> placed.holding.size)
                .by(unnamed.or(any -> onlyOne), any -> true, any -> "")
                .by(any -> true, unnamed, any -> "");
        pairing.removed().forEach(gone -> log.about("shape", gone.name())
                .at(gone.reference(), null)
                .add(Change.Kind.SHAPE_REMOVED, "removed"));
        pairing.added().forEach(come -> log.about("shape", come.name())
                .at(null, come.reference())
                .add(Change.Kind.SHAPE_ADDED, "added"));
        if (sameFormat && !pairing.keepsOrder()) {
            log.add(Change.Kind.SHAPE_ORDER, "the shapes come in another order");
        }
        pairing.forEachPair((old, now) -> {
            progress.checkCancelled();
            Alike known = alike.get(old.holding.held);
            int earlier = log.changes().size();
            if (known == null || !known.standsFor(old, now)) {
                comparePair(
                        old,
                        now,
                        log.about("shape", unnamed.test(now) ? old.name() : now.name())
                                .at(old.reference(), now.reference()));
                if (log.changes().size() == earlier && old.instance.world().equals(now.instance.world(), 0)) {
                    alike.put(old.holding.held, new Alike(old, now));
                }
            }
        });
    }

    private Placed placed(Instance instance) {
        progress.checkCancelled();
        return new Placed(instance, holdings.computeIfAbsent(new Held(instance.node(), instance.shape()), held -> {
            Totals totals = Totals.of(instance);
            return new Holding(
                    held,
                    nodes == null ? "" : nodes.label(held.node),
                    Placements.plainName(instance),
                    List.of(totals.triangles(), totals.segments(), totals.points()));
        }));
    }

    private void comparePair(Placed old, Placed now, ChangeLog own) {
        Held was = old.holding.held;
        Held is = now.holding.held;
        // Hair and volumes are named after their files, and so is a mesh in a format without names.
        if (sameFormat && was.shape instanceof Mesh && !old.name().equals(now.name())) {
            own.add(Change.Kind.SHAPE_RENAMED, "renamed from " + Words.quoted(old.name()));
        }
        if (was.shape instanceof Volume || is.shape instanceof Volume) {
            GridDiff.compare(grids(was.shape), grids(is.shape), sameFormat, own, progress);
            return;
        }
        if (nodes != null
                && nodes.newOf(was.node) != null
                && nodes.oldOf(is.node) != null
                && nodes.newOf(was.node) != is.node) {
            own.add(Change.Kind.NODE_MOVED, "moved from " + old.holding.place + " to " + now.holding.place);
        }
        MeshDiff meshes = new MeshDiff(PlacedMesh.of(old.instance), PlacedMesh.of(now.instance), own);
        meshes.compareGeometry();
        meshes.compareMaterials(materials, sameFormat);
        if (sameFormat) {
            meshes.compareSmoothing();
        }
        if (nodes != null) {
            contents.compare(was.shape.stated(), is.shape.stated(), own);
        }
    }

    private static List<Grid> grids(Shape shape) {
        return shape instanceof Volume volume ? volume.grids() : List.of();
    }
}
