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

/** Works out how to draw from the settings. */
final class Looks {
    private static final int FACET_TONES = 64;
    private static final double POINT_SIZE = 3;

    private Looks() {}

    static Look of(Settings settings, FaceColors colors) {
        return new Look(
                settings.get(SvgOptions.STYLE).fills() ? fills(settings, colors) : null,
                pens(settings),
                settings.get(SvgOptions.CREASE_ANGLE),
                settings.get(SvgOptions.OPAQUE),
                settings.get(SvgOptions.TOLERANCE),
                settings.get(SvgOptions.LAYERS));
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
        return new Look.Fills(
                settings.get(SvgOptions.STYLE) == Style.SHADED ? light(settings) : null,
                filled,
                settings.get(SvgOptions.PALETTE),
                settings.get(SvgOptions.DETAIL),
                settings.get(SvgOptions.BACKGROUND).argb());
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
            boolean wanted = kind == LineKind.HIDDEN
                    ? settings.get(SvgOptions.HIDDEN_LINES) == SvgOptions.HiddenLines.DASHED
                    : !kind.isOutline() || lines == Overlay.LINES;
            double own = Objects.requireNonNullElse(
                    settings.find(pen.width()), kind == LineKind.POINT ? POINT_SIZE * width : width);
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
                                settings.has(pen.width()) || settings.has(SvgOptions.STROKE_WIDTH)));
            }
        }
        return pens;
    }
}
