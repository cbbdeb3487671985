package scenelens.ui.findings;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import scenelens.check.Policy;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;

/** Runs all rules on each open file after it is loaded and after each change, and hands the findings to its document. */
final class BackgroundChecks {
    /** From here on, checking would hold up the first picture. */
    private static final int LARGE_ROWS = 200_000;

    private final Jobs jobs;
    private final ObservableValue<ActiveConfig> config;
    private final Map<Document, LatestJob> runners = new HashMap<>();
    private final Set<Document> checked = new HashSet<>();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.DONE);

    /** {@code STOPPED} once a check was cancelled or has failed, so that only reading's findings are known. */
    enum State {
        RUNNING,
        STOPPED,
        DONE
    }

    BackgroundChecks(Jobs jobs, ObservableValue<ActiveConfig> config) {
        this.jobs = jobs;
        this.config = config;
        config.addListener(
                (property, before, now) -> List.copyOf(runners.keySet()).forEach(this::check));
    }

    ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    void add(Document document) {
        String title = "Checking " + document.name();
        boolean large =
                document.asset().arrays().stream().mapToLong(DataArray::rows).sum() > LARGE_ROWS;
        LatestJob runner = large ? jobs.latestAfterDrawing(title) : jobs.latest(title);
        runners.put(document, runner);
        runner.busyProperty().addListener((property, before, after) -> update());
        document.assetProperty().addListener((property, before, after) -> check(document));
        check(document);
    }

    void remove(Document document) {
        LatestJob runner = runners.remove(document);
        checked.remove(document);
        if (runner != null) {
            runner.cancel();
        }
        update();
    }

    /** Starts again on the files whose check was stopped. */
    void resume() {
        runners.keySet().stream()
                .filter(document -> !checked.contains(document))
                .toList()
                .forEach(this::check);
    }

    private void check(Document document) {
        LatestJob runner = runners.get(document);
        if (runner != null) {
            Asset asset = document.asset();
            Policy policy = config.getValue().policy();
            checked.remove(document);
            document.findings().setAll(policy.applied(asset.findings()));
            runner.submit(progress -> policy.check(asset, progress), findings -> {
                checked.add(document);
                document.findings().setAll(findings);
            });
            update();
        }
    }

    private void update() {
        boolean busy = runners.values().stream()
                .anyMatch(runner -> runner.busyProperty().get());
        state.set(busy ? State.RUNNING : checked.size() < runners.size() ? State.STOPPED : State.DONE);
    }
}
