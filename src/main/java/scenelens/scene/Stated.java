package scenelens.scene;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import scenelens.work.Progress;

/**
 * What a file states about one thing, beside what the model takes it to mean. A format keeps that in a type of its own,
 * which its writer can state again; to everything else it is a list to show.
 */
public interface Stated {
    Stated NONE = of(List.of());

    List<Property> properties();

    /** The artist's words for what this states and the model has no place for, such as "iridescence". */
    default List<String> beyondModel() {
        return List.of();
    }

    /** The values that an artist has added under names of their own. */
    default List<Property> customProperties() {
        return List.of();
    }

    /**
     * What this states beyond the model, resolved for a comparison. Made on each call, and may read the file.
     *
     * @param nodeLabels what to call each node of the asset, by the identity of what the node states
     */
    default List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) throws IOException {
        return List.of();
    }

    static Stated of(List<Property> properties) {
        return new Plain(List.copyOf(properties));
    }

    /** Properties that are only shown. */
    record Plain(List<Property> properties) implements Stated {}
}
