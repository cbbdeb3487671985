package scenelens.export;

import com.google.auto.service.AutoService;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.WriteContext;
import scenelens.geometry.hair.HairLines;
import scenelens.option.Option;
import scenelens.scene.Asset;
import scenelens.scene.Hair;
import scenelens.scene.Mesh;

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
        return writer.purpose() != FormatWriter.Purpose.MESH
                ? asset
                : asset.mapShapes(shape -> shape instanceof Hair hair ? lines(hair, context) : shape);
    }

    private static Mesh lines(Hair hair, WriteContext context) {
        Mesh mesh = HairLines.toMesh(hair);
        context.note("Each strand was written as a line strip.");
        if (hair.radii() != null) {
            context.lose("Lines have no thickness, so the strands' radii were left out.");
        }
        if (mesh.positions().length() < hair.points().rows()) {
            context.lose("Strands of one vertex make no line and were left out.");
        }
        return mesh;
    }
}
