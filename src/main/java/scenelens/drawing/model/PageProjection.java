package scenelens.drawing.model;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.section.Section;
import scenelens.geometry.section.SectionPlane;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Takes view space to the page. In view space the eye is the origin, x is right, y is down and z is depth, all in
 * scene units. Nothing behind the eye is drawn.
 *
 * @param focal pixels for one scene unit: at depth 1 in perspective, at any depth without
 * @param centerX where on the page the camera's axis lies
 */
public record PageProjection(Camera camera, double width, double height, double focal, double centerX, double centerY) {
    /** The four sides of the frame, then the near plane. */
    public static final int PLANES = 5;

    /** Clipping leaves this many pixels around the frame, so that outlines cross it instead of ending on it. */
    static final double BLEED = 1;

    /** The camera's own picture on a page of that size in pixels. */
    public static PageProjection of(Camera camera, double width, double height) {
        return new PageProjection(camera, width, height, height / camera.heightAt(1), width / 2, height / 2);
    }

    /** This picture enlarged about a point of it, which moves to the middle of the page. */
    public PageProjection zoomed(double factor, double aboutX, double aboutY) {
        return new PageProjection(
                camera,
                width,
                height,
                focal * factor,
                width / 2 + (centerX - aboutX) * factor,
                height / 2 + (centerY - aboutY) * factor);
    }

    /** The page's x and y around all that the section leaves of the instances; empty if any of it is behind the eye. */
    public Bounds extent(List<Instance> instances, @Nullable Section section, Progress progress) {
        AtomicBoolean behind = new AtomicBoolean();
        SectionPlane cutter = section == null ? null : toView(section.plane());
        List<Bounds> boxes = Parallel.map(instances.size() + 1, progress, i -> {
            Bounds.Builder box = new Bounds.Builder();
            Consumer<Vector3dc> add = point -> {
                if (perspective() && point.z() <= 0) {
                    behind.set(true);
                }
                box.add(pageX(point.x(), point.z()), pageY(point.y(), point.z()), 0);
            };
            if (i < instances.size()) {
                forEachPoint(instances.get(i), point -> {
                    if (cutter == null || cutter.height(point) <= 0) {
                        add.accept(point);
                    }
                });
            } else if (section != null) {
                Matrix4d toView = toView();
                section.cuts()
                        .forEach(cut -> cut.forEachSegment((a, b) -> {
                            add.accept(toView.transformPosition(a));
                            add.accept(toView.transformPosition(b));
                        }));
            }
            return box.build();
        });
        return behind.get() ? Bounds.EMPTY : boxes.stream().reduce(Bounds.EMPTY, Bounds::union);
    }

    private void forEachPoint(Instance instance, Consumer<Vector3dc> action) {
        Matrix4d toView = toView(instance);
        Vector3d point = new Vector3d();
        if (instance.shape() instanceof Mesh mesh) {
            UsedRows used = UsedRows.of(mesh);
            for (int id = 0; id < used.count(); id++) {
                action.accept(toView.transformPosition(mesh.positions().array().get(used.row(id), point)));
            }
        } else if (instance.shape() instanceof Hair hair) {
            for (int row = 0; row < hair.points().rows(); row++) {
                action.accept(toView.transformPosition(hair.points().get(row, point)));
            }
        }
    }

    public boolean perspective() {
        return !camera.isOrthographic();
    }

    /** From the instance's own space to view space. */
    public Matrix4d toView(Instance instance) {
        return toView().mul(instance.world());
    }

    public double pageX(double x, double z) {
        return centerX + focal * (perspective() ? x / z : x);
    }

    public double pageY(double y, double z) {
        return centerY + focal * (perspective() ? y / z : y);
    }

    /** Positive on the drawn side of one of the {@link #PLANES}, and linear in the point. */
    public double inside(int plane, double x, double y, double z) {
        double w = perspective() ? z : 1;
        return switch (plane) {
            case 0 -> (centerX + BLEED) * w + focal * x;
            case 1 -> (width + BLEED - centerX) * w - focal * x;
            case 2 -> (centerY + BLEED) * w + focal * y;
            case 3 -> (height + BLEED - centerY) * w - focal * y;
            default -> z - nearPlane();
        };
    }

    /** The least depth that is drawn. */
    public double nearPlane() {
        return perspective() ? 1e-9 * camera.distance() : 0;
    }

    /** One bit for each of the {@link #PLANES} that the point lies outside of. */
    public int outcode(double x, double y, double z) {
        double w = perspective() ? z : 1;
        return ((centerX + BLEED) * w + focal * x < 0 ? 1 : 0)
                | ((width + BLEED - centerX) * w - focal * x < 0 ? 2 : 0)
                | ((centerY + BLEED) * w + focal * y < 0 ? 4 : 0)
                | ((height + BLEED - centerY) * w - focal * y < 0 ? 8 : 0)
                | (z < nearPlane() ? 16 : 0);
    }

    /** The size of a pixel at a depth, in scene units. */
    public double pixelAt(double z) {
        return (perspective() ? z : 1) / focal;
    }

    /** From world space to view space. */
    public Matrix4d toView() {
        return new Matrix4d(new Matrix3d(camera.right(), camera.upward().negate(), camera.forward()).transpose())
                .translate(camera.eye().negate(new Vector3d()));
    }

    public SectionPlane toView(SectionPlane plane) {
        return plane.transformed(toView());
    }
}
