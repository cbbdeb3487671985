package scenelens.export.svg;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Grouping;
import scenelens.drawing.model.LineKind;
import scenelens.export.operation.Taking;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.section.SectionPlane;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.CssColor;
import scenelens.util.Words;
import scenelens.volume.VolumeOptions;

/** Every setting of an SVG export. Lengths on the page are in pixels; on paper, 96 of them make an inch. */
public final class SvgOptions {
    /** What is drawn of the faces. */
    public enum Style {
        SHADED,
        FLAT,
        WIREFRAME,
        LINES,
        HATCHED;

        boolean isLit() {
            return this == SHADED || this == HATCHED;
        }

        boolean fills() {
            return this == SHADED || this == FLAT;
        }
    }

    /** How light falls on a face. */
    public enum Shading {
        SMOOTH,
        FACETED
    }

    /** The lines that go over fills. */
    public enum Overlay {
        AUTO,
        NONE,
        LINES,
        WIREFRAME
    }

    /** What becomes of lines that a surface covers. */
    public enum HiddenLines {
        NONE,
        DASHED
    }

    /** Whether there are several views, and how they lie. */
    public enum SheetKind {
        NONE,
        FIRST_ANGLE,
        THIRD_ANGLE
    }

    /** What fills a sheet's free corner. */
    public enum FourthView {
        AUTO,
        ISOMETRIC,
        SECTION,
        NONE
    }

    /** The two settings of one kind of line. */
    public record Pen(LineKind kind, Option<Double> width, Option<CssColor> color) {}

    public static final Option<StandardView> VIEW =
            Option.choice("view", "View", "The side to look from when there is no --eye.", StandardView.THREE_QUARTER);
    public static final Option<Boolean> PARALLEL =
            Option.flag("parallel", "Orthographic", "Draws without perspective, at whatever height frames the scene.");
    public static final Option<Boolean> FIT =
            Option.flag("fit", "Fit to page", "Fits the drawing to the page even though a camera is given.");

    public static final Option<Style> STYLE = Option.choice(
            "style",
            "Style",
            "Lit colours, unlit colours, every polygon edge, outlines, or outlines with tone as hatching.",
            Style.SHADED);
    public static final Option<Shading> SHADING = Option.choice(
            "shading", "Shading", "Bands of tone that cross the faces, or one tone for each face.", Shading.SMOOTH);
    public static final Option<Integer> BANDS =
            Option.integer("bands", "Tone bands", "The number of tones in smooth shading.", 2, 64, 16);
    public static final Option<Vector3dc> LIGHT = Option.vector(
            "light",
            "Light",
            "The direction to the light: right, up and towards the viewer.",
            new Vector3d(-0.25, 0.7, 0.65));
    public static final Option<Double> AMBIENT = Option.number(
            "ambient", "Ambient light", "The brightness of the darkest tone; 1 leaves colours unlit.", 0, 1, 0.3);
    public static final Option<CssColor> FILL =
            color("fill", "Fill", "One colour for all faces, instead of their own.", null);
    public static final Option<Integer> PALETTE = Option.integer(
            "palette", "Palette", "The number of colours that textures and vertex colours are reduced to.", 2, 256, 16);
    public static final Option<Double> DETAIL = Option.number(
            "detail", "Texture detail", "The distance in pixels at which textures are sampled.", 0.5, 100, 2.0);
    public static final Option<Boolean> OPAQUE =
            Option.flag("opaque", "Opaque", "Draws translucent materials as solid.");

    public static final Option<Overlay> OVERLAY = Option.choice(
            "overlay",
            "Lines over fills",
            "The lines on top of a filled style; auto draws outlines once a line setting is given.",
            Overlay.AUTO);
    public static final Option<Double> STROKE_WIDTH = Option.number(
            "stroke-width", "Line width", "The width of lines in pixels; 0 draws no strokes.", 0, 1000, 1.0);
    public static final Option<CssColor> STROKE =
            color("stroke", "Line colour", "The colour of lines.", CssColor.BLACK);
    public static final Option<Double> CREASE_ANGLE = Option.number(
            "crease-angle", "Crease angle", "Faces that meet at more degrees than this form a crease.", 0, 180, 40.0);
    public static final Option<HiddenLines> HIDDEN_LINES = Option.choice(
            "hidden-lines", "Hidden lines", "Leaves out covered lines, or dashes them.", HiddenLines.NONE);
    public static final Option<Double> DASH =
            Option.number("dash", "Dash length", "The length of a hidden line's dashes in pixels.", 0.1, 1000, 4.0);

    public static final Option<Boolean> TANGENT_EDGES = Option.flag(
            "tangent-edges", "Tangent edges", "Draws where a machined part's faces meet smoothly, as at fillets.");
    public static final Option<Double> MIN_LENGTH = Option.number(
            "min-length",
            "Shortest line",
            "Drops loose strokes below this many pixels, and creases below three times as many.",
            0,
            1000,
            1.5);
    public static final Option<Double> BRIDGE = Option.number(
            "bridge",
            "Bridge cracks",
            "Open borders within this many pixels of each other count as joined.",
            0,
            100,
            0.3);
    public static final Option<Double> HATCH_SPACING = Option.number(
            "hatch-spacing",
            "Hatch spacing",
            "The pixels between lines of hatching: 6 on cut faces, and 2 in the darkest tone.",
            0.5,
            1000,
            null);
    public static final Option<Integer> HATCH_PENS = Option.integer(
            "hatch-pens",
            "Pens",
            "The number of colours that the hatched style draws with, each in a layer of its own.",
            1,
            16,
            1);

    public static final Option<SectionPlane> SECTION = new Option<>(
            "section",
            "Section plane",
            "Cuts at the plane through P, and removes the side that N points to.",
            new PlaneSyntax(),
            null);
    public static final Option<CssColor> SECTION_FILL = color(
            "section-fill",
            "Cut faces",
            "Fills the cut faces of solids with this colour, instead of hatching them.",
            null);
    public static final Option<Double> EXPLODE = Option.number(
            "explode",
            "Explode",
            "Moves each part away from the middle by this many times its distance from it.",
            0,
            100,
            0.0);
    public static final Option<SheetKind> SHEET = Option.choice(
            "sheet",
            "Sheet",
            "Front, top and side views on one page at one scale, with a fourth view.",
            SheetKind.NONE);
    public static final Option<FourthView> FOURTH_VIEW = Option.choice(
            "fourth-view",
            "Fourth view",
            "A sheet's fourth view; auto is the section if there is one, or else isometric.",
            FourthView.AUTO);
    public static final Option<Boolean> DIMENSIONS =
            Option.flag("dimensions", "Dimensions", "Gives a sheet the overall width, height and depth.");
    public static final Option<Boolean> POLYLINES = Option.flag(
            "polylines", "Straight lines only", "Writes no arcs or Béziers, for programs that cannot read them.");

    /** Each kind's own width and colour. Polygon edges have only {@link #STROKE_WIDTH} and {@link #STROKE}. */
    public static final List<Pen> PENS = List.of(
            pen(LineKind.SILHOUETTE, "Silhouette", "silhouettes"),
            pen(LineKind.BORDER, "Border", "open borders"),
            pen(LineKind.CREASE, "Crease", "creases"),
            pen(LineKind.MATERIAL, "Material border", "borders between materials"),
            pen(LineKind.INTERSECTION, "Intersection", "curves where surfaces cross"),
            pen(LineKind.TANGENT, "Tangent edge", "tangent edges"),
            pen(LineKind.CUT, "Cut line", "a section's cut lines"),
            pen(LineKind.HATCH, "Hatching", "hatching"),
            pen(LineKind.HIDDEN, "Hidden line", "hidden lines"),
            pen(LineKind.CURVE, "Curve", "line primitives and hair"),
            pen(LineKind.POINT, "Point", "point primitives"));

    public static final Option<PageSize> SIZE = new Option<>(
            "size", "Size", "The page in pixels; the viewBox is 0 0 W H.", PageSize.TYPE, new PageSize(800, 600));
    public static final Option<Paper> PAPER =
            Option.choice("paper", "Paper", "A sheet in millimetres, instead of --size.", Paper.NONE);
    public static final Option<PageSize> PAPER_SIZE = new Option<>(
            "paper-size", "Paper size", "Custom paper in millimetres.", PageSize.TYPE, new PageSize(300, 200));
    public static final Option<Boolean> LANDSCAPE =
            Option.flag("landscape", "Landscape", "Turns the paper on its side.");
    public static final Option<Double> SCALE = Option.number(
            "scale",
            "True scale",
            "Millimetres on the page for one scene unit. Draws without perspective.",
            1e-30,
            1e30,
            null);
    public static final Option<Double> MARGIN = Option.number(
            "margin", "Margin", "The border in pixels that is kept when the scene is framed.", 0, 50_000, 15.0);
    public static final Option<CssColor> BACKGROUND =
            color("background", "Background", "A CSS colour behind the drawing.", CssColor.TRANSPARENT);

    public static final Option<Double> TOLERANCE = Option.number(
            "tolerance", "Tolerance", "How many pixels an outline may move to make the file smaller.", 0.02, 10, 0.25);
    public static final Option<Grouping> LAYERS =
            Option.choice("layers", "Layers", "Inkscape layers by shape, material or kind of line.", Grouping.NONE);
    public static final Option<String> TITLE =
            Option.text("title", "Title", "The document's title; the file's name by default.", null);
    public static final Option<Boolean> INLINE =
            Option.flag("inline", "Inline", "Writes an element to paste into HTML, with ids of its own.");

    public static final List<Option<?>> CONTENT_GROUP = Taking.OPTIONS;
    public static final List<Option<?>> CAMERA_GROUP =
            joined(List.of(List.of(VIEW, PARALLEL), CameraOptions.ALL, List.of(FIT)));
    public static final List<Option<?>> STYLE_GROUP =
            List.of(STYLE, SHADING, BANDS, LIGHT, AMBIENT, FILL, PALETTE, DETAIL, OPAQUE);
    public static final List<Option<?>> SECTION_GROUP = List.of(SECTION, SECTION_FILL, EXPLODE);
    public static final List<Option<?>> SHEET_GROUP = List.of(SHEET, FOURTH_VIEW, DIMENSIONS);
    public static final List<Option<?>> LINES_GROUP = List.of(
            OVERLAY, STROKE_WIDTH, STROKE, CREASE_ANGLE, TANGENT_EDGES, HIDDEN_LINES, DASH, HATCH_SPACING, HATCH_PENS);
    public static final List<Option<?>> CLEANING_GROUP = List.of(MIN_LENGTH, BRIDGE);
    public static final List<Option<?>> PENS_GROUP = PENS.stream()
            .flatMap(pen -> Stream.<Option<?>>of(pen.width(), pen.color()))
            .toList();
    public static final List<Option<?>> PAGE_GROUP =
            List.of(PAPER, SIZE, PAPER_SIZE, LANDSCAPE, SCALE, MARGIN, BACKGROUND);
    public static final List<Option<?>> FILE_GROUP = List.of(TITLE, LAYERS, TOLERANCE, POLYLINES, INLINE);
    public static final List<Option<?>> ALL = joined(List.of(
            CONTENT_GROUP,
            SECTION_GROUP,
            SHEET_GROUP,
            CAMERA_GROUP,
            STYLE_GROUP,
            LINES_GROUP,
            CLEANING_GROUP,
            PENS_GROUP,
            PAGE_GROUP,
            FILE_GROUP,
            VolumeOptions.DRAWING));

    private SvgOptions() {}

    /** Whether the option makes a difference under the other settings, so that a form can hide the rest. */
    public static boolean applies(Option<?> option, Settings settings) {
        return Relevance.of(option).test(settings);
    }

    /** The lines that the faces get; never {@code AUTO}. */
    static Overlay lines(Settings settings) {
        Style style = settings.get(STYLE);
        if (!style.fills()) {
            return style == Style.WIREFRAME ? Overlay.WIREFRAME : Overlay.LINES;
        } else if (settings.get(OVERLAY) != Overlay.AUTO) {
            return settings.get(OVERLAY);
        }
        boolean asked = settings.has(STROKE_WIDTH)
                || settings.has(STROKE)
                || settings.get(HIDDEN_LINES) == HiddenLines.DASHED
                || settings.get(TANGENT_EDGES)
                || PENS_GROUP.stream().filter(settings::has).anyMatch(SvgOptions::isOutlinePen);
        return asked ? Overlay.LINES : Overlay.NONE;
    }

    /** In words, and in millimetres on paper. */
    public static String pageSize(Settings settings) {
        Page page = Page.of(settings);
        PageSize paper = page.millimetres();
        return paper == null
                ? Math.round(page.width()) + " × " + Math.round(page.height()) + " px"
                : Words.exact(paper.width()) + " × " + Words.exact(paper.height()) + " mm";
    }

    /** Whether the page has a size in millimetres. */
    public static boolean isOnPaper(Settings settings) {
        return paper(settings) != Paper.NONE;
    }

    static Paper paper(Settings settings) {
        return settings.has(PAPER_SIZE) && !settings.has(PAPER) ? Paper.CUSTOM : settings.get(PAPER);
    }

    private static boolean isOutlinePen(Option<?> option) {
        return PENS.stream()
                .anyMatch(pen -> pen.kind().isOutline() && (option.equals(pen.width()) || option.equals(pen.color())));
    }

    private static Pen pen(LineKind kind, String label, String plural) {
        String name = kind.name().toLowerCase(Locale.ROOT);
        return new Pen(
                kind,
                Option.number(
                        name + "-width",
                        label + " width",
                        "The width of " + plural + "; 0 leaves them out.",
                        0,
                        1000,
                        null),
                color(name + "-color", label + " colour", "The colour of " + plural + ".", null));
    }

    private static Option<CssColor> color(String name, String label, String help, @Nullable CssColor fallback) {
        return new Option<>(name, label, help, CssColor.TYPE, fallback);
    }

    private static List<Option<?>> joined(List<List<? extends Option<?>>> lists) {
        return lists.stream().<Option<?>>flatMap(List::stream).toList();
    }
}
