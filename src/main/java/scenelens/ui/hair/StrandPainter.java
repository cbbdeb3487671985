package scenelens.ui.hair;

import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.export.hair.HairStyle;
import scenelens.export.hair.StrandColors;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.hair.Strands;
import scenelens.render.StrandPicture;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.StrandAttribute;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Texture;
import scenelens.util.Hashing;
import scenelens.volume.SmokeShadow;
import scenelens.work.Progress;

/** Draws the strands of one placed groom as lines. JavaFX cannot light a line, so light is painted on. For one thread. */
final class StrandPainter {
    private static final Texture RAMP_TEXTURE = Texture.sampled(StrandColors.RAMP::argb);

    /** A strand with more segments than this is drawn through fewer of its vertices. */
    private static final int MOST_SEGMENTS = 4096;

    private final int[] strands;
    /** Those strands alone, as polylines. */
    private final Hair hair;
    /** Each point's place on the ramp, where that gives the colours. */
    private final @Nullable DataArray places;

    private final Matrix4dc world;
    private final boolean shaded;
    private final int base;
    private final Texture shades;
    private final Vector3dc toLight;
    private final Vector3dc center;
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d tangent = new Vector3d();
    private final Vector3d outward = new Vector3d();

    /**
     * Prepares some strands of a groom.
     *
     * @param strands in ascending order
     * @param shadesByColor shared by all grooms of a picture, so that those of one colour share their batches
     */
    StrandPainter(
            Placed placed,
            int[] strands,
            int steps,
            HairStyle style,
            boolean shaded,
            Map<Integer, Texture> shadesByColor) {
        Instance instance = placed.instance();
        Hair whole = style.of(instance);
        this.strands = strands;
        this.shaded = shaded;
        hair = Splines.inSteps(
                Strands.select(
                        whole.withAttributes(places(instance, style.colors().scale())), strands),
                steps);
        places = hair.attributes().isEmpty() ? null : hair.attributes().get(0).array();
        world = instance.world();
        base = HairLook.color(instance.material(-1)).argb();
        shades = shadesByColor.computeIfAbsent(base, color -> Texture.sampled(light -> shade(color, light)));
        toLight = SmokeShadow.toLight(instance.asset().upAxis(), 0);
        center = placed.bounds().center();
    }

    /** As an attribute, so that it follows the points; none without a ramp. */
    private static List<StrandAttribute> places(Instance groom, StrandColors.@Nullable Scale scale) {
        StrandColors.Measure measure = scale == null ? null : scale.measures().apply(groom);
        if (scale == null || measure == null) {
            return List.of();
        }
        Hair hair = (Hair) groom.shape();
        float[] places = new float[hair.points().rows()];
        for (int row = 0; row < places.length; row++) {
            places[row] = (float) Math.min(1, scale.range().fraction(measure.at(hair.strandAt(row), row)));
        }
        return List.of(new StrandAttribute(DataArray.of("", 1, places), false));
    }

    void draw(Batches batches, Progress progress) {
        for (int strand = 0; strand < strands.length; strand++) {
            progress.checkCancelled();
            draw(strand, batches);
        }
    }

    /** The strands with the colours that their lines have, for the still picture. */
    StrandPicture.Groom groom(Progress progress) {
        int[] colors = new int[hair.points().rows()];
        for (int strand = 0; strand < strands.length; strand++) {
            progress.checkCancelled();
            int first = hair.starts()[strand];
            int last = hair.starts()[strand + 1] - 1;
            for (int row = first; row <= last; row++) {
                if (shaded) {
                    world.transformPosition(hair.points().get(row == first ? Math.min(last, row + 1) : row - 1, from));
                    world.transformPosition(hair.points().get(row, to))
                            .sub(from, tangent)
                            .normalize();
                    colors[row] =
                            shade(colorAt(row), lightAt(to, (double) (row - first) / (last - first), tone(strand)));
                } else {
                    double place = places == null ? Double.NaN : places.get(row, 0);
                    colors[row] = Double.isNaN(place) ? colorAt(row) : StrandColors.RAMP.argb(place);
                }
            }
        }
        return StrandPicture.Groom.of(hair, world, colors);
    }

    /** From 0 to 1, and the same for a strand in every picture. */
    private double tone(int strand) {
        return (Hashing.mix(strands[strand]) >>> 11) * 0x1p-53;
    }

    private void draw(int strand, Batches batches) {
        int first = hair.starts()[strand];
        int last = hair.starts()[strand + 1] - 1;
        int step = 1 + (last - first) / MOST_SEGMENTS;
        double tone = tone(strand);
        world.transformPosition(hair.points().get(first, to));
        double light = 0;
        for (int row = first; row < last; row += step) {
            int next = Math.min(last, row + step);
            from.set(to);
            world.transformPosition(hair.points().get(next, to));
            if (shaded) {
                to.sub(from, tangent).normalize();
                double before = row == first ? lightAt(from, 0, tone) : light;
                light = lightAt(to, (double) (next - first) / (last - first), tone);
                if (hair.colors() == null) {
                    batches.rampLine(Pass.UNLIT, shades, from, before, to, light);
                } else {
                    batches.coloredLine(Pass.UNLIT, from, shade(colorAt(row), before), to, shade(colorAt(next), light));
                }
            } else if (places != null && !Double.isNaN(places.get(row, 0) + places.get(next, 0))) {
                batches.rampLine(Pass.UNLIT, RAMP_TEXTURE, from, places.get(row, 0), to, places.get(next, 0));
            } else {
                batches.coloredLine(Pass.UNLIT, from, colorAt(row), to, colorAt(next));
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
