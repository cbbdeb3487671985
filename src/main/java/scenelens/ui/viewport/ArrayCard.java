package scenelens.ui.viewport;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;
import scenelens.scene.finding.Severity;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mesh;
import scenelens.ui.control.RampLegend;
import scenelens.ui.control.Views;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.ArrayChoice;
import scenelens.ui.viewport.display.ArrayRamp;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Words;

/** Chooses the array that the colours show, which also follows the selection, and keeps its legend. */
final class ArrayCard {
    private final Viewport viewport;
    private final ViewOptions options;
    private final Node root;
    private final RampLegend legend = new RampLegend("array-legend");
    private final LatestJob listing;
    private final LatestJob measuring;

    /** What the command line asks for, until a scene has been searched for it. */
    private @Nullable String asked;

    @FXML
    private ComboBox<ArrayChoice> choices;

    ArrayCard(Viewport viewport) {
        this.viewport = viewport;
        options = viewport.options();
        asked = viewport.host().flags().find(ViewFlags.ARRAY);
        listing = viewport.host().jobs().latest("Listing the arrays");
        measuring = viewport.host().jobs().latest("Measuring the array");
        root = Views.load("array-card", this);
        choices.valueProperty().bindBidirectional(options.array);
        viewport.pane().addLegend(legend.root());
        Viewport.onChange(this::list, viewport.sceneProperty(), options.shading);
        Viewport.onChange(this::measure, viewport.sceneProperty(), options.shownArray);
        Viewport.onChange(this::follow, viewport.host().workspace().selectionProperty());
        viewport.host()
                .holdScreenshot(() -> !listing.busyProperty().get()
                        && !measuring.busyProperty().get());
        list();
    }

    Node root() {
        return root;
    }

    private void list() {
        ShownScene scene = viewport.scene();
        if (options.shading.get() == Shading.ARRAY && !scene.meshes().isEmpty()) {
            listing.submit(progress -> ArrayChoice.allOf(scene.meshes().stream().map(Placed::mesh)), this::offer);
        }
    }

    private void offer(List<ArrayChoice> all) {
        if (all.equals(choices.getItems())) {
            return;
        }
        String name = asked;
        asked = null;
        Optional<ArrayChoice> chosen = all.stream()
                .filter(one -> name == null
                        ? one.equals(options.array.get())
                        : one.title().equalsIgnoreCase(name) || one.label().equalsIgnoreCase(name))
                .findFirst();
        if (name != null && chosen.isEmpty()) {
            viewport.host()
                    .dialogs()
                    .notify(
                            Severity.WARNING,
                            "There is no array " + Words.quoted(name),
                            "The colours show " + Words.quoted(all.get(0).title())
                                    + ". Choose another at the top of the view.");
        }
        choices.getItems().setAll(all);
        options.array.set(chosen.orElse(all.get(0)));
    }

    private void follow() {
        Selection selection = viewport.host().workspace().selection();
        if (selection != null
                && selection.reference() instanceof Reference.ToAttribute to
                && selection.asset().shape(to.path()) instanceof Mesh mesh) {
            String label = mesh.attributes().get(to.attribute()).label();
            choices.getItems().stream()
                    .filter(one -> one.label().equals(label))
                    .findFirst()
                    .ifPresent(options.array::set);
        }
    }

    private void measure() {
        ArrayRamp ramp = viewport.arrayRamp();
        if (ramp == null) {
            measuring.cancel();
            legend.hide();
            return;
        }
        measuring.submit(
                progress -> ramp.range(),
                range -> legend.show(
                        ramp.choice().toString(),
                        ArrayRamp.RAMP,
                        Words.number(range.low()),
                        Words.number(range.high()),
                        ""));
    }
}
