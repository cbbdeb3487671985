package scenelens.ui.uv;

import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** The UV tab's state. Finding the faces and drawing them both run in the background, and only while it shows. */
final class UvModel {
    private final Workspace workspace;
    private final BooleanExpression showing;
    private final LatestJob finding;
    private final LatestJob drawing;
    private final LatestJob picking;
    private final ObjectProperty<@Nullable UvContent> content = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable UvPicture> picture = new SimpleObjectProperty<>();
    private final ObjectProperty<UvWindow> window = new SimpleObjectProperty<>(new UvWindow(0.5, 0.5, 1, 1, 1));
    private final ObjectProperty<UvPicture.Inks> inks = new SimpleObjectProperty<>(new UvPicture.Inks(0, 0, 0));
    /** Held here, since a binding is only weakly reachable from what it follows. */
    private final ObservableValue<Number> uvSet;

    /** Whether the user has zoomed or panned since the layout was framed. */
    private boolean moved;

    UvModel(Workspace workspace, Jobs jobs, BooleanExpression showing) {
        this.workspace = workspace;
        this.showing = showing;
        finding = jobs.latest("Finding the UVs");
        drawing = jobs.latest("Drawing the UVs");
        picking = jobs.latest("Picking a face");
        uvSet = workspace.currentProperty().flatMap(Document::uvSetProperty);
        uvSet.addListener((property, before, after) -> find(null));
        workspace.onSceneChanged(() -> find(null));
        workspace.selectionProperty().addListener((property, before, after) -> find(null));
        showing.addListener((property, before, after) -> find(null));
        window.addListener((property, before, after) -> draw());
        inks.addListener((property, before, after) -> draw());
        find(null);
    }

    ReadOnlyObjectProperty<@Nullable UvContent> contentProperty() {
        return content;
    }

    /** The last one drawn, whose window may lag behind {@link #windowProperty}. */
    ReadOnlyObjectProperty<@Nullable UvPicture> pictureProperty() {
        return picture;
    }

    ReadOnlyObjectProperty<UvWindow> windowProperty() {
        return window;
    }

    ObjectProperty<UvPicture.Inks> inksProperty() {
        return inks;
    }

    void resize(int width, int height) {
        window.set(window.get().resized(Math.max(1, width), Math.max(1, height)));
        if (!moved) {
            frameAll();
        }
    }

    void move(UnaryOperator<UvWindow> change) {
        moved = true;
        window.set(change.apply(window.get()));
    }

    void frameAll() {
        UvContent shown = content.get();
        moved = false;
        if (shown != null) {
            window.set(UvWindow.framing(
                    shown.bounds(), window.get().width(), window.get().height()));
        }
    }

    void frameSelection() {
        UvContent shown = content.get();
        Bounds marked = shown == null ? Bounds.EMPTY : shown.markedBounds();
        if (marked.isEmpty()) {
            frameAll();
        } else {
            move(old -> UvWindow.framing(marked, old.width(), old.height())
                    .zoomed(0.6, old.width() / 2.0, old.height() / 2.0));
        }
    }

    void chooseSheet(int index) {
        find(Objects.requireNonNull(content.get()).sheets().get(index).material());
    }

    void chooseSet(int unit) {
        Document document = workspace.current();
        if (document != null) {
            document.uvSetProperty().set(unit);
        }
    }

    /** Selects the face under a pixel. */
    void pick(double x, double y) {
        UvContent shown = content.get();
        Document document = workspace.current();
        if (shown == null || document == null) {
            return;
        }
        UvWindow seen = window.get();
        Reference present = selected();
        picking.submit(progress -> Optional.ofNullable(shown.sheet().pick(seen.u(x), seen.v(y), present)), hit -> {
            if (hit.isPresent() && shown.sheet().parts().get(0).placed().asset() == document.asset()) {
                workspace.select(document, hit.get());
            }
        });
    }

    /** Shows the selection's meshes: the faces of the {@code wanted} material, or else those that it suggests. */
    private void find(@Nullable Material wanted) {
        Document document = workspace.current();
        if (document == null || !showing.get()) {
            finding.cancel();
            show(null);
            return;
        }
        Asset asset = document.asset();
        Reference selected = selected();
        int unit = document.uvSetProperty().get();
        UvContent old = content.get();
        UvContent.Backdrop known = old == null ? null : old.backdrop();
        finding.submit(
                progress -> UvContent.of(asset, selected, unit, wanted, known, progress),
                found -> show(found.orElse(null)));
    }

    private @Nullable Reference selected() {
        Selection selection = workspace.selection();
        return selection == null ? null : selection.reference();
    }

    private void show(@Nullable UvContent next) {
        UvContent old = content.get();
        content.set(next);
        if (next != null
                && (!moved
                        || (old != null
                                && !old.sheet()
                                        .material()
                                        .name()
                                        .equals(next.sheet().material().name())))) {
            frameAll();
        }
        draw();
    }

    private void draw() {
        UvContent shown = content.get();
        UvWindow seen = window.get();
        UvPicture.Inks colours = inks.get();
        if (shown == null) {
            drawing.cancel();
            picture.set(null);
        } else {
            drawing.submit(progress -> UvPicture.draw(shown, seen, colours, progress), picture::set);
        }
    }
}
