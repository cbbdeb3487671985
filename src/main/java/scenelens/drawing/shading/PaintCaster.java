package scenelens.drawing.shading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.planar.Regions;
import scenelens.drawing.visibility.BoxTree;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.scene.Rgb;
import scenelens.util.LongIntMap;

/**
 * Finds the colour that a point of the page shows, through any translucent faces. Of faces that lie in each other, the
 * first in the file wins. For one thread.
 */
public final class PaintCaster {
    private final ViewMesh viewMesh;
    private final BoxTree tree;
    private final FacePaints paints;
    private final Shader shader;
    private final int background;
    private final List<Hit> hits = new ArrayList<>();

    /** Its z is 1, so that distances along it are depths. */
    private final Vector3d direction = new Vector3d();

    private final Vector3d weights = new Vector3d();
    private double pageX;
    private double pageY;
    private double farthest;
    private int veils;
    private @Nullable Hit front;

    private record Hit(int triangle, double depth, Vector3d weights) {}

    public PaintCaster(ViewMesh viewMesh, BoxTree tree, FacePaints paints, Shader shader, int background) {
        this.viewMesh = viewMesh;
        this.tree = tree;
        this.paints = paints;
        this.shader = shader;
        this.background = background;
    }

    /** A paint as {@link Regions} takes it. */
    public long paintAt(double x, double y) {
        PageProjection projection = viewMesh.projection;
        veils = 0;
        front = null;
        if (tree.isEmpty() || x < 0 || y < 0 || x > projection.width() || y > projection.height()) {
            return Regions.NOTHING;
        }
        // Rays through round numbers would slip between triangles that meet at round numbers.
        pageX = x + 1e-5 * Math.E;
        pageY = y + 1e-5 * Math.PI;

        direction.set(0, 0, 1);
        if (projection.perspective()) {
            direction.add(
                    (pageX - projection.centerX()) / projection.focal(),
                    (pageY - projection.centerY()) / projection.focal(),
                    0);
        }
        farthest = Double.POSITIVE_INFINITY;
        hits.clear();
        visit(0);
        hits.sort(Comparator.comparingDouble(Hit::depth));
        return mix();
    }

    /** How many of the shader's veils lie over the point last asked about. */
    public int veils() {
        return Math.max(0, veils);
    }

    /** Whether that point shows a section's cut face. */
    public boolean isCutFace() {
        return front != null && viewMesh.isCap(front.triangle);
    }

    /** The colour of the surface at that point without light, or 0. */
    public int unlit() {
        if (front == null) {
            return 0;
        }
        Vector4d color = shader.color(front.triangle, front.weights, false);
        return new Rgb(color.x, color.y, color.z).argb();
    }

    private long mix() {
        Vector3d sum = new Vector3d();
        double through = 1;

        for (int first = 0, end; first < hits.size() && through > 0; first = end) {
            end = first + 1;
            while (end < hits.size() && coincide(hits.get(first), hits.get(end))) {
                end++;
            }
            List<Hit> together = hits.subList(first, end);
            together.sort(Comparator.comparingInt(Hit::triangle));
            boolean covered = false;
            for (Hit hit : together) {
                // A solid face still shows through a translucent one that lies in it.
                if (through == 0 || (covered && !paints.isSolid(hit.triangle))) {
                    continue;
                }
                int count = front == null ? shader.veilCount(hit.triangle, hit.weights) : -1;
                Vector4d color = shader.color(hit.triangle, hit.weights, count < 0);
                if (count > 0 && color.w > 0 && color.w < 1) {
                    // A veil would darken what shows through as well.
                    color = shader.color(hit.triangle, hit.weights, true);
                }
                if (front == null && color.w > 0) {
                    front = hit;
                    veils = color.w < 1 ? 0 : count;
                }
                sum.add(through * color.w * color.x, through * color.w * color.y, through * color.w * color.z);
                through *= 1 - color.w;
                covered |= color.w > 0;
            }
        }
        return front == null
                ? Regions.NOTHING
                : LongIntMap.pair(paints.of(front.triangle).part(), argb(sum, through));
    }

    private int argb(Vector3d sum, double through) {
        if (background >>> 24 == 255) {
            sum.fma(through / 255, new Vector3d(background >> 16 & 255, background >> 8 & 255, background & 255));
            return new Rgb(sum.x, sum.y, sum.z).argb();
        }
        sum.div(1 - through);
        return Rgb.level(1 - through) << 24 | new Rgb(sum.x, sum.y, sum.z).argb() & 0xFFFFFF;
    }

    private boolean coincide(Hit near, Hit far) {
        Vector3d normal = new Vector3d();
        double steepness = Math.max(
                Math.abs(viewMesh.normal(near.triangle, normal).dot(direction)),
                Math.abs(viewMesh.normal(far.triangle, normal).dot(direction)));
        return (far.depth - near.depth) * steepness <= viewMesh.contact;
    }

    private void visit(int node) {
        if (!holds(tree.nodeBoxes, 6 * node) || !tree.mayHold(node, pageX, pageY)) {
            return;
        } else if (tree.isLeaf(node)) {
            for (int item = tree.firstItem(node); item < tree.endItem(node); item++) {
                if (holds(tree.itemBoxes, 6 * item)) {
                    test(tree.triangles[item]);
                }
            }
            return;
        }
        visit(node + 1);
        visit(tree.secondChild(node));
    }

    private boolean holds(float[] boxes, int at) {
        return boxes[at] <= pageX
                && pageX <= boxes[at + 3]
                && boxes[at + 1] <= pageY
                && pageY <= boxes[at + 4]
                && boxes[at + 2] <= farthest;
    }

    private void test(int triangle) {
        double depth = viewMesh.hit(triangle, pageX, pageY, weights);
        if (depth < Double.POSITIVE_INFINITY) {
            hits.add(new Hit(triangle, depth, new Vector3d(weights)));
            if (paints.isSolid(triangle)) {
                farthest = Math.min(farthest, depth + 100 * viewMesh.contact);
            }
        }
    }
}
