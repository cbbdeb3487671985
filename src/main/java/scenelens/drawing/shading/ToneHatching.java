package scenelens.drawing.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector2d;
import scenelens.drawing.lines.PenRoute;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.Spline;
import scenelens.drawing.planar.Faces;
import scenelens.drawing.planar.Hatcher;
import scenelens.drawing.planar.PlaneGraph;
import scenelens.drawing.planar.Segments;
import scenelens.scene.Rgb;
import scenelens.work.Progress;

/**
 * Tone as the density of lines, for a pen plotter. Each darker step adds a pass of lines over all that is at least as
 * dark, so lines run on unbroken through the tones and none is drawn twice.
 */
public final class ToneHatching {
    /**
     * Lines over all that is at least this dark. They lie midway between those of earlier passes in their direction.
     *
     * @param spacings how many of the darkest tone's spacings lie between its lines
     * @param phase as a share of the distance between its own lines
     */
    private record Pass(double darkness, double degrees, int spacings, double phase) {}

    private static final List<Pass> PASSES = List.of(
            new Pass(0.1, -45, 4, 0),
            new Pass(0.3, -45, 4, 0.5),
            new Pass(0.48, -45, 2, 0.5),
            new Pass(0.62, 45, 2, 0),
            new Pass(0.76, 45, 2, 0.5));

    private static final double LIGHTEST_PEN = 0.4;

    private ToneHatching() {}

    /**
     * The strokes for a graph's faces.
     *
     * @param shown each face's colour in the light; 0 for one that stays blank
     * @param unlit each face's own colour
     */
    public static List<Drawing.Strokes> of(
            PlaneGraph graph,
            Faces faces,
            int[] shown,
            int[] unlit,
            Look look,
            Look.Hatching hatching,
            LineStyles styles,
            Progress progress) {
        Drawing.Ink plain = styles.of(LineKind.HATCH, styles.layer(LineKind.HATCH.title()));
        if (plain == null) {
            return List.of();
        }
        Palette pens = new Palette(
                Arrays.stream(unlit)
                        .filter(argb -> argb != 0)
                        .mapToObj(ToneHatching::components)
                        .toList(),
                hatching.pens(),
                progress);
        int[] penOfFace =
                Arrays.stream(unlit).map(argb -> pens.nearest(components(argb))).toArray();
        double[] darkness =
                Arrays.stream(shown).mapToDouble(ToneHatching::darkness).toArray();
        List<Drawing.Strokes> strokes = new ArrayList<>();
        for (int i = 0; i < pens.size(); i++) {
            int pen = i;
            List<Spline> lines = new ArrayList<>();
            for (Pass pass : PASSES) {
                progress.checkCancelled();
                Segments hatch = Hatcher.hatch(
                        borders(graph, faces, face -> penOfFace[face] == pen && darkness[face] >= pass.darkness),
                        Math.toRadians(pass.degrees),
                        pass.spacings * hatching.spacing() * look.steps(),
                        pass.phase);
                double[] ends = hatch.ends;
                for (int at = 0; at < 4 * hatch.count(); at += 4) {
                    if (Vector2d.distance(ends[at], ends[at + 1], ends[at + 2], ends[at + 3])
                            >= Math.max(1, look.cleaning().shortest() * look.steps())) {
                        lines.add(Spline.through(Arrays.stream(ends, at, at + 4)
                                .mapToInt(end -> (int) Math.round(end))
                                .toArray()));
                    }
                }
            }
            int argb = penColor(pens.color(pen));
            Drawing.Ink ink = hatching.pens() == 1
                    ? plain
                    : new Drawing.Ink(LineKind.HATCH, argb, plain.width(), styles.layer("Hatching " + (pen + 1)));
            if (!lines.isEmpty()) {
                strokes.add(new Drawing.Strokes(ink, PenRoute.of(lines)));
            }
        }
        return strokes;
    }

    private static Segments borders(PlaneGraph graph, Faces faces, IntPredicate inside) {
        Segments borders = new Segments();
        for (int half = 0; half < graph.halfCount(); half += 2) {
            if (inside.test(faces.of(half)) != inside.test(faces.of(half ^ 1))) {
                borders.add(
                        graph.x(graph.from(half)),
                        graph.y(graph.from(half)),
                        graph.x(graph.to(half)),
                        graph.y(graph.to(half)),
                        0);
            }
        }
        return borders;
    }

    /** Paper supplies the lightness, so a pale surface gets a pen of its hue that shows. */
    private static int penColor(Rgb surface) {
        double scale = Math.min(1, LIGHTEST_PEN / (1 - darkness(surface.argb())));
        return new Rgb(scale * surface.red(), scale * surface.green(), scale * surface.blue()).argb();
    }

    private static double darkness(int argb) {
        Rgb color = Rgb.of(argb);
        return (argb >>> 24) / 255.0 * (1 - (0.3 * color.red() + 0.59 * color.green() + 0.11 * color.blue()));
    }

    private static double[] components(int argb) {
        return Arrays.copyOf(Rgb.of(argb).toArray(), Palette.COMPONENTS);
    }
}
