package scenelens.volume;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.IndexBox;
import scenelens.util.FloatList;
import scenelens.work.Progress;

/** Line drawings of a grid, as the x, y and z of both ends of each segment in the volume's space. */
public final class GridLines {
    /** More boxes than this would be a solid mass on any screen. */
    public static final int MOST_BOXES = 20_000;

    private static final int ARROWS_PER_SIDE = 14;
    private static final int ARROWS_PER_SLICE_SIDE = 32;

    private GridLines() {}

    /** The edges of the first {@link #MOST_BOXES} boxes of index space. */
    public static float[] boxes(GridTransform transform, Stream<IndexBox> boxes) {
        FloatList ends = new FloatList();
        boxes.filter(box -> !box.isEmpty())
                .limit(MOST_BOXES)
                .map(IndexBox::faces)
                .forEach(box -> {
                    for (int corner = 0; corner < 8; corner++) {
                        for (int axis = 1; axis < 8; axis <<= 1) {
                            if ((corner & axis) == 0) {
                                add(
                                        ends,
                                        transform.toWorld(box.corner(corner)),
                                        transform.toWorld(box.corner(corner | axis)));
                            }
                        }
                    }
                });
        return ends.toArray();
    }

    public static Stream<IndexBox> leaves(GridTree tree) {
        return IntStream.range(0, tree.leafCount()).mapToObj(tree::leafBox);
    }

    public static Stream<IndexBox> activeTiles(GridTree tree) {
        List<IndexBox> regions = new ArrayList<>();
        tree.forEachTile((region, tile) -> {
            if (tree.isTileActive(tile) && regions.size() < MOST_BOXES) {
                regions.add(region);
            }
        });
        return regions.stream();
    }

    /**
     * Evenly spaced arrows along a vector field that is not empty: on a slice, or else throughout.
     *
     * @param fast the length of a vector whose arrow reaches the next
     */
    public static float[] arrows(GridField field, double fast, @Nullable Slice slice, Progress progress) {
        GridField placing = slice == null ? field : slice.field();
        GridTransform space = placing.first().transform();
        Lattice lattice = Lattice.cells(
                space, placing.boxIn(space, 0.5), slice == null ? ARROWS_PER_SIDE : ARROWS_PER_SLICE_SIDE);
        double spacing =
                lattice.world(0, 0, 0, new Vector3d()).distance(lattice.world(1, 1, 1, new Vector3d())) / Math.sqrt(3);
        FieldSampler sampler = new FieldSampler(field, space, Interpolation.LINEAR, progress);
        FloatList ends = new FloatList();
        for (int cell = 0; cell < lattice.count(); cell++) {
            int row = cell / lattice.sizeX();
            Vector3i place = new Vector3i(cell % lattice.sizeX(), row % lattice.sizeY(), row / lattice.sizeY());
            Vector3d point = lattice.index(place.x, place.y, place.z, new Vector3d());
            if (slice == null || place.get(slice.axis().normal()) == 0) {
                if (slice != null) {
                    point.setComponent(slice.axis().normal(), slice.index());
                }
                Vector3d vector = new Vector3d(sampler.at(point));
                double speed = vector.length() / fast;
                if (speed > 0.02 && vector.isFinite()) {
                    addArrow(ends, space.toWorld(point), vector.normalize(1.4 * spacing * Math.min(speed, 1.5)));
                }
            }
        }
        return ends.toArray();
    }

    private static void addArrow(FloatList ends, Vector3dc from, Vector3dc vector) {
        Vector3d tip = from.add(vector, new Vector3d());
        add(ends, from, tip);
        Vector3d side = new Vector3d()
                .setComponent(vector.minComponent(), 1)
                .cross(vector)
                .normalize(0.12 * vector.length());
        Vector3d along = vector.normalize(new Vector3d());
        for (int barb = 0; barb < 3; barb++) {
            add(
                    ends,
                    tip,
                    new Vector3d(tip)
                            .fma(-0.3, vector)
                            .add(side.rotateAxis(2 * Math.PI / 3, along.x, along.y, along.z)));
        }
    }

    private static void add(FloatList ends, Vector3dc from, Vector3dc to) {
        ends.add((float) from.x(), (float) from.y(), (float) from.z());
        ends.add((float) to.x(), (float) to.y(), (float) to.z());
    }
}
