package scenelens.format.atlas;

import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.scene.grid.GridTransform;
import scenelens.volume.FieldSampler;
import scenelens.volume.GridField;
import scenelens.volume.Interpolation;
import scenelens.volume.Slice;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** How a flipbook's pixels take their values from a field: on a slice, or summed along the view. */
interface Gaze {
    /** In the scene. */
    Window window();

    /** The field's components for each pixel of a cell, from the bottom row up. */
    float[] values(GridField field, Tiling tiling, Progress progress);

    /** On a plane of the index space of the field {@code first}, around a box of the volume's space. */
    static Gaze onSlice(GridField first, Bounds box, Matrix4dc world, UpAxis up, Tiling tiling, Settings settings) {
        Slice.Axis axis = settings.get(VolumeOptions.SLICE);
        GridTransform space = first.first().transform();
        if (!space.isLinear()) {
            throw new UsageException("--slice: a flipbook cannot slice a frustum grid");
        }
        Vector3d across = new Vector3d().setComponent(axis.across(), 1);
        Vector3d along = new Vector3d().setComponent(axis.along(), 1);
        Bounds indices = GridTransform.uniform(1).toIndexOf(space, box);
        int index = Objects.requireNonNullElse(settings.find(VolumeOptions.SLICE_INDEX), (int)
                Math.floor(indices.center().get(axis.normal())));
        boolean lying = across.equals(up.vector());
        Window window = Window.around(indices, lying ? along : across, lying ? across : along, tiling)
                .through(indices.center().setComponent(axis.normal(), index));
        return new OnPlane(
                window.transformed(world.mul(space.matrix(), new Matrix4d())),
                window,
                space,
                settings.get(VolumeOptions.INTERPOLATION));
    }

    /** {@code plane} is the window in {@code space}. */
    record OnPlane(Window window, Window plane, GridTransform space, Interpolation interpolation) implements Gaze {
        @Override
        public float[] values(GridField field, Tiling tiling, Progress progress) {
            int components = field.components();
            float[] numbers = new float[tiling.cellWidth() * tiling.cellHeight() * components];
            field.decode(progress.part(0, 0.5));
            Parallel.each(tiling.cellHeight(), progress.part(0.5, 1), row -> {
                FieldSampler sampler = new FieldSampler(field, space, interpolation, Progress.NONE);
                for (int column = 0, at = row * tiling.cellWidth() * components;
                        column < tiling.cellWidth();
                        column++) {
                    for (double component : sampler.at(plane.pixel(column, row, tiling))) {
                        numbers[at++] = (float) component;
                    }
                }
            });
            return numbers;
        }
    }

    /** The integral of a field less its background along each ray, with lengths in the scene's units. */
    record Through(Window window, Bounds box, Matrix4dc world, Interpolation interpolation) implements Gaze {
        private static final int MOST_STEPS = 2048;
        private static final ValueRange EVERYWHERE = new ValueRange(-Double.MAX_VALUE, Double.MAX_VALUE);

        @Override
        public float[] values(GridField field, Tiling tiling, Progress progress) {
            int components = field.components();
            float[] numbers = new float[tiling.cellWidth() * tiling.cellHeight() * components];
            Matrix4d toVolume = world.invertAffine(new Matrix4d());
            Vector3d direction = toVolume.transformDirection(window.towardsViewer());
            Bounds filled = field.boxIn(GridTransform.uniform(1), 1);
            double[] background = field.backgroundComponents();
            field.decode(progress.part(0, 0.2));
            Parallel.each(field.isEmpty() ? 0 : tiling.cellHeight(), progress.part(0.2, 1), row -> {
                FieldSampler sampler = FieldSampler.inWorld(field, interpolation, Progress.NONE);
                Vector3d point = new Vector3d();
                for (int column = 0; column < tiling.cellWidth(); column++) {
                    Vector3d origin = toVolume.transformPosition(window.pixel(column, row, tiling));
                    ValueRange span = within(filled, origin, direction, within(box, origin, direction, EVERYWHERE));
                    int steps = span.width() > 0
                            ? (int) Math.min(
                                    MOST_STEPS, Math.ceil(span.width() * direction.length() / field.voxelSize()))
                            : 0;
                    int at = (row * tiling.cellWidth() + column) * components;
                    for (int step = 0; step < steps; step++) {
                        double[] value = sampler.at(origin.fma(span.at((step + 0.5) / steps), direction, point));
                        for (int c = 0; c < components; c++) {
                            numbers[at + c] += Double.isFinite(value[c])
                                    ? (float) ((value[c] - background[c]) * span.width() / steps)
                                    : 0;
                        }
                    }
                }
            });
            return numbers;
        }

        /** The part of a stretch of a ray that lies in a box; its width is not positive if there is none. */
        private static ValueRange within(Bounds box, Vector3dc origin, Vector3dc direction, ValueRange stretch) {
            double near = stretch.low();
            double far = stretch.high();
            for (int axis = 0; axis < 3; axis++) {
                double low = (box.corner(0).get(axis) - origin.get(axis)) / direction.get(axis);
                double high = (box.corner(7).get(axis) - origin.get(axis)) / direction.get(axis);
                near = Math.max(near, Math.min(low, high));
                far = Math.min(far, Math.max(low, high));
            }
            return new ValueRange(near, far);
        }
    }
}
