package scenelens.ui.inspector.tree;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;
import scenelens.work.Progress;

/** The outline of each open file, kept in step with its asset and the filter. */
public final class TreeModel {
    private final Workspace workspace;
    private final LatestJob building;
    private final StringProperty filter = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<List<Root>> roots = new ReadOnlyObjectWrapper<>(List.of());
    private List<Asset> requested = List.of();

    /** A file's top row: the whole outline, or what {@code filter} leaves of it. */
    record Root(Document document, Outline outline, String filter, Entry entry) {}

    public TreeModel(Workspace workspace, Jobs jobs) {
        this.workspace = workspace;
        building = jobs.latest("Building the tree");
        workspace.onSceneChanged(() -> {
            if (!assets().equals(requested)) {
                rebuild();
            }
        });
        filter.addListener((property, before, now) -> rebuild());
    }

    StringProperty filterProperty() {
        return filter;
    }

    ReadOnlyObjectProperty<List<Root>> rootsProperty() {
        return roots.getReadOnlyProperty();
    }

    /** The root for the document's present asset, once it is built. */
    Optional<Root> rootOf(@Nullable Document document) {
        return roots.get().stream()
                .filter(root -> root.document() == document
                        && root.outline().asset() == root.document().asset())
                .findFirst();
    }

    public boolean isBusy() {
        return building.busyProperty().get();
    }

    private List<Asset> assets() {
        return workspace.documents().stream().map(Document::asset).toList();
    }

    private void rebuild() {
        requested = assets();
        String text = filter.get().strip();
        List<Function<Progress, Root>> builds = workspace.documents().stream()
                .map(document -> build(document, text))
                .toList();
        building.submit(
                progress -> builds.stream().map(build -> build.apply(progress)).toList(), roots::set);
    }

    private Function<Progress, Root> build(Document document, String text) {
        Asset asset = document.asset();
        Root known = rootOf(document).orElse(null);
        return progress -> {
            if (known != null && known.filter().equals(text)) {
                return known;
            }
            Outline outline = known == null ? new Outline(asset, progress) : known.outline();
            return new Root(
                    document,
                    outline,
                    text,
                    text.isEmpty() ? outline.file() : OutlineSearch.filter(outline, text, progress));
        };
    }
}
