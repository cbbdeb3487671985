package scenelens.ui.rig;

import com.google.auto.service.AutoService;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;

/** Adds the Rig tab, which is there while an open file has a skin, a blend shape or a clip, and the commands for rigs. */
@AutoService(Feature.class)
public final class RigFeature implements Feature {
    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        RigModel model = RigModel.of(host);
        CameraView view = new CameraView(workspace);
        Command look = Command.action(
                        "look-through-camera", "Look Through Camera", () -> view.look(workspace.selection()))
                .icon(MaterialDesignV.VIDEO_OUTLINE)
                .disabledWhen(Bindings.createBooleanBinding(
                        () -> CameraView.cameraNode(workspace.selection()) == null, workspace.selectionProperty()));
        host.addStylesheet("rig");
        host.addSubmenu(
                Host.Place.VIEW,
                "Rig",
                Command.toggle("rig-skeleton", "Skeleton", model.skeleton).disabledWhen(model.hasSkins.not()),
                Command.toggle("rig-joint-axes", "Joint Axes", model.jointAxes).disabledWhen(model.hasSkins.not()),
                Command.toggle("rig-bind-pose", "Bind Pose", model.bindPose).disabledWhen(model.hasSkins.not()),
                Command.toggle("rig-cameras-and-lights", "Cameras and Lights", model.camerasAndLights),
                look);
        host.addCommands(Host.Place.TREE, look);
        BooleanProperty showing = new SimpleBooleanProperty();
        BottomTab tab =
                host.addTab(BottomTab.Slot.RIG, () -> Views.load("rig", new RigPanel(model, workspace, showing)));
        showing.bind(tab.showingProperty());
        tab.appliesProperty().bind(model.applies);
    }
}
