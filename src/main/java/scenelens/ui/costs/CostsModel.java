package scenelens.ui.costs;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import scenelens.check.Budget;
import scenelens.check.Policy;
import scenelens.check.Spending;
import scenelens.check.cost.Breakdown;
import scenelens.check.cost.Costs;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Shape;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** The costs of the current file, worked out while the tab shows, and the figure that is broken down. */
final class CostsModel {
    private final Workspace workspace;
    private final ObservableValue<Boolean> showing;
    private final LatestJob counting;
    private final LatestJob selecting;
    private final ReadOnlyObjectWrapper<@Nullable Bill> bill = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<Budget> chosen = new SimpleObjectProperty<>(Budget.TRIANGLES);

    record Bill(Document document, Asset asset, Policy policy, Costs costs, List<Spending> spending) {}

    /** A table, and the key of the column that is sorted by. */
    record Ranking(Breakdown<?> table, String column) {}

    CostsModel(Workspace workspace, Jobs jobs, ObservableValue<Boolean> showing) {
        this.workspace = workspace;
        this.showing = showing;
        counting = jobs.latest("Adding up the costs");
        selecting = jobs.latest("Finding the placements");
        workspace.onSceneChanged(this::update);
        for (ObservableValue<?> cause : List.of(showing, workspace.currentProperty(), ActiveConfig.of(workspace))) {
            cause.addListener((property, before, now) -> update());
        }
    }

    ReadOnlyObjectProperty<@Nullable Bill> billProperty() {
        return bill.getReadOnlyProperty();
    }

    ObjectProperty<Budget> chosenProperty() {
        return chosen;
    }

    boolean isBusy() {
        return counting.busyProperty().get();
    }

    /** What makes up the chosen figure. */
    Ranking ranking() {
        return switch (chosen.get()) {
            case TRIANGLES -> new Ranking(Breakdown.SHAPES, "triangles");
            case UPLOADED_VERTICES, VERTICES -> new Ranking(Breakdown.SHAPES, "uploadedVertices");
            case DRAW_CALLS -> new Ranking(Breakdown.SHAPES, "drawCalls");
            case SHAPES -> new Ranking(Breakdown.SHAPES, "placements");
            case GEOMETRY_MEMORY -> new Ranking(Breakdown.SHAPES, "geometryBytes");
            case MATERIALS -> new Ranking(Breakdown.MATERIALS, "drawCalls");
            case TEXTURE_MEMORY -> new Ranking(Breakdown.TEXTURES, "textureBytes");
            case TEXTURE_SIDE -> new Ranking(Breakdown.TEXTURES, "width");
            case JOINTS, INFLUENCES -> new Ranking(Breakdown.SKINS, "joints");
            case CLIPS -> new Ranking(Breakdown.CLIPS, "keys");
        };
    }

    void select(Costs.Item item) {
        Bill shown = bill.get();
        if (shown != null) {
            selecting.submit(progress -> everywhere(shown.asset, item), all -> {
                if (bill.get() == shown) {
                    workspace.select(shown.document, all);
                }
            });
        }
    }

    /** A shape in all its places. */
    private static Reference everywhere(Asset asset, Costs.Item item) {
        if (item instanceof Costs.OfShape row
                && row.placements() > 1
                && row.subject() instanceof Reference.ToShape first) {
            Shape shape = asset.shape(first.path());
            return new Reference.ToMany(asset.instances().stream()
                    .filter(instance -> instance.shape() == shape)
                    .<Reference>map(instance -> new Reference.ToShape(instance.path()))
                    .toList());
        }
        return item.subject();
    }

    private void update() {
        Document document = workspace.current();
        Policy policy = ActiveConfig.of(workspace).get().policy();
        Bill known = bill.get();
        if (known != null && document != null && known.asset == document.asset() && known.policy.equals(policy)) {
            return;
        }
        bill.set(null);
        counting.cancel();
        if (document != null && showing.getValue()) {
            Asset asset = document.asset();
            counting.submit(progress -> count(document, asset, policy, progress), this::take);
        }
    }

    private static Bill count(Document document, Asset asset, Policy policy, Progress progress) {
        Costs costs = Costs.of(asset, progress);
        Progress silent = new Unreported(progress);
        List<Spending> spending =
                policy.spending(asset, Totals.of(asset, silent).triangles(), costs, silent);
        return new Bill(
                document,
                asset,
                policy,
                costs,
                spending.stream().filter(Spending::isNotable).toList());
    }

    private void take(Bill counted) {
        if (counted.spending.stream().noneMatch(spending -> spending.budget() == chosen.get())) {
            counted.spending.stream().findFirst().map(Spending::budget).ifPresent(chosen::set);
        }
        bill.set(counted);
    }
}
