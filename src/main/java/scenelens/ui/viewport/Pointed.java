package scenelens.ui.viewport;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import scenelens.render.MaterialProbe;
import scenelens.ui.model.Workspace;

/** The surface under the pointer, for the panels that show it. */
public final class Pointed {
    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<@Nullable MaterialProbe> probe = new ReadOnlyObjectWrapper<>();

    private Pointed() {}

    public static Pointed of(Workspace workspace) {
        return workspace.state(Pointed.class, Pointed::new);
    }

    /** Set by a panel while it shows the probe. */
    public BooleanProperty wantedProperty() {
        return wanted;
    }

    /** Null while the pointer is not on a face, or nothing asks for it. */
    public ReadOnlyObjectProperty<@Nullable MaterialProbe> probeProperty() {
        return probe.getReadOnlyProperty();
    }

    void set(@Nullable MaterialProbe next) {
        probe.set(next);
    }
}
