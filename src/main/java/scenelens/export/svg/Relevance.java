package scenelens.export.svg;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Option;
import scenelens.option.Settings;

/** Under which settings each option of an SVG export makes a difference. */
final class Relevance {
    private static final Map<Option<?>, Predicate<Settings>> RULES = new HashMap<>();

    static {
        Predicate<Settings> sheet = settings -> settings.get(SvgOptions.SHEET) != SvgOptions.SheetKind.NONE;
        Predicate<Settings> placed = settings -> settings.has(CameraOptions.EYE) || settings.has(CameraOptions.TARGET);
        Predicate<Settings> sized = settings -> settings.has(CameraOptions.ORTHO) || settings.has(SvgOptions.SCALE);
        Predicate<Settings> lit = settings -> settings.get(SvgOptions.STYLE).isLit();
        Predicate<Settings> filled = settings -> settings.get(SvgOptions.STYLE).fills();
        Predicate<Settings> hatched = settings -> settings.get(SvgOptions.STYLE) == SvgOptions.Style.HATCHED;
        Predicate<Settings> lined =
                filled.negate().or(settings -> settings.get(SvgOptions.OVERLAY) != SvgOptions.Overlay.NONE);
        Predicate<Settings> outlined = settings -> SvgOptions.lines(settings) == SvgOptions.Overlay.LINES;
        Predicate<Settings> dashed =
                lined.and(settings -> settings.get(SvgOptions.HIDDEN_LINES) == SvgOptions.HiddenLines.DASHED);
        Predicate<Settings> cut = settings -> settings.has(SvgOptions.SECTION);
        Predicate<Settings> hatches = hatched.or(cut.and(settings -> !settings.has(SvgOptions.SECTION_FILL)));

        SvgOptions.CAMERA_GROUP.forEach(option -> when(sheet.negate(), option));
        when(settings -> !settings.has(CameraOptions.EYE), SvgOptions.VIEW);
        when(sized.negate(), SvgOptions.PARALLEL, CameraOptions.FOV);
        when(settings -> !settings.get(SvgOptions.PARALLEL), CameraOptions.FOV);
        when(settings -> !settings.has(SvgOptions.SCALE), CameraOptions.ORTHO);
        when(placed.or(settings -> settings.has(CameraOptions.ORTHO)), SvgOptions.FIT);
        when(sheet, SvgOptions.FOURTH_VIEW, SvgOptions.DIMENSIONS);
        when(cut.and(hatched.negate()), SvgOptions.SECTION_FILL);
        when(lit, SvgOptions.SHADING, SvgOptions.LIGHT, SvgOptions.AMBIENT);
        when(lit.and(settings -> settings.get(SvgOptions.SHADING) == SvgOptions.Shading.SMOOTH), SvgOptions.BANDS);
        when(filled.or(hatched), SvgOptions.FILL);
        when(filled, SvgOptions.OVERLAY);
        when(lit.and(settings -> !settings.has(SvgOptions.FILL)), SvgOptions.PALETTE, SvgOptions.DETAIL);
        when(lit.or(outlined), SvgOptions.CREASE_ANGLE);
        when(lined, SvgOptions.HIDDEN_LINES, SvgOptions.TANGENT_EDGES);
        when(settings -> SvgOptions.lines(settings) != SvgOptions.Overlay.WIREFRAME, SvgOptions.TANGENT_EDGES);
        when(outlined, SvgOptions.BRIDGE);
        when(outlined.or(cut), SvgOptions.MIN_LENGTH);
        when(dashed, SvgOptions.DASH);
        when(hatches, SvgOptions.HATCH_SPACING);
        when(hatched, SvgOptions.HATCH_PENS);
        when(settings -> SvgOptions.paper(settings) == Paper.NONE, SvgOptions.SIZE);
        when(settings -> SvgOptions.paper(settings) == Paper.CUSTOM, SvgOptions.PAPER_SIZE);
        when(
                settings -> SvgOptions.paper(settings) != Paper.NONE && SvgOptions.paper(settings) != Paper.CUSTOM,
                SvgOptions.LANDSCAPE);
        when(
                sheet.or(settings -> !settings.has(SvgOptions.SCALE)
                        && (settings.get(SvgOptions.FIT) || !placed.or(sized).test(settings))),
                SvgOptions.MARGIN);
        for (SvgOptions.Pen pen : SvgOptions.PENS) {
            when(
                    switch (pen.kind()) {
                        case HIDDEN -> dashed;
                        case CUT -> cut;
                        case HATCH -> hatches;
                        case TANGENT -> outlined.and(settings -> settings.get(SvgOptions.TANGENT_EDGES));
                        default -> pen.kind().isOutline() ? outlined : settings -> true;
                    },
                    pen.width(),
                    pen.color());
        }
    }

    private Relevance() {}

    static Predicate<Settings> of(Option<?> option) {
        return RULES.getOrDefault(option, settings -> true);
    }

    private static void when(Predicate<Settings> condition, Option<?>... options) {
        for (Option<?> option : options) {
            RULES.merge(option, condition, Predicate::and);
        }
    }
}
