package scenelens.format.hair;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.Formats;
import scenelens.format.io.ReadContext;
import scenelens.scene.Conventions;
import scenelens.scene.Location;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Id;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;

/** The asset that a hair file becomes: one node with one shape, which is named after the file. */
final class HairAssets {

    static final String TEXT = "mitsuba-hair-text";
    static final String BINARY = "mitsuba-hair-binary";
    static final String CURVES = "mitsuba-curves";
    static final String CYHAIR = "cyhair";

    private HairAssets() {}

    static Hair hair(
            ReadContext context, float[] points, int[] starts, float @Nullable [] radii, @Nullable DataArray colors) {
        return new Hair(
                Formats.baseName(context.file()),
                DataArray.of("points", 3, points),
                starts,
                radii == null ? null : DataArray.of("radii", 1, radii),
                colors,
                Stated.NONE);
    }

    /** The hair gets the first of the {@code materials}, if there is one. */
    static Asset asset(ReadContext context, String format, Hair hair, List<Material> materials, UpAxis upAxis) {
        AssetNode root = AssetNode.builder("", AssetNode.WHOLE_FILE)
                .shapes(hair.strandCount() == 0 ? Map.of() : Map.<Id, Shape>of(Id.SOLE, hair))
                .material(materials.isEmpty() ? -1 : 0)
                .build();
        return Asset.of(context.file(), format, root, materials, Conventions.of(upAxis));
    }

    static void damaged(ReadContext context, long offset, String message) {
        context.findings()
                .add(message, Finding.of(FileRules.DAMAGED, 1, message).at(Location.atOffset(context.file(), offset)));
    }
}
