package scenelens.ui.rig;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.Pick;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.ViewportLayer;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** Draws and picks the skeleton, the cameras and the lights in the pose shown, and colours meshes by their weights. */
@AutoService(ViewportLayer.class)
public final class RigLayer implements ViewportLayer {
    /** The length of a camera or light, as a share of the scene's diagonal. */
    private static final double GIZMO_SHARE = 0.1;

    private final Lazy<GizmoSketch> sketch = new Lazy<>();

    /** Read off the UI thread. */
    private volatile List<Gizmo> gizmos = List.of();

    private boolean drawn;
    private double size = 1;

    @Override
    public void attach(Viewport viewport) {
        RigModel model = RigModel.of(viewport.host());
        Workspace workspace = viewport.host().workspace();
        Runnable place = () -> {
            place(viewport, model);
            draw(viewport, model);
        };
        Viewport.onChange(place, model.nodes, model.skeleton, model.camerasAndLights, viewport.sceneProperty());
        workspace.onPoseChanged(place);
        Viewport.onChange(
                () -> draw(viewport, model), viewport.viewProperty(), workspace.selectionProperty(), model.jointAxes);
        new RigColors(viewport, model);
    }

    @Override
    public @Nullable Pick pick(ShownScene scene, Ray ray, Progress progress) {
        return Gizmo.pick(gizmos, ray);
    }

    @Override
    public Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        Bounds.Builder box = new Bounds.Builder();
        for (Gizmo gizmo : gizmos) {
            if (gizmo.document() == selection.document()
                    && References.placements(selection.reference()).stream()
                            .anyMatch(one -> one instanceof Reference.ToNode node
                                    && !node.path().equals(NodePath.ROOT)
                                    && gizmo.node().path().startsWith(node.path()))) {
                box.add(gizmo.origin());
                gizmo.lines().forEach(box::add);
            }
        }
        return box.build();
    }

    private void place(Viewport viewport, RigModel model) {
        double diagonal = viewport.scene().bounds().diagonal();
        size = diagonal > 0 && !viewport.host().workspace().isMoving() ? GIZMO_SHARE * diagonal : size;
        List<Gizmo> placed = new ArrayList<>();
        model.nodes.get().forEach((document, nodes) -> nodes.stream()
                .filter(node -> node.rigging().isLocator())
                .forEach(node ->
                        placed.addAll(Gizmo.of(document, node, document.pose().pose(), size))));
        placed.removeIf(gizmo -> !(gizmo.kind() == Gizmo.Kind.JOINT ? model.skeleton : model.camerasAndLights).get());
        gizmos = placed;
    }

    private void draw(Viewport viewport, RigModel model) {
        if (drawn || !gizmos.isEmpty()) {
            drawn = !gizmos.isEmpty();
            Selection selection = viewport.host().workspace().selection();
            Set<NodeKey> chosen = selection == null
                    ? Set.of()
                    : keys(selection.asset(), selection.reference()).collect(Collectors.toSet());
            sketch.get(() -> new GizmoSketch(viewport.imageLayer()))
                    .draw(
                            gizmos,
                            gizmo -> chosen.contains(gizmo.node().rigging().key()),
                            model.jointAxes.get(),
                            viewport.view());
        }
    }

    /** The nodes that are named, or that a named track moves. */
    private static Stream<NodeKey> keys(Asset asset, Reference reference) {
        if (reference instanceof Reference.ToMany many) {
            return many.all().stream().flatMap(one -> keys(asset, one));
        }
        Reference.ToTrack track = References.track(reference);
        return track != null && References.fits(track, asset)
                ? Stream.of(References.trackIn(asset, track).node())
                : Stream.ofNullable(References.rigging(asset, reference)).map(NodeRig::key);
    }
}
