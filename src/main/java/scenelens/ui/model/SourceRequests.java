package scenelens.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import scenelens.scene.Location;

/** Asks the Source tab for a line that the selection may not lead to. Shared through {@link Workspace#state}. */
public final class SourceRequests {
    private final List<Consumer<Request>> listeners = new ArrayList<>();

    /**
     * A line to go to.
     *
     * @param location in the document's file or one of its companions, such as a material library
     * @param toFront whether the tab should also come to the front
     */
    public record Request(Document document, Location location, boolean toFront) {}

    public static SourceRequests of(Workspace workspace) {
        return workspace.state(SourceRequests.class, SourceRequests::new);
    }

    public void show(Request request) {
        listeners.forEach(listener -> listener.accept(request));
    }

    public void onRequest(Consumer<Request> listener) {
        listeners.add(listener);
    }
}
