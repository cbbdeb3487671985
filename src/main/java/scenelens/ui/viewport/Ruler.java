package scenelens.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.spatial.Enclosure;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.Job;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Units;
import scenelens.work.Progress;

/** Takes the clicks of a {@link Measure}, and shows its reading. */
final class Ruler {
    private final Viewport viewport;
    private final ViewOptions options;
    private final Sketch sketch;
    private final StringProperty note;
    private final LatestJob enclosing;
    private final List<Vector3dc> points = new ArrayList<>();

    Ruler(Viewport viewport) {
        this.viewport = viewport;
        options = viewport.options();
        sketch = new Sketch(viewport);
        note = viewport.note();
        enclosing = viewport.host().jobs().latest("Measuring the volume");
        Viewport.onChange(
                this::reset,
                options.measuring,
                options.measure,
                viewport.sceneProperty(),
                viewport.sceneLagsProperty());
    }

    /** Takes the next point; after the last, it starts again. */
    void add(Pick pick) {
        Measure measure = options.measure.get();
        Units units = new Units(pick.selection().asset().conventions().metresPerUnit());
        points.add(pick.point());
        List<Vector3dc> taken = List.copyOf(points);
        if (taken.size() < measure.clicks()) {
            show(new Measure.Reading(measure.prompt(taken.size()), new Marks(List.of(), taken, List.of())));
            return;
        }
        points.clear();
        switch (measure) {
            case DISTANCE -> show(Measure.distance(taken, units));
            case ANGLE -> show(Measure.angle(taken));
            case RADIUS -> show(Measure.radius(taken, units));
            case VOLUME -> enclose(pick.selection(), units);
        }
    }

    private void enclose(Selection picked, Units units) {
        Job.Work<ShownScene> now = viewport.sceneNow();
        enclosing.submit(
                progress -> enclosure(now.run(progress), picked, progress),
                piece -> piece.map(found -> Measure.volume(found, units)).ifPresentOrElse(this::show, this::reset));
    }

    private static Optional<Enclosure> enclosure(ShownScene scene, Selection picked, Progress progress) {
        List<Instance> meshes = scene.meshes().stream()
                .filter(placed -> placed.document() == picked.document())
                .map(Placed::instance)
                .toList();
        if (!(picked.reference() instanceof Reference.ToParts part)) {
            return Optional.empty();
        }
        return meshes.stream()
                .filter(instance -> instance.path().equals(part.path()))
                .findFirst()
                .map(instance -> {
                    Mesh mesh = (Mesh) instance.shape();
                    int vertex = vertexOf(mesh, part);
                    return vertex < 0
                            ? null
                            : Enclosure.around(
                                    instance,
                                    mesh.positions()
                                            .array()
                                            .get(mesh.positions().row(vertex), new Vector3d()),
                                    meshes,
                                    progress);
                });
    }

    /** -1 for what is no part of a surface. */
    private static int vertexOf(Mesh mesh, Reference.ToParts part) {
        Elements faces = mesh.faces();
        int index = part.indices().get(0);
        return switch (part.domain()) {
            case VERTEX -> index;
            case FACE -> faces.vertex(faces.start(index));
            case PRIMITIVE, PRIMITIVE_SET ->
                faces.vertex(faces.start(faces.firstOfPrimitive(part.firstPrimitive(mesh))));
            default -> -1;
        };
    }

    private void show(Measure.Reading reading) {
        sketch.show(reading.marks());
        note.set(reading.text());
    }

    private void reset() {
        points.clear();
        enclosing.cancel();
        show(new Measure.Reading(options.measuring.get() ? options.measure.get().prompt(0) : "", Marks.NONE));
    }
}
