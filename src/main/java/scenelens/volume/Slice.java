package scenelens.volume;

import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * One layer of a field's voxels, across an axis of its index space, as scalars. It reaches one voxel beyond the active
 * ones. Columns run along {@link Axis#across()} and rows along {@link Axis#along()}.
 */
public final class Slice {
    private static final int MOST_PER_SIDE = 2048;

    /** The index axis that is constant in a slice. */
    public enum Axis {
        X(0, 2, 1),
        Y(1, 0, 2),
        Z(2, 0, 1);

        private final int normal;
        private final int across;
        private final int along;

        Axis(int normal, int across, int along) {
            this.normal = normal;
            this.across = across;
            this.along = along;
        }

        /** 0 for x, 1 for y and 2 for z. */
        public int normal() {
            return normal;
        }

        public int across() {
            return across;
        }

        public int along() {
            return along;
        }
    }

    private final GridField field;
    private final Axis axis;
    private final int index;
    private final Lattice lattice;
    private final float[] values;
    private final boolean[] active;

    /** The field must not be empty. */
    public Slice(GridField field, Axis axis, int index, Progress progress) {
        this.field = field;
        this.axis = axis;
        this.index = index;
        GridTransform space = field.first().transform();
        Bounds box = field.boxIn(space, 1);
        double longest = Math.max(box.size().get(axis.across), box.size().get(axis.along));
        lattice = Lattice.covering(space, box, Math.ceil(longest / MOST_PER_SIDE));
        values = new float[columns() * rows()];
        active = new boolean[values.length];
        field.decode(progress);
        Parallel.ranges(rows(), 16, progress.part(1, 1), this::sampleRows);
    }

    /** The lowest and highest index at which a slice meets active voxels. */
    public static ValueRange indices(GridField field, Axis axis) {
        Bounds box = field.boxIn(field.first().transform(), 0);
        return box.isEmpty()
                ? ValueRange.ZERO
                : new ValueRange(
                        Math.floor(box.corner(0).get(axis.normal)),
                        Math.ceil(box.corner(7).get(axis.normal)));
    }

    public static int middle(GridField field, Axis axis) {
        return (int) Math.floor(indices(field, axis).at(0.5));
    }

    public GridField field() {
        return field;
    }

    public Axis axis() {
        return axis;
    }

    public int index() {
        return index;
    }

    public int columns() {
        return lattice.size(axis.across);
    }

    public int rows() {
        return lattice.size(axis.along);
    }

    /** Voxels per column or row: 1, unless the layer is very large. */
    public int step() {
        return (int) lattice.step().x();
    }

    public float value(int column, int row) {
        return values[row * columns() + column];
    }

    /** From the least finite value to the greatest. */
    public ValueRange range() {
        return ValueRange.ofFinite(values);
    }

    public boolean isActive(int column, int row) {
        return active[row * columns() + column];
    }

    /** A point of the slice in index space. Whole columns and rows are voxel centres. */
    public Vector3d indexAt(double column, double row, Vector3d into) {
        return into.setComponent(axis.normal, index)
                .setComponent(axis.across, lattice.origin().get(axis.across) + column * step())
                .setComponent(axis.along, lattice.origin().get(axis.along) + row * step());
    }

    /** A point of the slice in the volume's space. */
    public Vector3d worldAt(double column, double row) {
        return lattice.space().toWorld(indexAt(column, row, new Vector3d()));
    }

    /** The column and row that a point of index space lies over. */
    public Vector2d placeOf(Vector3dc point) {
        Vector3d offset = point.sub(lattice.origin(), new Vector3d()).div(step());
        return new Vector2d(offset.get(axis.across), offset.get(axis.along));
    }

    /** The voxel at a place of the slice, from the full data; null beyond the slice's edge. */
    public @Nullable Probe probe(double column, double row) {
        if (!(column >= -0.5 && column < columns() - 0.5 && row >= -0.5 && row < rows() - 0.5)) {
            return null;
        }
        Vector3d point = indexAt(column, row, new Vector3d());
        return Probe.of(
                field, GridSampler.nearest(point.x), GridSampler.nearest(point.y), GridSampler.nearest(point.z));
    }

    /** The voxel where a ray in the volume's space meets the slice, if it does. A frustum's slices are flat too. */
    public @Nullable Probe probe(Vector3dc origin, Vector3dc direction) {
        Vector3d corner = worldAt(0, 0);
        Vector3d normal = worldAt(1, 0).sub(corner).cross(worldAt(0, 1).sub(corner));
        double distance = corner.sub(origin).dot(normal) / direction.dot(normal);
        Vector2d place = placeOf(lattice.space().toIndex(origin.fma(distance, direction, new Vector3d())));
        return distance > 0 ? probe(place.x, place.y) : null;
    }

    private void sampleRows(int from, int to) {
        FieldSampler sampler = FieldSampler.atCenters(field, lattice.space());
        GridTree tree = field.first().tree();
        Vector3d point = new Vector3d();
        for (int at = from * columns(); at < to * columns(); at++) {
            int row = at / columns();
            values[at] = (float) sampler.scalarAt(indexAt(at % columns(), row, point));
            active[at] = tree.isActive((int) point.x, (int) point.y, (int) point.z);
        }
    }
}
