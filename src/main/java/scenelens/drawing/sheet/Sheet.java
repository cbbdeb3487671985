package scenelens.drawing.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.section.Section;
import scenelens.geometry.section.SectionPlane;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * Front, top and side views in line with each other, and a fourth view in the corner that they leave free, on a grid
 * of two by two. In third-angle projection a view lies on the side from which it is seen; in first-angle, opposite it.
 */
public final class Sheet {
    private static final double LABEL_ROOM = 3 * Annotations.TEXT;
    private static final double DIMENSION_OFFSET = 2.5 * Annotations.TEXT;
    private static final double FOOTER = 3.5 * Annotations.TEXT;
    private static final double CUT_OVERHANG = 9;

    /** A view before it is placed. Its camera is orthographic; {@code section} is null where it shows the whole. */
    public record View(
            String title, Camera camera, @Nullable Section section) {}

    /** A view on the page. */
    public record Placed(View view, PageProjection projection) {}

    /**
     * The page and what is asked of it.
     *
     * @param scale pixels for a scene unit; null to fit the page
     * @param paper whether the page has a size in millimetres, so that a fitted scale is a preferred one
     */
    public record Layout(
            double width,
            double height,
            double margin,
            boolean firstAngle,
            boolean dimensions,
            @Nullable Double scale,
            boolean paper,
            @Nullable Double metresPerUnit) {}

    private static final int FRONT = 0;
    private static final int TOP = 1;
    private static final int SIDE = 2;

    private final Layout layout;
    private final List<Placed> placed = new ArrayList<>();
    private final Annotations annotations = new Annotations();

    /** Each view's box in scene units about its camera's axis, and on the page. */
    private final List<Bounds> extents;

    private final List<Bounds> boxes = new ArrayList<>();
    private final double fitting;
    private final double scale;

    /** {@code views} are the front, the top, the side, and perhaps a fourth. */
    public Sheet(List<View> views, List<Instance> instances, Layout layout, Progress progress) {
        this.layout = layout;
        extents = views.stream()
                .map(view -> new PageProjection(view.camera, 1, 1, 1, 0, 0)
                        .extent(instances, view.section, new Unreported(progress)))
                .map(box -> box.isEmpty() ? new Bounds(0, 0, 0, 0, 0, 0) : box)
                .toList();
        double[] widths = new double[2];
        double[] heights = new double[2];
        for (int i = 0; i < views.size(); i++) {
            widths[column(i)] = Math.max(widths[column(i)], extents.get(i).size().x);
            heights[row(i)] = Math.max(heights[row(i)], extents.get(i).size().y);
        }
        double before = Annotations.TEXT + (layout.dimensions ? DIMENSION_OFFSET + Annotations.TEXT / 2 : 0);
        double roomX = layout.width - 2 * layout.margin - 2 * (before + Annotations.TEXT);
        double roomY = layout.height - 2 * layout.margin - 2 * (before + LABEL_ROOM) - FOOTER;
        if (roomX < 20 || roomY < 20) {
            throw new UsageException(
                    "the page is too small for a sheet; give a larger --size or --paper, or a smaller --margin");
        }
        double most = Math.min(roomX / (widths[0] + widths[1]), roomY / (heights[0] + heights[1]));
        fitting = Double.isFinite(most) ? most : 1;
        scale = layout.scale != null
                ? layout.scale
                : layout.paper ? Scales.onPaper(fitting, layout.metresPerUnit) : fitting;
        double spareX = (roomX - scale * (widths[0] + widths[1])) / 3;
        double spareY = (roomY - scale * (heights[0] + heights[1])) / 3;
        for (int i = 0; i < views.size(); i++) {
            double x = layout.margin
                    + spareX
                    + before
                    + scale * widths[column(i)] / 2
                    + column(i) * (scale * widths[0] + Annotations.TEXT + spareX + before);
            double y = layout.margin
                    + spareY
                    + before
                    + scale * heights[row(i)] / 2
                    + row(i) * (scale * heights[0] + LABEL_ROOM + spareY + before);
            place(views.get(i), extents.get(i), x, y);
        }
        annotate(views);
    }

    public List<Placed> views() {
        return placed;
    }

    public Annotations annotations() {
        return annotations;
    }

    /** The most pixels for a scene unit at which all views are on the page. */
    public double fitting() {
        return fitting;
    }

    private int column(int view) {
        return view < SIDE ? 0 : 1;
    }

    private int row(int view) {
        return (view == FRONT || view == SIDE) == layout.firstAngle ? 0 : 1;
    }

    private void place(View view, Bounds extent, double x, double y) {
        Vector3d half = extent.size().mul(scale / 2);
        placed.add(new Placed(
                view,
                new PageProjection(
                        view.camera,
                        layout.width,
                        layout.height,
                        scale,
                        x - scale * extent.center().x,
                        y - scale * extent.center().y)));
        boxes.add(new Bounds(x - half.x, y - half.y, 0, x + half.x, y + half.y, 0));
        annotations.label(view.title, x, y + half.y + LABEL_ROOM - Annotations.TEXT / 2);
    }

    private void annotate(List<View> views) {
        double size = Math.max(extents.get(FRONT).diagonal(), extents.get(TOP).diagonal());
        if (layout.dimensions) {
            dimension(FRONT, false, size);
            dimension(FRONT, true, size);
            dimension(SIDE, false, size);
        }
        views.stream().map(View::section).filter(Objects::nonNull).forEach(section -> markCut(section.plane()));
        double unit = Objects.requireNonNullElse(layout.metresPerUnit, 1.0);
        double bar = Scales.preferred(layout.width / 4 / scale * unit) / unit;
        double baseline = layout.height - layout.margin - Annotations.TEXT / 3;
        annotations.scaleBar(
                layout.margin + Annotations.TEXT,
                baseline,
                bar * scale,
                Scales.length(bar, size, layout.metresPerUnit)
                        + (layout.metresPerUnit != null ? "" : bar == 1 ? " unit" : " units"));
        double x = layout.width - layout.margin - 6 * Annotations.TEXT;
        annotations.label((layout.firstAngle ? "First" : "Third") + "-angle projection", x, baseline);
        if (layout.paper || layout.scale != null) {
            annotations.label(Scales.name(scale, layout.metresPerUnit), x, baseline - 1.4 * Annotations.TEXT);
        }
    }

    private void dimension(int view, boolean upright, double size) {
        Bounds box = boxes.get(view);
        annotations.dimension(
                new Vector2d(box.minX(), box.minY()),
                upright ? new Vector2d(box.minX(), box.maxY()) : new Vector2d(box.maxX(), box.minY()),
                upright ? new Vector2d(-DIMENSION_OFFSET, 0) : new Vector2d(0, -DIMENSION_OFFSET),
                Scales.length(extents.get(view).size().get(upright ? 1 : 0), size, layout.metresPerUnit));
    }

    /** In the first view that sees the plane edge on, if one does. */
    private void markCut(SectionPlane plane) {
        for (int view : new int[] {TOP, FRONT, SIDE}) {
            PageProjection projection = placed.get(view).projection;
            SectionPlane seen = projection.toView(plane);
            if (Math.abs(seen.normal().z()) < 1e-6) {
                Vector2d sight = new Vector2d(-seen.normal().x(), -seen.normal().y());
                Vector2d along = new Vector2d(-sight.y, sight.x);
                Bounds box = boxes.get(view);
                Vector2d middle = new Vector2d(
                        projection.pageX(seen.point().x(), 1),
                        projection.pageY(seen.point().y(), 1));
                middle.fma(along.dot(new Vector2d(box.center().x, box.center().y).sub(middle)), along);
                double half = (Math.abs(along.x) * box.size().x + Math.abs(along.y) * box.size().y) / 2 + CUT_OVERHANG;
                annotations.cuttingPlane(
                        middle.fma(-half, along, new Vector2d()), middle.fma(half, along, new Vector2d()), sight, "A");
                return;
            }
        }
    }
}
