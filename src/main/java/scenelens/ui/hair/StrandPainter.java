package scenelens.ui.hair;

import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.Strands;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Texture;
import scenelens.util.Hashing;
import scenelens.volume.ColorRamp;
import scenelens.volume.SmokeShadow;
import scenelens.volume.ValueRange;

/** Draws the strands of one placed groom as lines. JavaFX cannot light a line, so light is painted on. For one thread. */
final class StrandPainter {
    static final ColorRamp RAMP = ColorRamp.OCEAN;

    private static final Texture RAMP_TEXTURE = Texture.ramp(
            IntStream.rangeClosed(0, 16).map(stop -> RAMP.argb(stop / 16.0)).toArray());
    private static final int HUES = 24;
    /** A strand with more segments than this is drawn through fewer of its vertices. */
    private static final int MOST_SEGMENTS = 4096;

    private final Hair hair;
    private final Matrix4dc world;
    private final HairColoring coloring;
    private final ValueRange lengths;
    private final int base;
    private final Texture shades;
    private final Vector3dc toLight;
    private final Vector3dc center;
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d tangent = new Vector3d();
    private final Vector3d outward = new Vector3d();

    /**
     * Prepares a groom.
     *
     * @param lengths what the ramp spans when strands are coloured by length
     * @param shadesByColor shared by all grooms of a picture, so that those of one colour share their batches
     */
    StrandPainter(Placed placed, HairColoring coloring, ValueRange lengths, Map<Integer, Texture> shadesByColor) {
        Instance instance = placed.instance();
        hair = (Hair) instance.shape();
        world = instance.world();
        this.coloring = coloring;
        this.lengths = lengths;
        base = HairLook.color(instance.material(-1)).argb();
        shades = shadesByColor.computeIfAbsent(
                base,
                color -> Texture.ramp(IntStream.rangeClosed(0, 16)
                        .map(stop -> shade(color, stop / 16.0))
                        .toArray()));
        toLight = SmokeShadow.toLight(instance.asset().upAxis(), 0);
        center = placed.bounds().center();
    }

    void draw(int strand, Batches batches) {
        int first = hair.starts()[strand];
        int last = hair.starts()[strand + 1] - 1;
        int step = 1 + (last - first) / MOST_SEGMENTS;
        double length = coloring == HairColoring.LENGTH ? lengths.fraction(Strands.length(hair, strand)) : 0;
        double tone = (Hashing.mix(strand) >>> 11) * 0x1p-53;
        DataArray colors = hair.colors();
        world.transformPosition(hair.points().get(first, to));
        double light = 0;
        for (int row = first; row < last; row += step) {
            int next = Math.min(last, row + step);
            from.set(to);
            world.transformPosition(hair.points().get(next, to));
            to.sub(from, tangent).normalize();
            double start = (double) (row - first) / (last - first);
            double end = (double) (next - first) / (last - first);
            switch (coloring) {
                case STRAND -> batches.line(Pass.UNLIT, Argb.distinct(strand % HUES), from, to);
                case ROOT_TO_TIP -> batches.rampLine(Pass.UNLIT, RAMP_TEXTURE, from, start, to, end);
                case LENGTH -> batches.rampLine(Pass.UNLIT, RAMP_TEXTURE, from, length, to, length);
                case DIRECTION -> {
                    int argb = new Rgb(0.5 + tangent.x / 2, 0.5 + tangent.y / 2, 0.5 + tangent.z / 2).argb();
                    batches.coloredLine(Pass.UNLIT, from, argb, to, argb);
                }
                case FILE -> batches.coloredLine(Pass.UNLIT, from, colorAt(row), to, colorAt(next));
                case SHADED -> {
                    double before = row == first ? lightAt(from, start, tone) : light;
                    light = lightAt(to, end, tone);
                    if (colors == null) {
                        batches.rampLine(Pass.UNLIT, shades, from, before, to, light);
                    } else {
                        batches.coloredLine(
                                Pass.UNLIT, from, shade(colorAt(row), before), to, shade(colorAt(next), light));
                    }
                }
            }
        }
    }

    /**
     * From 0 in the dark to 1 in a highlight. The sheen is Kajiya and Kay's ("Rendering fur with three dimensional
     * textures", 1989), seen from straight outside; the groom shades itself like a ball, and most near the roots.
     */
    private double lightAt(Vector3dc point, double along, double tone) {
        double facing = point.sub(center, outward).normalize().dot(toLight);
        double across = tangent.dot(outward.mul(1.6).add(toLight).normalize());
        double sheen = Math.pow(Math.max(0, 1 - across * across), 30);
        double open = (0.72 + 0.28 * facing) * Math.min(1, 0.7 + 2 * along);
        return orZero(open * (0.22 + 0.42 * tone + 0.4 * sheen * (0.4 + 0.6 * tone)));
    }

    /** The colour itself lies half way. */
    private static int shade(int argb, double light) {
        return light < 0.5
                ? Argb.blend(0xFF000000, argb, 0, 2 * light, 0)
                : Argb.blend(argb, Argb.WHITE, 0, light - 0.5, 0);
    }

    private int colorAt(int row) {
        DataArray colors = hair.colors();
        return colors == null ? base : HairLook.colorAt(colors, row).argb();
    }

    private static double orZero(double value) {
        return Double.isFinite(value) ? value : 0;
    }
}
