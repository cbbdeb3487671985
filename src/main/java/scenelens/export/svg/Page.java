package scenelens.export.svg;

import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.sheet.Scales;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.section.Section;
import scenelens.geometry.spatial.Extents;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Instance;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * The sheet that is drawn on.
 *
 * @param width in pixels
 * @param millimetres null for a page that is measured in pixels
 */
record Page(double width, double height, @Nullable PageSize millimetres) {

    static Page of(Settings settings) {
        Paper paper = SvgOptions.paper(settings);
        if (paper == Paper.NONE) {
            PageSize size = settings.get(SvgOptions.SIZE);
            return new Page(size.width(), size.height(), null);
        }
        PageSize size = paper == Paper.CUSTOM
                ? settings.get(SvgOptions.PAPER_SIZE)
                : paper.millimetres(settings.get(SvgOptions.LANDSCAPE));
        return new Page(
                size.width() * Scales.PIXELS_PER_MILLIMETRE, size.height() * Scales.PIXELS_PER_MILLIMETRE, size);
    }

    /** Places the camera. Unless the settings fix the picture, the instances are fitted within the margin. */
    PageProjection projection(
            List<Instance> instances, @Nullable Section section, UpAxis axis, Settings settings, Progress progress) {
        Bounds bounds = Parallel.map(instances.size(), progress, i -> Extents.of(instances.get(i))).stream()
                .reduce(Bounds.EMPTY, Bounds::union);
        PageProjection projection = PageProjection.of(camera(bounds, axis, settings), width, height);
        boolean placed = settings.has(CameraOptions.EYE) || settings.has(CameraOptions.TARGET);
        Bounds extent = placed && !settings.get(SvgOptions.FIT)
                ? Bounds.EMPTY
                : projection.extent(instances, section, new Unreported(progress));
        if (extent.isEmpty()) {
            return projection;
        }
        double zoom = 1;
        if (!settings.has(SvgOptions.SCALE) && (settings.get(SvgOptions.FIT) || !settings.has(CameraOptions.ORTHO))) {
            double margin = settings.get(SvgOptions.MARGIN);
            if (2 * margin >= Math.min(width, height)) {
                throw new UsageException("--margin " + Words.number(margin) + " leaves no room on a page of "
                        + Words.number(width) + "x" + Words.number(height) + " pixels");
            }
            zoom = Math.min((width - 2 * margin) / extent.size().x, (height - 2 * margin) / extent.size().y);
        }
        return projection.zoomed(zoom < 1e9 ? zoom : 1, extent.center().x, extent.center().y);
    }

    private Camera camera(Bounds bounds, UpAxis axis, Settings settings) {
        Settings placed = settings;
        if (!settings.has(CameraOptions.EYE)) {
            Camera side = settings.get(SvgOptions.VIEW).camera(axis);
            Vector3dc up = Objects.requireNonNullElse(settings.find(CameraOptions.UP), side.up());
            Camera framed = new Camera(side.eye(), side.target(), up, settings.get(CameraOptions.FOV), 0)
                    .framing(bounds, width / height);
            Vector3dc target = Objects.requireNonNullElse(settings.find(CameraOptions.TARGET), framed.target());
            placed = settings.with(
                            CameraOptions.EYE,
                            framed.eye().sub(framed.target(), new Vector3d()).add(target))
                    .with(CameraOptions.TARGET, target)
                    .with(CameraOptions.UP, up);
        }
        Camera camera = CameraOptions.camera(placed, bounds, axis, width / height);
        Double scale = settings.find(SvgOptions.SCALE);
        boolean parallel = settings.get(SvgOptions.PARALLEL) || settings.get(SvgOptions.VIEW) == StandardView.ISOMETRIC;
        double orthoHeight = scale != null
                ? height / Scales.PIXELS_PER_MILLIMETRE / scale
                : parallel ? camera.heightAt(camera.distance()) : camera.orthoHeight();
        return new Camera(camera.eye(), camera.target(), camera.up(), camera.fovDegrees(), orthoHeight);
    }
}
