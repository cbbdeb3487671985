package scenelens.ui.hair;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import scenelens.export.hair.HairColoring;
import scenelens.export.hair.HairStyle;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.ui.model.HairChoices;
import scenelens.ui.model.Placement;
import scenelens.ui.model.Workspace;

/** What the Hair tab and the picture of hair share. */
final class HairModel {
    final HairChoices choices;

    /** For the menu; null while an attribute gives the colours. */
    final ObjectProperty<@Nullable HairColoring> coloring = new SimpleObjectProperty<>(HairColoring.SHADED);

    /** The names of the open grooms' attributes. */
    final ObservableList<String> attributes = FXCollections.observableArrayList();
    /** The groom that the tab describes. */
    final ObjectProperty<@Nullable Placement> groom = new SimpleObjectProperty<>();
    /** Whether some open file has lines that could be treated as hair. */
    final BooleanProperty hasLines = new SimpleBooleanProperty();

    /** Whether there is hair or lines. Set in one step, or the tab would close while lines become hair. */
    final BooleanProperty applies = new SimpleBooleanProperty();

    /** Whether the view at rest shows all strands as thick as they are, in place of lines. */
    final BooleanProperty trueRadius = new SimpleBooleanProperty(true);

    private final Workspace workspace;
    private List<Placement> grooms = List.of();

    private HairModel(Workspace workspace) {
        this.workspace = workspace;
        choices = HairChoices.of(workspace);
        choices.settings()
                .subscribe(now -> coloring.set(now.has(HairStyle.ATTRIBUTE) ? null : now.get(HairStyle.COLOR_BY)));
        coloring.addListener((property, before, now) -> {
            if (now != null) {
                choices.colorBy(now);
            }
        });
        workspace.onSceneChanged(() -> {
            grooms = Placement.allOf(workspace, Hair.class::isInstance);
            hasLines.set(workspace.documents().stream()
                    .anyMatch(document -> document.asset().shapes().stream().anyMatch(LinesAsHair::hasLines)));
            forgetWhatIsGone();
            focus();
            applies.set(hasLines.get() || !grooms.isEmpty());
        });
        workspace.selectionProperty().addListener((property, before, after) -> focus());
    }

    static HairModel of(Workspace workspace) {
        return workspace.state(HairModel.class, () -> new HairModel(workspace));
    }

    void selectStrands(int[] strands) {
        Placement shown = groom.get();
        if (shown != null && strands.length > 0) {
            workspace.select(
                    shown.document(), Reference.parts(shown.instance().path(), Reference.Domain.STRAND, strands));
        }
    }

    /** A radius suits one groom's units, and an attribute belongs to its file. */
    private void forgetWhatIsGone() {
        List<String> names = HairStyle.attributesOf(
                grooms.stream().map(placed -> placed.instance().shape()));
        String attribute = choices.settings().get().find(HairStyle.ATTRIBUTE);
        if (grooms.isEmpty()) {
            choices.reset();
        } else if (attribute != null && !names.contains(attribute)) {
            choices.colorBy(HairColoring.SHADED);
        }
        if (!names.equals(attributes)) {
            attributes.setAll(names);
        }
    }

    private void focus() {
        Placement next = Placement.inFocus(grooms, workspace.selection(), groom.get());
        if (!Objects.equals(next, groom.get())) {
            groom.set(next);
        }
    }
}
