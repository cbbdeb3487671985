package scenelens.volume;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Draws smoke and fire by stepping rays through bricks on all cores, and jumping over blocks that have none.
 *
 * @param placement from the volume's space to the world
 */
public record RayMarcher(SmokeBricks bricks, SmokeShadow shadow, SmokeLook look, Matrix4dc placement) {
    private static final int ROWS_PER_TASK = 8;
    /** Keeps rounding from carrying a sample out of the lattice. */
    private static final double INSET = 0.01;

    /** How far apart a ray's samples lie. */
    public enum Quality {
        /** While the camera moves. */
        COARSE(1.5, 80),
        FINE(0.6, 500);

        private final double leastStepCells;
        private final double mostSteps;

        Quality(double leastStepCells, double mostSteps) {
            this.leastStepCells = leastStepCells;
            this.mostSteps = mostSteps;
        }
    }

    /**
     * What to draw.
     *
     * @param aspect the view's width over its height, which pixels need not match exactly
     * @param spans per pixel, row by row from the top, the two depths along the direction of view between which the ray
     *     runs: a mesh or a clipping plane may cut it short
     */
    public record View(Camera camera, double aspect, int width, int height, float @Nullable [] spans) {}

    /** Premultiplied sRGB pixels, {@code 0xAARRGGBB}, row by row from the top. */
    public int[] render(View view, Quality quality, Progress progress) {
        int[] pixels = new int[view.width() * view.height()];
        Parallel.ranges(view.height(), ROWS_PER_TASK, progress, (from, to) -> new Rays(this, view, quality)
                .draw(from, to, pixels));
        return pixels;
    }

    /** Lays the premultiplied pixels of {@code front} over those of {@code back}, in place. */
    public static void layOver(int[] front, int[] back) {
        for (int at = 0; at < back.length; at++) {
            int through = 255 - (front[at] >>> 24);
            int behind = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                behind |= ((back[at] >>> shift & 0xFF) * through / 255) << shift;
            }
            back[at] = front[at] + behind;
        }
    }

    /** The rays of some rows, in lattice coordinates. A ray's parameter is its depth along the direction of view. */
    private static final class Rays {
        private final View view;
        private final SmokeBricks bricks;
        private final SmokeShader shader;
        private final Matrix4dc toVolume;
        private final Vector3dc eye;
        private final Vector3dc forward;
        private final Vector3dc right;
        private final Vector3dc upward;
        private final Vector3dc size;
        private final double stepCells;
        private final Vector3d origin = new Vector3d();
        private final Vector3d direction = new Vector3d();
        private final Vector3d scratch = new Vector3d();

        Rays(RayMarcher marcher, View view, Quality quality) {
            this.view = view;
            bricks = marcher.bricks;
            shader = new SmokeShader(bricks, marcher.shadow, marcher.look);
            Blocks blocks = bricks.blocks;
            toVolume = blocks.lattice.matrix();
            Matrix4d toLattice = marcher.placement.mul(toVolume, new Matrix4d()).invertAffine();
            Camera camera = view.camera();
            double halfHeight = camera.heightAt(1) / 2;
            eye = toLattice.transformPosition(new Vector3d(camera.eye()));
            forward = toLattice.transformDirection(camera.forward());
            right = toLattice.transformDirection(camera.right().mul(halfHeight * view.aspect()));
            upward = toLattice.transformDirection(camera.upward().mul(halfHeight));
            size = new Vector3d(blocks.countX, blocks.countY, blocks.countZ).mul(Blocks.SIDE);
            double cloudCells = bricks.cloudSize() / Math.cbrt(Math.abs(toVolume.determinant3x3()));
            stepCells = Math.max(quality.leastStepCells, Math.min(3, 2 * cloudCells / quality.mostSteps));
        }

        void draw(int fromRow, int toRow, int[] pixels) {
            boolean orthographic = view.camera().isOrthographic();
            float[] spans = view.spans();
            for (int row = fromRow; row < toRow; row++) {
                for (int column = 0; column < view.width(); column++) {
                    origin.set(eye);
                    direction.set(forward);
                    (orthographic ? origin : direction)
                            .fma((2 * column + 1.0) / view.width() - 1, right)
                            .fma(1 - (2 * row + 1.0) / view.height(), upward);
                    int at = row * view.width() + column;
                    double near = orthographic ? Double.NEGATIVE_INFINITY : 0;
                    pixels[at] = spans == null
                            ? trace(near, Double.POSITIVE_INFINITY, jitter(column, row))
                            : trace(Math.max(near, spans[2 * at]), spans[2 * at + 1], jitter(column, row));
                }
            }
        }

        /** Jimenez's interleaved gradient noise, which turns the banding of equal steps into fine grain. */
        private static double jitter(int column, int row) {
            double first = 0.06711056 * column + 0.00583715 * row;
            double second = 52.9829189 * (first - (int) first);
            return second - (int) second;
        }

        private int trace(double nearest, double farthest, double jitter) {
            double near = nearest;
            double far = farthest;
            for (int axis = 0; axis < 3; axis++) {
                double low = (INSET - origin.get(axis)) / direction.get(axis);
                double high = (size.get(axis) * (1 - 1e-6) - INSET - origin.get(axis)) / direction.get(axis);
                near = Math.max(near, Math.min(low, high));
                far = Math.min(far, Math.max(low, high));
            }
            if (!(near < far)) {
                return 0;
            }
            double step = stepCells / direction.length();
            origin.fma(near + jitter * step, direction);
            direction.mul(step);
            march((int) Math.ceil((far - near) / step - jitter));
            return shader.finish();
        }

        /** Samples at {@code origin + n * direction}. */
        private void march(int steps) {
            float length =
                    (float) toVolume.transformDirection(direction, scratch).length();
            shader.start();
            for (int n = 0; n < steps && !shader.isOpaque(); n++) {
                float x = (float) (origin.x + n * direction.x);
                float y = (float) (origin.y + n * direction.y);
                float z = (float) (origin.z + n * direction.z);
                float[] brick = bricks.bricks[bricks.block((int) x, (int) y, (int) z)];
                if (brick == null) {
                    n += Math.min(
                            stepsInBlock(x, direction.x),
                            Math.min(stepsInBlock(y, direction.y), stepsInBlock(z, direction.z)));
                } else {
                    shader.add(brick, x, y, z, length);
                }
            }
        }

        /** How many further steps stay in the block, along one axis. */
        private static int stepsInBlock(float position, double step) {
            double within = position - ((int) position & -Blocks.SIDE);
            double room = Math.max(0, (step < 0 ? within : Blocks.SIDE - within) - INSET);
            return (int) (room / (Math.abs(step) + 1e-6));
        }
    }
}
