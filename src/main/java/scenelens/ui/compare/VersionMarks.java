package scenelens.ui.compare;

import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.ShapePath;
import scenelens.ui.model.Document;
import scenelens.ui.model.Workspace;

/** What a comparison adds to one 3D view: a caption, and colours by distance. Shared through {@link Workspace#state}. */
final class VersionMarks {
    final StringProperty caption = new SimpleStringProperty("");
    final ObjectProperty<@Nullable Distances> distances = new SimpleObjectProperty<>();

    /** One version's half of a {@link Movement}. The other version lacks the {@code unpaired} shapes. */
    record Distances(Document document, Map<ShapePath, float[]> byShape, Set<ShapePath> unpaired, double farthest) {}

    static VersionMarks of(Workspace workspace) {
        return workspace.state(VersionMarks.class, VersionMarks::new);
    }
}
