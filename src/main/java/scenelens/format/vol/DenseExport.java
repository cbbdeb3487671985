package scenelens.format.vol;

import java.util.List;
import scenelens.format.io.WriteContext;
import scenelens.scene.grid.Grid;
import scenelens.scene.shape.Volume;
import scenelens.volume.GridField;

/** What the writers of dense textures share. */
public final class DenseExport {
    private DenseExport() {}

    /** Names what a texture of these fields leaves out of the volume. */
    public static void tellLosses(Volume volume, List<GridField> fields, WriteContext context) {
        List<String> others = volume.grids().stream()
                .filter(grid -> fields.stream().noneMatch(field -> field.grids().contains(grid)))
                .map(Grid::label)
                .toList();
        if (!others.isEmpty()) {
            context.lose("The other grids: " + String.join(", ", others) + ".");
        }
        context.lose("The grid's metadata, and which voxels are active.");
        fields.stream()
                .map(GridField::first)
                .filter(grid -> grid.values().isWide())
                .forEach(grid ->
                        context.lose("The digits of " + grid.valueType() + " values that a float cannot hold."));
    }

    /** States the memory before the work starts, and again with the result. */
    public static void announce(String plan, WriteContext context) {
        context.progress().stage(plan);
        context.note(plan);
    }
}
