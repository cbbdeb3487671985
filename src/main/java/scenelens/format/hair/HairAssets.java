package scenelens.format.hair;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.Formats;
import scenelens.format.ReadContext;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.DataArray;
import scenelens.scene.Finding;
import scenelens.scene.Hair;
import scenelens.scene.Location;
import scenelens.scene.Material;
import scenelens.scene.NodePath;
import scenelens.scene.ShapePath;
import scenelens.scene.UpAxis;
import scenelens.scene.rule.FileRules;

/** The asset that a hair file becomes: one node with one shape, which is named after the file. */
final class HairAssets {
    static final ShapePath PATH = new ShapePath(NodePath.ROOT, 0);

    private HairAssets() {}

    static Hair hair(
            ReadContext context, float[] points, int[] starts, float @Nullable [] radii, @Nullable DataArray colors) {
        return new Hair(
                Formats.baseName(context.file()),
                DataArray.of("points", 3, points),
                starts,
                radii == null ? null : DataArray.of("radii", 1, radii),
                colors,
                List.of());
    }

    /** The hair gets the first of the {@code materials}, if there is one. */
    static Asset asset(ReadContext context, String format, Hair hair, List<Material> materials, UpAxis upAxis) {
        AssetNode root = AssetNode.builder("", "hair")
                .shapes(hair.strandCount() == 0 ? List.of() : List.of(hair))
                .material(materials.isEmpty() ? -1 : 0)
                .build();
        return Asset.of(context.file(), format, root, materials, upAxis);
    }

    static void damaged(ReadContext context, long offset, String message) {
        context.findings()
                .add(message, Finding.of(FileRules.DAMAGED, 1, message).at(Location.atOffset(context.file(), offset)));
    }
}
