package scenelens.export.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.sheet.Annotations;
import scenelens.drawing.sheet.Scales;
import scenelens.drawing.sheet.Sheet;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.section.Cutter;
import scenelens.geometry.section.Section;
import scenelens.geometry.section.SectionPlane;
import scenelens.geometry.spatial.Extents;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Instance;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * What goes where on the page: one view, or the views of a sheet.
 *
 * @param losses sentences on what does not fit
 */
record Composition(Page page, List<Sheet.Placed> views, Annotations annotations, List<String> losses) {
    static Composition of(List<Instance> instances, Conventions conventions, Settings settings, Progress progress) {
        SectionPlane plane = settings.find(SvgOptions.SECTION);
        Section section =
                plane == null ? null : new Cutter(instances, progress.part(0, 0.3)).cut(plane, progress.part(0.3, 0.6));
        return settings.get(SvgOptions.SHEET) == SvgOptions.SheetKind.NONE
                ? single(instances, section, conventions.upAxis(), settings, progress.part(0.6, 1))
                : sheet(instances, section, conventions, settings, progress.part(0.6, 1));
    }

    /** At a true scale, a page whose size was not given grows to hold the model. */
    private static Composition single(
            List<Instance> instances, @Nullable Section section, UpAxis axis, Settings settings, Progress progress) {
        Page page = Page.of(settings);
        PageProjection projection = page.projection(instances, section, axis, settings, progress);
        Double scale = settings.find(SvgOptions.SCALE);
        Bounds extent = scale == null ? Bounds.EMPTY : projection.extent(instances, section, new Unreported(progress));
        List<String> losses = List.of();
        if (scale != null
                && !extent.isEmpty()
                && (Math.min(extent.minX(), extent.minY()) < -0.5
                        || extent.maxX() > page.width() + 0.5
                        || extent.maxY() > page.height() + 0.5)) {
            Vector3d size = extent.size();
            double border = 2 * settings.get(SvgOptions.MARGIN);
            if (!SvgOptions.isOnPaper(settings)
                    && !settings.has(SvgOptions.SIZE)
                    && Math.max(size.x, size.y) + border < PageSize.LARGEST) {
                PageSize grown = new PageSize(Math.ceil(size.x + border + 1), Math.ceil(size.y + border + 1));
                return single(
                        instances,
                        section,
                        axis,
                        settings.with(SvgOptions.SIZE, grown).with(SvgOptions.FIT, true),
                        progress);
            }
            double fitting = scale * Math.min(page.width() / size.x, page.height() / size.y);
            losses = List.of("What lies beyond the page: at this scale the model is "
                    + Words.rough(size.x / Scales.PIXELS_PER_MILLIMETRE) + " × "
                    + Words.rough(size.y / Scales.PIXELS_PER_MILLIMETRE) + " mm. "
                    + (fitting < scale ? advice(fitting) : "Give --fit to centre it."));
        }
        return new Composition(
                page,
                List.of(new Sheet.Placed(new Sheet.View("", projection.camera(), section), projection)),
                new Annotations(),
                losses);
    }

    private static Composition sheet(
            List<Instance> instances,
            @Nullable Section section,
            Conventions conventions,
            Settings settings,
            Progress progress) {
        Page page = Page.of(settings);
        boolean firstAngle = settings.get(SvgOptions.SHEET) == SvgOptions.SheetKind.FIRST_ANGLE;
        Double scale = settings.find(SvgOptions.SCALE);
        Sheet sheet = new Sheet(
                views(instances, section, conventions.upAxis(), firstAngle, settings.get(SvgOptions.FOURTH_VIEW)),
                instances,
                new Sheet.Layout(
                        page.width(),
                        page.height(),
                        settings.get(SvgOptions.MARGIN),
                        firstAngle,
                        settings.get(SvgOptions.DIMENSIONS),
                        scale == null ? null : scale * Scales.PIXELS_PER_MILLIMETRE,
                        page.millimetres() != null,
                        conventions.metresPerUnit()),
                progress);
        double fitting = sheet.fitting() / Scales.PIXELS_PER_MILLIMETRE;
        if (scale != null && scale > fitting * (1 + 1e-9)) {
            throw new UsageException(
                    "at --scale " + Words.number(scale) + " the views do not fit on the page. " + advice(fitting));
        }
        return new Composition(page, sheet.views(), sheet.annotations(), List.of());
    }

    private static List<Sheet.View> views(
            List<Instance> instances,
            @Nullable Section section,
            UpAxis axis,
            boolean firstAngle,
            SvgOptions.FourthView fourth) {
        Bounds bounds = instances.stream().map(Extents::of).reduce(Bounds.EMPTY, Bounds::union);
        List<Sheet.View> views = new ArrayList<>();
        for (StandardView side :
                List.of(StandardView.FRONT, StandardView.TOP, firstAngle ? StandardView.LEFT : StandardView.RIGHT)) {
            views.add(new Sheet.View(
                    Words.capitalised(side.name().toLowerCase(Locale.ROOT)), around(side.camera(axis), bounds), null));
        }
        if (fourth == SvgOptions.FourthView.SECTION && section == null) {
            throw new UsageException("--fourth-view section needs a plane; give one with --section");
        } else if (section != null
                && (fourth == SvgOptions.FourthView.AUTO || fourth == SvgOptions.FourthView.SECTION)) {
            Vector3dc normal = section.plane().normal();
            double rise = normal.dot(axis.vector());
            Vector3dc up = Math.abs(rise) < 0.999
                    ? axis.vector()
                    : (rise > 0 ? StandardView.TOP : StandardView.BOTTOM)
                            .camera(axis)
                            .up();
            views.add(new Sheet.View(
                    "Section A–A",
                    around(new Camera(normal, new Vector3d(), up, Camera.DEFAULT_FOV, 0), bounds),
                    section));
        } else if (fourth != SvgOptions.FourthView.NONE) {
            views.add(new Sheet.View(
                    section == null ? "Isometric" : "Isometric, cut at A–A",
                    around(StandardView.ISOMETRIC.camera(axis), bounds),
                    section));
        }
        return views;
    }

    /** The camera's direction, without perspective, from outside the box. */
    private static Camera around(Camera side, Bounds bounds) {
        Vector3d center = bounds.isEmpty() ? new Vector3d() : bounds.center();
        double size = bounds.isEmpty() || bounds.diagonal() == 0 ? 1 : bounds.diagonal();
        return new Camera(
                center.fma(-size, side.forward(), new Vector3d()), center, side.up(), Camera.DEFAULT_FOV, size);
    }

    private static String advice(double fitting) {
        return "Take larger paper, or --scale " + Words.number(Scales.preferred(fitting)) + ".";
    }
}
