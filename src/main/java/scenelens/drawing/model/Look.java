package scenelens.drawing.model;

import java.util.Map;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * How a scene is drawn.
 *
 * @param fills null to fill nothing
 * @param pens the kinds of line that are drawn
 * @param opaque whether translucent materials count as solid
 * @param tolerance how many pixels an outline may move
 */
public record Look(
        @Nullable Fills fills,
        Map<LineKind, Pen> pens,
        double creaseDegrees,
        boolean opaque,
        double tolerance,
        Grouping grouping,
        Cleaning cleaning,
        CutFaces cutFaces) {
    /**
     * How lines are tidied. Lengths are in pixels.
     *
     * @param shortest loose strokes below this length are dropped
     * @param crack open borders that run this close to each other count as joined
     * @param curves whether outlines may be arcs and Béziers
     */
    public record Cleaning(double shortest, double crack, boolean curves) {}

    /**
     * How a section shows the solids that it cuts.
     *
     * @param argb their colour; null to hatch them
     * @param spacing between the lines of hatching, in pixels
     */
    public record CutFaces(@Nullable Integer argb, double spacing) {}

    /** What is made of the faces' colours. */
    public sealed interface Medium {}

    /** Filled regions: all of them, or only a section's cut faces. */
    public record Paint(boolean onlyCutFaces) implements Medium {}

    /**
     * Lines that are denser where it is darker.
     *
     * @param spacing between the lines of the darkest tone, in pixels
     * @param pens how many colours the surfaces are reduced to; with one, all is drawn in the hatching's own colour
     */
    public record Hatching(double spacing, int pens) implements Medium {}

    /**
     * How faces are coloured.
     *
     * @param light null for the materials' base colours, unlit
     * @param paletteSize the number of colours that textures and vertex colours are reduced to
     * @param detail the distance in pixels at which they are sampled
     * @param background {@code 0xAARRGGBB}; translucent faces are mixed with it if it is opaque
     */
    public record Fills(
            @Nullable Light light, FaceColors colors, int paletteSize, double detail, int background, Medium medium) {}

    /**
     * A distant light.
     *
     * @param direction towards the light: right, up and towards the viewer
     * @param ambient the brightness of the darkest of the {@code tones}
     * @param smooth whether tones run across faces
     */
    public record Light(Vector3dc direction, double ambient, int tones, boolean smooth) {
        /** From 0 to 1, for a tone from 0 up. */
        public double brightness(int tone) {
            return ambient + (1 - ambient) * tone / (tones - 1);
        }
    }

    /**
     * How a kind of line is drawn.
     *
     * @param argb null for the colour of the line primitive, point or hair itself
     * @param exactWidth false to let hair be as wide as it is
     */
    public record Pen(double width, @Nullable Integer argb, boolean exactWidth) {}

    public boolean isLit() {
        return fills != null && fills.light() != null;
    }

    /** The digits after the point that coordinates keep: rounding takes up at most a good third of the tolerance. */
    public int decimals() {
        return Math.max(1, (int) Math.ceil(-Math.log10(tolerance / 2) - 1e-9));
    }

    /** Grid steps in a pixel. */
    public double steps() {
        return Math.pow(10, decimals());
    }

    /** In grid steps, how far simplifying may move a rounded outline. */
    public double slack() {
        return tolerance * steps() - Math.sqrt(0.5);
    }

    public double creaseCosine() {
        // Rounding must not turn the diagonals of a flat surface into creases at an angle of 0.
        return Math.cos(Math.toRadians(Math.max(0.01, creaseDegrees)));
    }
}
