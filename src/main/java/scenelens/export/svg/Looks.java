package scenelens.export.svg;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3dc;
import scenelens.drawing.model.FaceColors;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Look;
import scenelens.export.svg.SvgOptions.Overlay;
import scenelens.export.svg.SvgOptions.Style;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.CssColor;

/** Works out how to draw from the settings. */
final class Looks {
    private static final int FACET_TONES = 64;
    private static final double POINT_SIZE = 3;
    private static final double CUT_SPACING = 6;
    private static final double TONE_SPACING = 2;

    private Looks() {}

    static Look of(Settings settings, FaceColors colors) {
        CssColor cutFill = settings.has(SvgOptions.SECTION) && settings.get(SvgOptions.STYLE) != Style.HATCHED
                ? settings.find(SvgOptions.SECTION_FILL)
                : null;
        return new Look(
                settings.get(SvgOptions.STYLE).fills()
                                || settings.get(SvgOptions.STYLE).isLit()
                                || cutFill != null
                        ? fills(settings, colors)
                        : null,
                pens(settings),
                settings.get(SvgOptions.CREASE_ANGLE),
                settings.get(SvgOptions.OPAQUE),
                settings.get(SvgOptions.TOLERANCE),
                settings.get(SvgOptions.LAYERS),
                new Look.Cleaning(
                        settings.get(SvgOptions.MIN_LENGTH),
                        settings.get(SvgOptions.BRIDGE),
                        !settings.get(SvgOptions.POLYLINES)),
                new Look.CutFaces(
                        cutFill == null ? null : cutFill.argb(),
                        Objects.requireNonNullElse(settings.find(SvgOptions.HATCH_SPACING), CUT_SPACING)));
    }

    private static Look.Fills fills(Settings settings, FaceColors colors) {
        CssColor fill = settings.find(SvgOptions.FILL);
        FaceColors filled = fill == null
                ? colors
                : (instance, face) -> {
                    int given = colors.argb(instance, face);
                    // Transparent black would read as "the face's own".
                    return given != FaceColors.OWN ? given : fill.alpha() == 0 ? 0x00FFFFFF : fill.argb();
                };
        boolean hatched = settings.get(SvgOptions.STYLE) == Style.HATCHED;
        return new Look.Fills(
                settings.get(SvgOptions.STYLE).isLit() ? light(settings) : null,
                filled,
                settings.get(SvgOptions.PALETTE),
                settings.get(SvgOptions.DETAIL),
                hatched ? 0 : settings.get(SvgOptions.BACKGROUND).argb(),
                hatched
                        ? new Look.Hatching(
                                Objects.requireNonNullElse(settings.find(SvgOptions.HATCH_SPACING), TONE_SPACING),
                                settings.get(SvgOptions.HATCH_PENS))
                        : new Look.Paint(!settings.get(SvgOptions.STYLE).fills()));
    }

    private static Look.Light light(Settings settings) {
        Vector3dc direction = settings.get(SvgOptions.LIGHT);
        if (direction.lengthSquared() == 0) {
            throw new UsageException("--light must have a length");
        }
        boolean smooth = settings.get(SvgOptions.SHADING) == SvgOptions.Shading.SMOOTH;
        return new Look.Light(
                direction,
                settings.get(SvgOptions.AMBIENT),
                smooth ? settings.get(SvgOptions.BANDS) : FACET_TONES,
                smooth);
    }

    private static Map<LineKind, Look.Pen> pens(Settings settings) {
        Overlay lines = SvgOptions.lines(settings);
        double width = settings.get(SvgOptions.STROKE_WIDTH);
        Map<LineKind, Look.Pen> pens = new EnumMap<>(LineKind.class);
        if (lines == Overlay.WIREFRAME && width > 0) {
            pens.put(
                    LineKind.EDGE,
                    new Look.Pen(width, settings.get(SvgOptions.STROKE).argb(), true));
        }
        for (SvgOptions.Pen pen : SvgOptions.PENS) {
            LineKind kind = pen.kind();
            boolean wanted =
                    switch (kind) {
                        case HIDDEN -> settings.get(SvgOptions.HIDDEN_LINES) == SvgOptions.HiddenLines.DASHED;
                        case TANGENT -> lines == Overlay.LINES && settings.get(SvgOptions.TANGENT_EDGES);
                        default -> !kind.isOutline() || lines == Overlay.LINES;
                    };
            double usual =
                    switch (kind) {
                        case POINT -> POINT_SIZE * width;
                        case CUT -> 1.5 * width;
                        case TANGENT, HATCH -> width / 2;
                        default -> width;
                    };
            double own = Objects.requireNonNullElse(settings.find(pen.width()), usual);
            if (wanted && own > 0) {
                boolean ownColor = (kind == LineKind.CURVE || kind == LineKind.POINT)
                        && settings.get(SvgOptions.STYLE).fills()
                        && !settings.has(pen.color())
                        && !settings.has(SvgOptions.STROKE);
                CssColor color =
                        Objects.requireNonNullElse(settings.find(pen.color()), settings.get(SvgOptions.STROKE));
                pens.put(
                        kind,
                        new Look.Pen(
                                own,
                                ownColor ? null : color.argb(),
                                settings.has(pen.width())
                                        || settings.has(SvgOptions.STROKE_WIDTH)
                                        || kind != LineKind.CURVE));
            }
        }
        return pens;
    }
}
