package scenelens.format.vol;

import java.util.List;
import org.joml.Matrix4dc;
import scenelens.format.io.WriteContext;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.scene.shape.Volume;
import scenelens.volume.DenseGrid;
import scenelens.volume.GridField;
import scenelens.volume.VolumeOptions;

/** What the writers of dense textures share. */
final class DenseExport {
    private DenseExport() {}

    /** The grid that the settings ask for. Tells of the others, which are left out. */
    static DenseGrid grid(Asset asset, WriteContext context) {
        Volume volume = VolumeOptions.volumeOf(asset);
        GridField field = VolumeOptions.field(volume, context.settings());
        List<String> others = volume.grids().stream()
                .filter(grid -> !field.grids().contains(grid))
                .map(Grid::label)
                .toList();
        if (!others.isEmpty()) {
            context.lose("The other grids: " + String.join(", ", others) + ".");
        }
        context.lose("The grid's metadata, and which voxels are active.");
        if (field.first().values().isWide()) {
            context.lose("The digits of " + field.first().valueType() + " values that a float cannot hold.");
        }
        return DenseGrid.of(field, context.settings());
    }

    /** States the memory before the work starts, and again with the result. */
    static void announce(String plan, WriteContext context) {
        context.progress().stage(plan);
        context.note(plan);
    }

    /** From the first volume's space to the file's. */
    static Matrix4dc placement(Asset asset) {
        return asset.instances().stream()
                .filter(instance -> instance.shape() instanceof Volume)
                .findFirst()
                .orElseThrow()
                .world();
    }
}
