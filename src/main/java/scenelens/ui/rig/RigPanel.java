package scenelens.ui.rig;

import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import scenelens.geometry.pose.Moment;
import scenelens.scene.reference.Reference;
import scenelens.ui.control.Views;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** The Rig tab: a slider for each blend shape, and the curves of the selected channel. */
public final class RigPanel {
    private final RigModel model;
    private final Workspace workspace;
    private final ObservableBooleanValue showing;
    private final CurvePlot plot = new CurvePlot(this::goTo);

    /** Counts the changes of pose that the tab has shown. */
    private final IntegerProperty poses = new SimpleIntegerProperty();

    @FXML
    private BorderPane root;

    @FXML
    private Node blendPane;

    @FXML
    private ListView<Blend> blends;

    @FXML
    private ToggleButton colorsMovement;

    RigPanel(RigModel model, Workspace workspace, ObservableBooleanValue showing) {
        this.model = model;
        this.workspace = workspace;
        this.showing = showing;
    }

    @FXML
    void initialize() {
        root.setCenter(plot.root());
        plot.pressedProperty().addListener(new Dragging(workspace::current));
        Views.showWhile(blendPane, Bindings.isNotEmpty(model.blends));
        blends.setItems(model.blends);
        blends.setCellFactory(list -> new BlendCell(poses));
        blends.getSelectionModel().select(model.chosenBlend.get());
        model.chosenBlend.addListener(
                (property, before, now) -> blends.getSelectionModel().select(now));
        blends.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null) {
                model.chosenBlend.set(now);
            }
        });
        colorsMovement.selectedProperty().bindBidirectional(model.colorsMovement);
        workspace.onPoseChanged(this::update);
        workspace.onSceneChanged(this::update);
        workspace.selectionProperty().addListener((property, before, now) -> update());
        showing.addListener((property, before, now) -> update());
        update();
    }

    @FXML
    void resetAll() {
        model.resetBlends();
    }

    private void update() {
        if (!showing.get()) {
            plot.clear();
            return;
        }
        poses.set(poses.get() + 1);
        Selection selection = workspace.selection();
        Reference.ToTrack track = selection == null ? null : References.track(selection.reference());
        if (selection == null || track == null || !References.fits(selection.reference(), selection.asset())) {
            plot.clear();
            return;
        }
        Moment moment = selection.document().momentProperty().get();
        plot.show(
                selection.asset(),
                track,
                selection.reference() instanceof Reference.ToKeys keys
                        ? keys.keys().values()
                        : new int[0]);
        plot.mark(moment.clip() == track.clip() && !moment.bind() ? moment.time() : null);
    }

    private void goTo(double time) {
        Selection selection = workspace.selection();
        if (selection != null && References.clipIndex(selection.reference()) >= 0) {
            ObjectProperty<Moment> moment = selection.document().momentProperty();
            moment.set(new Moment(
                    References.clipIndex(selection.reference()),
                    time,
                    false,
                    moment.get().blendWeights()));
        }
    }
}
