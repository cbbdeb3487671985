package scenelens.ui.model;

import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The folder whose files are listed, and whether they are still being checked. Shared through {@link Workspace#state}. */
public final class FolderRequests {
    private final ObjectProperty<@Nullable Path> folder = new SimpleObjectProperty<>();
    private final BooleanProperty busy = new SimpleBooleanProperty();

    private FolderRequests() {}

    public static FolderRequests of(Workspace workspace) {
        return workspace.state(FolderRequests.class, FolderRequests::new);
    }

    /** Checks a folder, or the same one again. */
    public void check(Path wanted) {
        folder.set(null);
        folder.set(wanted);
    }

    public ObjectProperty<@Nullable Path> folderProperty() {
        return folder;
    }

    public BooleanProperty busyProperty() {
        return busy;
    }
}
