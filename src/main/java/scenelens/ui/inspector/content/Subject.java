package scenelens.ui.inspector.content;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** What the properties and tables show: the selection, or else the current file. Safe on any thread. */
public record Subject(Document document, Asset asset, Reference reference) {
    /** Follows the workspace; null while no file is open. */
    public static ObservableValue<@Nullable Subject> following(Workspace workspace) {
        ObjectProperty<@Nullable Subject> subject = new SimpleObjectProperty<>();
        Runnable update = () -> {
            Selection selection = workspace.selection();
            Document document = selection == null ? workspace.current() : selection.document();
            subject.set(
                    document == null
                            ? null
                            : new Subject(
                                    document,
                                    document.asset(),
                                    selection == null ? new Reference.ToFile() : selection.reference()));
        };
        workspace.selectionProperty().addListener((property, before, now) -> update.run());
        workspace.onSceneChanged(update);
        return subject;
    }

    /** Assets are compared by identity, since a reload that changed only a texture's pixels gives an equal one. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Subject that
                && document == that.document
                && asset == that.asset
                && reference.equals(that.reference);
    }

    @Override
    public int hashCode() {
        return reference.hashCode();
    }
}
