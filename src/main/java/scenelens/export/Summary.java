package scenelens.export;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.check.Policy;
import scenelens.check.Spending;
import scenelens.check.cost.Costs;
import scenelens.format.FormatReader;
import scenelens.format.Formats;
import scenelens.format.io.ReadContext;
import scenelens.geometry.hair.HairTotals;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.Rig;
import scenelens.scene.shape.Hair;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * What {@code info} reports of a file.
 *
 * @param hair null where there are no strands, or the details have them
 * @param details the format's own section, as plain data
 */
public record Summary(
        Asset asset,
        FormatReader reader,
        Totals totals,
        Costs costs,
        List<Spending> spending,
        @Nullable HairTotals hair,
        Map<String, Object> details) {
    public static Summary read(ReadContext context, Settings settings, Policy policy) throws IOException {
        Asset asset = Formats.read(context);
        FormatReader reader = Formats.readerFor(context.file());
        Progress progress = context.progress().part(1, 1);
        Asset posed = Pose.posed(asset, Moment.of(settings, asset));
        boolean hasHair = !reader.describesStrands() && posed.shapes().stream().anyMatch(Hair.class::isInstance);
        Parallel.Both<Totals, Costs> measured =
                Parallel.both(() -> Totals.of(posed, progress), () -> Costs.of(asset, progress));
        Totals totals = measured.first();
        Costs costs = measured.second();
        return new Summary(
                asset,
                reader,
                totals,
                costs,
                policy.spending(asset, totals.triangles(), costs, progress),
                hasHair ? HairTotals.of(posed) : null,
                reader.describe(asset, progress));
    }

    /** The numbers of joints, blend shapes and clips; null in a format that has no rigs. */
    public @Nullable Map<String, Object> rig() {
        Rig rig = asset.root().rig();
        if (rig == null) {
            return null;
        }
        Map<String, Object> counts = new LinkedHashMap<>();
        counts.put("joints", rig.joints().size());
        counts.put("blendShapes", rig.blendShapes());
        counts.put("clips", rig.clips().size());
        return counts;
    }
}
