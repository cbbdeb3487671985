package scenelens.drawing;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

/** Loose triangles, each of its own colour, and what single rays see of them. Shares nothing with the product's method. */
record RayCaster(List<Vector3d> corners, Camera camera) {
    static final int SIZE = 200;

    /**
     * Odd seeds put corners on a coarse lattice, which is full of shared edges, T-junctions, triangles in one plane and
     * ones without area. The camera may be among the triangles, and may look along an axis.
     */
    static RayCaster random(long seed) {
        Random random = new Random(seed);
        List<Vector3d> corners = Stream.generate(() -> (seed & 1) == 0
                        ? new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        : new Vector3d(random.nextInt(-1, 2), random.nextInt(-1, 2), random.nextInt(-1, 2)))
                .limit(3L * random.nextInt(2, 20))
                .toList();
        Vector3d eye = random.nextInt(4) == 0
                ? new Vector3d(0, 0, 1)
                : new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        eye.normalize(random.nextInt(3) == 0 ? 0.7 : 5);
        return new RayCaster(
                corners, new Camera(eye, new Vector3d(), new Vector3d(0, 1, 0), 50, random.nextBoolean() ? 4 : 0));
    }

    RayCaster inPerspective() {
        return new RayCaster(corners, new Camera(camera.eye(), camera.target(), camera.up(), camera.fovDegrees(), 0));
    }

    static int color(int triangle) {
        return 0xFF000000 | (triangle + 1);
    }

    List<Instance> instances() {
        double[] values = corners.stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x, corner.y, corner.z))
                .toArray();
        Mesh mesh = new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, values), null)),
                List.of(PrimitiveSet.Indexed.narrowest(
                        Mode.TRIANGLES, IntStream.range(0, corners.size()).toArray())));
        return Asset.of(
                        Path.of("random"),
                        "",
                        AssetNode.builder("", "").shapes(List.of(mesh)).build(),
                        List.of(),
                        Conventions.of(UpAxis.Y))
                .instances();
    }

    Projection projection() {
        return new Projection(camera, SIZE, SIZE);
    }

    /** The colour at a pixel, or 0. Of triangles at one depth, the first counts. */
    int colorAt(double x, double y) {
        int best = -1;
        double nearest = Double.POSITIVE_INFINITY;
        for (int triangle = 0; triangle < corners.size() / 3; triangle++) {
            double depth = depth(triangle, x, y);
            if (depth < nearest - 1e-9) {
                nearest = depth;
                best = triangle;
            }
        }
        return best < 0 ? 0 : color(best);
    }

    /** How deep the nearest triangle lies at a pixel. */
    double depthAt(double x, double y) {
        return IntStream.range(0, corners.size() / 3)
                .mapToDouble(triangle -> depth(triangle, x, y))
                .min()
                .orElseThrow();
    }

    private double depth(int triangle, double x, double y) {
        Vector3d origin = projection().unproject(x, y, 0);
        Vector3d direction = projection().unproject(x, y, 1).sub(origin);
        double depth = Intersectiond.intersectRayTriangle(
                origin,
                direction,
                corners.get(3 * triangle),
                corners.get(3 * triangle + 1),
                corners.get(3 * triangle + 2),
                1e-12);
        return depth > 0 ? depth : Double.POSITIVE_INFINITY;
    }
}
