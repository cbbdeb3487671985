package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.scene.Bounds;
import scenelens.scene.shape.Elements;

/** What a camera sees, as planes. */
public final class Frustum {
    public static final Frustum EVERYTHING = new Frustum(new Vector3d(), List.of());

    private final Vector3dc origin;
    private final List<Vector4d> planes;

    private Frustum(Vector3dc origin, List<Vector4d> planes) {
        this.origin = origin;
        this.planes = planes;
    }

    public static Frustum of(Projection view) {
        Camera camera = view.camera();
        double half = camera.heightAt(0) / 2;
        double slope = camera.heightAt(1) / 2 - half;
        double aspect = view.width() / view.height();
        List<Vector4d> planes = new ArrayList<>();
        for (int sign = -1; sign <= 1; sign += 2) {
            planes.add(new Vector4d(camera.upward().mul(sign).fma(slope, camera.forward()), half));
            planes.add(new Vector4d(camera.right().mul(sign).fma(slope * aspect, camera.forward()), half * aspect));
        }
        return new Frustum(camera.eye(), planes);
    }

    /** The part of a view that lies nearer than a depth, or else further. */
    static Frustum of(Projection view, double depth, boolean nearer) {
        List<Vector4d> planes = new ArrayList<>(of(view).planes);
        planes.add(new Vector4d(view.camera().forward(), -depth).mul(nearer ? -1 : 1));
        return new Frustum(view.camera().eye(), planes);
    }

    /** One bit for each plane that the point lies outside. Points that share a bit span nothing visible. */
    int outside(Vector3dc point) {
        int bits = 0;
        for (int i = 0; i < planes.size(); i++) {
            double height =
                    planes.get(i).dot(point.x() - origin.x(), point.y() - origin.y(), point.z() - origin.z(), 1);
            bits |= height >= 0 ? 0 : 1 << i;
        }
        return bits;
    }

    boolean touches(Vector3dc a, Vector3dc b, Vector3dc c) {
        return (outside(a) & outside(b) & outside(c)) == 0;
    }

    boolean touches(Bounds box) {
        return IntStream.range(0, 8).map(i -> outside(box.corner(i))).reduce(-1, (a, b) -> a & b) == 0;
    }

    /** About how many of a kind of element lie inside, judged from a sample; a face counts as its triangles. */
    public long estimate(ShownScene scene, Elements.Kind kind) {
        if (planes.isEmpty()) {
            return scene.count(kind);
        }
        long step = 1 + scene.count(kind) / 20_000;
        long found = 0;
        long next = 0;
        Vector3d point = new Vector3d();
        for (Placed placed : scene.meshes()) {
            Elements elements = placed.mesh().elements(kind);
            for (; next < elements.count(); next += step) {
                int vertex = elements.vertex(elements.start((int) next));
                int weight = Math.max(1, elements.size((int) next) - 2);
                found += outside(placed.position(vertex, point)) == 0 ? step * weight : 0;
            }
            next -= elements.count();
        }
        return found;
    }
}
