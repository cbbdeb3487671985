package scenelens.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector2d;
import scenelens.drawing.lines.Curves;
import scenelens.drawing.lines.Linework;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.planar.Faces;
import scenelens.drawing.planar.InnerPoint;
import scenelens.drawing.planar.PlaneGraph;
import scenelens.drawing.planar.Regions;
import scenelens.drawing.planar.Segments;
import scenelens.drawing.planar.SnapRounder;
import scenelens.drawing.shading.PaintCaster;
import scenelens.drawing.shading.Shader;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.TriangleIntersections;
import scenelens.scene.graph.Instance;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Draws a scene exactly. The picture can change colour only along a few kinds of segment: silhouettes, open borders,
 * the curves where surfaces cross, and borders between colours on a surface. The visible parts of those cut the page
 * into faces, one ray into each face tells its colour, and faces of one colour are merged. Lines are the visible parts
 * of edges, found in the same way.
 */
public final class Drafter {
    private static final int TRIANGLES_PER_TASK = 1 << 11;

    private Drafter() {}

    /** The same instances, projection and look give the same drawing on any number of threads. */
    public static Drawing draw(List<Instance> instances, PageProjection projection, Look look, Progress progress) {
        DrawingScene scene = new DrawingScene(instances, projection, look, progress.part(0, 0.3));
        List<Tracer> surfaces = run(scene, surfaceTasks(scene, progress), progress.part(0.3, 0.6));
        List<Tracer> curves = run(
                scene,
                instances.stream()
                        .flatMap(instance -> Curves.tasks(instance, scene.styles, projection).stream())
                        .toList(),
                progress.part(0.6, 0.65));
        List<Drawing.Strokes> strokes = Linework.of(surfaces, curves, look, progress.part(0.65, 0.75));
        Shader shader = scene.shader;
        Look.Fills fills = look.fills();
        if (shader == null || fills == null) {
            return new Drawing(
                    projection.width(),
                    projection.height(),
                    look.decimals(),
                    List.of(),
                    Map.of(),
                    strokes,
                    scene.styles.layerNames(),
                    List.of());
        }
        Regions regions = fill(
                surfaces,
                projection,
                look,
                () -> new PaintCaster(scene.viewMesh, scene.tree, scene.paints, shader, fills.background()),
                progress.part(0.75, 1));
        return new Drawing(
                projection.width(),
                projection.height(),
                look.decimals(),
                regions.regions(),
                regions.covers(),
                strokes,
                scene.styles.layerNames(),
                shader.losses());
    }

    private static List<Tracer> run(DrawingScene scene, List<Consumer<Tracer>> tasks, Progress progress) {
        return Parallel.map(tasks.size(), progress, i -> {
            Tracer tracer = scene.newTracer();
            tasks.get(i).accept(tracer);
            return tracer;
        });
    }

    private static List<Consumer<Tracer>> surfaceTasks(DrawingScene scene, Progress progress) {
        List<Consumer<Tracer>> tasks = new ArrayList<>();
        int grain = Math.max(1, Math.min(TRIANGLES_PER_TASK, scene.viewMesh.count / 64));
        for (int first = 0; first < scene.viewMesh.count; first += grain) {
            int from = first;
            tasks.add(tracer ->
                    traceTriangles(scene, from, Math.min(scene.viewMesh.count, from + grain), tracer, progress));
        }
        int[] pairs = scene.shader != null || scene.styles.draws(LineKind.INTERSECTION)
                ? TriangleIntersections.tasks(scene.tree)
                : new int[0];
        for (int i = 0; i < pairs.length; i += 2) {
            int at = i;
            tasks.add(tracer -> new TriangleIntersections(
                            scene.viewMesh,
                            scene.tree,
                            scene.fans,
                            progress,
                            (a, b, triangle) -> tracer.trace(
                                    a,
                                    b,
                                    scene.shader != null,
                                    scene.styles.of(
                                            LineKind.INTERSECTION,
                                            scene.paints.of(triangle).layer())))
                    .search(pairs[at], pairs[at + 1]));
        }
        return tasks;
    }

    private static void traceTriangles(DrawingScene scene, int from, int to, Tracer tracer, Progress progress) {
        FeatureEdges edges = new FeatureEdges(scene, tracer);
        Shader shader = scene.shader;
        for (int triangle = from; triangle < to; triangle++) {
            edges.trace(triangle);
            if (shader != null && scene.screen.inView(triangle)) {
                shader.trace(triangle, tracer, progress);
            }
        }
    }

    private static Regions fill(
            List<Tracer> traced,
            PageProjection projection,
            Look look,
            Supplier<PaintCaster> casters,
            Progress progress) {
        Segments borders = new Segments();
        borders.add(0, 0, projection.width(), 0, 0);
        borders.add(0, 0, 0, projection.height(), 0);
        borders.add(projection.width(), 0, projection.width(), projection.height(), 0);
        borders.add(0, projection.height(), projection.width(), projection.height(), 0);
        traced.forEach(tracer -> borders.addAll(tracer.borders, label -> label));
        PlaneGraph.Builder builder = new PlaneGraph.Builder();
        double steps = look.steps();
        SnapRounder.round(borders, steps, builder, progress.part(0, 0.4));
        PlaneGraph graph = builder.build();
        Faces faces = new Faces(graph, progress.part(0.4, 0.5));
        long[] paints = new long[faces.count()];
        Parallel.ranges(paints.length, 256, progress.part(0.5, 0.9), (from, to) -> {
            PaintCaster eye = casters.get();
            for (int face = Math.max(from, Faces.OUTSIDE + 1); face < to; face++) {
                Vector2d point = InnerPoint.of(graph, faces.halves(face));
                paints[face] = eye.paintAt(point.x / steps, point.y / steps);
            }
        });
        return new Regions(graph, faces, paints, look.slack(), progress);
    }
}
