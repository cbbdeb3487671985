package scenelens.ui.model;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import scenelens.check.Policy;

/** The config file that the window follows, as {@code check --config} does. Shared through {@link Workspace#state}. */
public record ActiveConfig(@Nullable Path file, Policy policy) {
    public static final ActiveConfig NONE = new ActiveConfig(null, Policy.DEFAULT);

    private record Holder(ObjectProperty<ActiveConfig> config) {}

    public static ObjectProperty<ActiveConfig> of(Workspace workspace) {
        return workspace.state(Holder.class, () -> new Holder(new SimpleObjectProperty<>(NONE))).config;
    }
}
