package scenelens.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.Spline;
import scenelens.drawing.planar.Faces;
import scenelens.drawing.planar.InnerPoint;
import scenelens.drawing.planar.PlaneGraph;
import scenelens.drawing.planar.Regions;
import scenelens.drawing.planar.Rings;
import scenelens.drawing.planar.Segments;
import scenelens.drawing.planar.SnapRounder;
import scenelens.drawing.planar.Specks;
import scenelens.drawing.shading.PaintCaster;
import scenelens.drawing.shading.Shader;
import scenelens.drawing.shading.ToneHatching;
import scenelens.drawing.visibility.Tracer;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** The faces into which the visible borders cut the page, each with what one ray finds in it. */
final class PaintedFaces {
    /** In squares of the texture detail: the area below which a patch of ordinary contrast is a speck. */
    private static final double SPECK = 6;

    /** In square pixels: the least island of a tone. */
    private static final double TONE_SPECK = 10;

    private final DrawingScene scene;
    private final Shader shader;
    private final Look.Fills fills;
    private final PlaneGraph graph;
    private final Faces faces;
    private final long[] paints;
    private final int[] veils;
    private final int[] unlit;

    PaintedFaces(DrawingScene scene, Shader shader, Look.Fills fills, List<Tracer> traced, Progress progress) {
        this.scene = scene;
        this.shader = shader;
        this.fills = fills;
        double width = scene.viewMesh.projection.width();
        double height = scene.viewMesh.projection.height();
        Segments borders = new Segments();
        borders.expect(
                4 + traced.stream().mapToInt(tracer -> tracer.borders.count()).sum());
        borders.add(0, 0, width, 0, Segments.HARD);
        borders.add(0, 0, 0, height, Segments.HARD);
        borders.add(width, 0, width, height, Segments.HARD);
        borders.add(0, height, width, height, Segments.HARD);
        traced.forEach(tracer -> borders.addAll(tracer.borders, label -> label));
        graph = SnapRounder.round(borders, scene.look.steps(), progress.part(0, 0.4));
        faces = new Faces(graph, progress.part(0.4, 0.5));
        paints = new long[faces.count()];
        veils = new int[paints.length];
        unlit = new int[paints.length];
        Parallel.ranges(paints.length, 256, progress.part(0.5, 1), this::cast);
    }

    Drawing drawing(List<Drawing.Strokes> strokes, Progress progress) {
        Look look = scene.look;
        if (fills.medium() instanceof Look.Hatching hatching) {
            List<Drawing.Strokes> all = new ArrayList<>(strokes);
            all.addAll(ToneHatching.of(
                    graph,
                    faces,
                    Arrays.stream(paints).mapToInt(paint -> (int) paint).toArray(),
                    unlit,
                    look,
                    hatching,
                    scene.styles,
                    progress));
            return new Drawing(
                    look.decimals(), List.of(), Map.of(), List.of(), all, scene.styles.layerNames(), shader.losses());
        }
        double pixel = look.steps() * look.steps();
        if (look.isLit()) {
            Specks.merge(graph, faces, paints, SPECK * fills.detail() * fills.detail() * pixel, progress);
        }
        boolean curves = look.cleaning().curves();
        Regions regions = new Regions(graph, faces, paints, look.slack(), curves, progress.part(0, 0.5));
        int[] alphas = shader.veils();
        List<List<Spline>> contours = Rings.contours(
                graph, faces, veils, alphas.length, look.slack(), TONE_SPECK * pixel, curves, progress.part(0.5, 1));
        return new Drawing(
                look.decimals(),
                regions.regions(scene.paints::part),
                regions.covers(),
                IntStream.range(0, alphas.length)
                        .mapToObj(i -> new Drawing.Shade(alphas[i], contours.get(i)))
                        .filter(shade -> shade.alpha() > 0 && !shade.rings().isEmpty())
                        .toList(),
                strokes,
                scene.styles.layerNames(),
                shader.losses());
    }

    private void cast(int from, int to) {
        PaintCaster eye = new PaintCaster(scene.viewMesh, scene.tree, scene.paints, shader, fills.background());
        for (int face = Math.max(from, Faces.OUTSIDE + 1); face < to; face++) {
            Vector2d point = InnerPoint.of(graph, faces.halves(face)).div(scene.look.steps());
            long paint = eye.paintAt(point.x, point.y);
            if (fills.medium() instanceof Look.Paint medium) {
                paints[face] = medium.onlyCutFaces() && !eye.isCutFace() ? Regions.NOTHING : paint;
                veils[face] = eye.veils();
            } else if (!eye.isCutFace()) {
                paints[face] = paint;
                unlit[face] = eye.unlit();
            }
        }
    }
}
