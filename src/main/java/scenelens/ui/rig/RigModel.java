package scenelens.ui.rig;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.Rig;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Visibility;
import scenelens.ui.model.Workspace;
import scenelens.work.Progress;

/** What the open files have of rigs, and what the user chose to see of it. */
final class RigModel {
    final BooleanProperty skeleton = new SimpleBooleanProperty(true);
    final BooleanProperty jointAxes = new SimpleBooleanProperty();
    final BooleanProperty camerasAndLights = new SimpleBooleanProperty(true);
    final BooleanProperty bindPose = new SimpleBooleanProperty();
    final BooleanProperty colorsMovement = new SimpleBooleanProperty();

    /** Whether any file has a skin, a blend shape or a clip. */
    final BooleanProperty applies = new SimpleBooleanProperty();

    final BooleanProperty hasSkins = new SimpleBooleanProperty();
    final ObjectProperty<Map<Document, List<RigNode>>> nodes = new SimpleObjectProperty<>(Map.of());
    final ObservableList<Blend> blends = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable Blend> chosenBlend = new SimpleObjectProperty<>();

    private final Workspace workspace;
    private final LatestJob survey;
    private boolean following;

    private RigModel(Host host) {
        workspace = host.workspace();
        survey = host.jobs().latest("Finding joints");
        workspace.onSceneChanged(this::sceneChanged);
        workspace.onPoseChanged(this::followBindPose);
        bindPose.addListener((property, before, now) -> {
            if (!following) {
                workspace.documents().forEach(document -> bind(document, now));
            }
        });
    }

    static RigModel of(Host host) {
        return host.workspace().state(RigModel.class, () -> new RigModel(host));
    }

    void resetBlends() {
        for (Document document : workspace.documents()) {
            Moment moment = document.momentProperty().get();
            document.momentProperty().set(moment.withBlendWeights(Map.of()));
        }
    }

    private static void bind(Document document, boolean bind) {
        Moment moment = document.momentProperty().get();
        document.momentProperty().set(new Moment(moment.clip(), moment.time(), bind, moment.blendWeights()));
    }

    private void followBindPose() {
        following = true;
        bindPose.set(workspace.documents().stream()
                .anyMatch(document -> document.momentProperty().get().bind()));
        following = false;
    }

    private void sceneChanged() {
        List<Rig> rigs = workspace.documents().stream()
                .flatMap(document -> document.asset().root().rigs().stream())
                .toList();
        applies.set(rigs.stream().anyMatch(rig -> !rig.isEmpty()));
        hasSkins.set(rigs.stream().anyMatch(rig -> !rig.skins().isEmpty()));
        followBindPose();
        if (rigs.isEmpty()) {
            survey.cancel();
            show(Map.of());
            return;
        }
        Map<Document, Function<Progress, List<RigNode>>> walks = new LinkedHashMap<>();
        for (Document document : workspace.documents()) {
            Asset asset = document.asset();
            Visibility visibility = document.visibility();
            if (!asset.root().rigs().isEmpty()) {
                walks.put(document, progress -> RigNode.allOf(asset, visibility, progress));
            }
        }
        survey.submit(
                progress -> {
                    Map<Document, List<RigNode>> found = new LinkedHashMap<>();
                    walks.forEach((document, walk) -> found.put(document, walk.apply(progress)));
                    found.values().removeIf(List::isEmpty);
                    return found;
                },
                this::show);
    }

    private void show(Map<Document, List<RigNode>> found) {
        nodes.set(found);
        List<Blend> all = new ArrayList<>();
        found.forEach((document, own) -> own.forEach(
                node -> IntStream.range(0, node.rigging().blendShapes().size())
                        .forEach(index -> all.add(new Blend(document, node.rigging(), index)))));
        if (!all.equals(blends)) {
            blends.setAll(all);
            chosenBlend.set(all.isEmpty() ? null : all.get(0));
        }
    }
}
