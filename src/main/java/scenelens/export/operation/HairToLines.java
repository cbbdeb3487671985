package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.format.FormatWriter;
import scenelens.format.hair.Groom;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.HairLines;
import scenelens.geometry.optimise.Compaction;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** Turns hair into line strips for the formats that hold meshes. */
@AutoService(Operation.class)
public final class HairToLines implements Operation {
    @Override
    public Stage stage() {
        return Stage.RESHAPE;
    }

    @Override
    public List<Option<?>> options() {
        return List.of();
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        if (writer.purpose() != FormatWriter.Purpose.MESH) {
            return asset;
        }
        for (Shape shape : asset.shapes()) {
            if (shape instanceof Hair hair) {
                report(hair, context);
            }
        }
        return convert(asset, new Unreported(context.progress()));
    }

    public static Asset convert(Asset asset, Progress progress) {
        // Lines that were treated as hair have left their vertices behind in the array that an OBJ's shapes share.
        return asset.shapes().stream().noneMatch(Hair.class::isInstance)
                ? asset
                : Compaction.withoutUnused(asset, progress)
                        .mapShapes(shape -> shape instanceof Hair hair ? HairLines.toMesh(hair) : shape);
    }

    private static void report(Hair hair, WriteContext context) {
        context.note("Each strand was written as a line strip.");
        Groom.loseAttributes(hair, context);
        if (hair.radii() != null) {
            context.lose("Lines have no thickness, so the strands' radii were left out.");
        }
        if (IntStream.range(0, hair.strandCount()).anyMatch(strand -> hair.size(strand) == 1)) {
            context.lose("Strands of one vertex make no line and were left out.");
        }
    }
}
