package scenelens.volume;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.work.Progress;

/** Samples a field at points of some index space, each of its grids through its own transform. For one thread. */
public final class FieldSampler {
    private static final GridTransform WORLD = GridTransform.uniform(1);

    private final GridTransform space;
    private final GridSampler[] samplers;
    /** Null where a grid shares the space, so that its voxels are hit exactly. */
    private final @Nullable GridTransform[] transforms;

    private final Vector3d point = new Vector3d();
    private final double[] value;
    private final GridTree tree;
    private final boolean filledBackground;

    /** Decodes the grids, unless that has been done. */
    public FieldSampler(GridField field, GridTransform space, Interpolation interpolation, Progress progress) {
        this.space = space;
        this.tree = field.first().tree();
        this.filledBackground = field.background() > 0;
        this.samplers = new GridSampler[field.grids().size()];
        this.transforms = new GridTransform[samplers.length];
        this.value = new double[field.components()];
        for (int i = 0; i < samplers.length; i++) {
            Grid grid = field.grids().get(i);
            samplers[i] = new GridSampler(grid, interpolation, progress);
            transforms[i] = grid.transform().sameAs(space) ? null : grid.transform();
        }
    }

    /** A sampler for points in the volume's own space. */
    public static FieldSampler inWorld(GridField field, Interpolation interpolation, Progress progress) {
        return new FieldSampler(field, WORLD, interpolation, progress);
    }

    /** A sampler for the centres of a space's voxels. A staggered vector is there the mean of opposite faces. */
    static FieldSampler atCenters(GridField field, GridTransform space) {
        return new FieldSampler(
                field,
                space,
                field.first().isStaggered() ? Interpolation.LINEAR : Interpolation.NEAREST,
                Progress.NONE);
    }

    /** The components at a point, in an array that the next call reuses. */
    public double[] at(Vector3dc where) {
        for (int i = 0; i < samplers.length; i++) {
            GridTransform own = transforms[i];
            samplers[i].sample(own == null ? where : own.toIndex(space.toWorld(point.set(where))), value, i);
        }
        return value;
    }

    /** The value at a point, or its length if it is a vector. */
    public double scalarAt(Vector3dc where) {
        return GridField.scalar(at(where), 0, value.length);
    }

    /**
     * As {@link #scalarAt}, but 0 in inactive voxels where the background is above 0. A colour's white is no smoke, and
     * would otherwise fill all space.
     */
    public double amountAt(Vector3dc where) {
        if (filledBackground) {
            GridTransform own = transforms[0];
            Vector3dc index = own == null ? where : own.toIndex(space.toWorld(point.set(where)));
            if (!tree.isActive(
                    GridSampler.nearest(index.x()), GridSampler.nearest(index.y()), GridSampler.nearest(index.z()))) {
                return 0;
            }
        }
        return scalarAt(where);
    }
}
