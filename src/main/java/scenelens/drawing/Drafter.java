package scenelens.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.lines.Curves;
import scenelens.drawing.lines.Linework;
import scenelens.drawing.lines.SectionLines;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.shading.Shader;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.TriangleIntersections;
import scenelens.geometry.section.Section;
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

    /**
     * The same arguments give the same drawing on any number of threads.
     *
     * @param section a cut through these instances, or null
     */
    public static Drawing draw(
            List<Instance> instances,
            @Nullable Section section,
            PageProjection projection,
            Look look,
            Progress progress) {
        DrawingScene scene = new DrawingScene(instances, section, projection, look, progress.part(0, 0.3));
        List<Consumer<Tracer>> tasks = surfaceTasks(scene, progress);
        if (section != null) {
            tasks.addAll(SectionLines.tasks(section, scene.viewMesh, scene.styles, look));
        }
        instances.forEach(instance -> tasks.addAll(Curves.tasks(instance, scene.styles, projection)));
        List<Tracer> traced = run(scene, tasks, progress.part(0.3, 0.65));
        List<Drawing.Strokes> strokes = Linework.of(traced, projection, look, progress.part(0.65, 0.75));
        return scene.shader == null || look.fills() == null
                ? new Drawing(
                        look.decimals(), List.of(), Map.of(), List.of(), strokes, scene.styles.layerNames(), List.of())
                : new PaintedFaces(scene, scene.shader, look.fills(), traced, progress.part(0.75, 0.9))
                        .drawing(strokes, progress.part(0.9, 1));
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
                            scene.occlusion,
                            scene.fans,
                            progress,
                            (a, b, triangle) -> traceIntersection(scene, a, b, triangle, tracer))
                    .search(pairs[at], pairs[at + 1]));
        }
        return tasks;
    }

    private static void traceTriangles(DrawingScene scene, int from, int to, Tracer tracer, Progress progress) {
        FeatureEdges edges = new FeatureEdges(scene, tracer);
        Shader shader = scene.shader;
        for (int triangle = from; triangle < to; triangle++) {
            if (scene.occlusion.isHidden(triangle)) {
                continue;
            }
            tracer.setExposed(scene.occlusion.isExposed(triangle));
            edges.trace(triangle);
            if (shader != null && scene.screen.inView(triangle)) {
                shader.trace(triangle, tracer, progress);
            }
        }
    }

    private static void traceIntersection(DrawingScene scene, Vector3d a, Vector3d b, int triangle, Tracer tracer) {
        if (scene.shader != null) {
            tracer.looseBorder(a, b, null, null);
        }
        tracer.edge(
                a,
                b,
                null,
                false,
                scene.styles.of(LineKind.INTERSECTION, scene.paints.of(triangle).layer()));
    }
}
