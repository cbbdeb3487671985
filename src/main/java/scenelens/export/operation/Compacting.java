package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.optimise.Compaction;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;

/** {@code --compact}, exactly or within a tolerance. */
@AutoService(Operation.class)
public final class Compacting implements Operation {
    public static final Option<Boolean> COMPACT = Option.flag(
            "compact", "Compact arrays", "Removes duplicate and unused array entries and rebuilds the indices.");
    public static final Option<Double> TOLERANCE = Option.number(
            "compact-tolerance",
            "Position tolerance",
            "Compacts, and also merges positions that are this close.",
            0,
            Float.MAX_VALUE,
            0.0);
    public static final Option<Double> ATTRIBUTE_TOLERANCE = Option.number(
            "compact-attribute-tolerance",
            "Attribute tolerance",
            "Compacts, and also merges normals, UVs and colours that are this close.",
            0,
            1,
            0.0);

    @Override
    public Stage stage() {
        return Stage.COMPACT;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(COMPACT, TOLERANCE, ATTRIBUTE_TOLERANCE);
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        double ofPositions = context.settings().get(TOLERANCE);
        double ofOthers = context.settings().get(ATTRIBUTE_TOLERANCE);
        boolean exact = ofPositions == 0 && ofOthers == 0;
        if (exact && !context.settings().get(COMPACT)) {
            return asset;
        }
        context.progress().stage("Compacting arrays");
        Asset result = Compaction.within(asset, ofPositions, ofOthers, context.progress());
        if (asset.conventions().listsCorners()) {
            // Such a file has lists for all its shapes together, and may have one that none of them uses.
            result = result.withArrays(result.meshes().stream()
                    .flatMap(mesh -> mesh.attributes().stream())
                    .map(Attribute::array)
                    .distinct()
                    .toList());
        }
        long removed = rows(asset) - rows(result);
        if (removed > 0) {
            context.note("Compaction removed " + Words.count(removed, "array entry", "array entries") + ".");
            if (!exact) {
                context.lose("Differences between values that lie within the tolerance.");
            }
        }
        return result;
    }

    private static long rows(Asset asset) {
        return asset.arrays().stream().mapToLong(DataArray::rows).sum();
    }
}
