package scenelens.format.vdb;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.grid.Grid;

/**
 * What a file states of a grid.
 *
 * @param storage null for a type that is not read
 * @param stored null where the tree is cut short, or its end is unknown
 */
record StatedGrid(
        Metadata metadata,
        @Nullable Storage storage,
        @Nullable StoredTree stored) implements Stated {
    /** For a grid from anywhere. */
    static StatedGrid of(Grid grid) {
        if (grid.stated() instanceof StatedGrid own) {
            return own;
        }
        VoxelType type = VoxelType.ofTree("Tree_" + grid.valueType() + "_5_4_3");
        return new StatedGrid(
                Metadata.NONE.with("class", grid.gridClass()),
                type == null ? null : new Storage(type, VdbCompression.BLOSC.flags, false),
                null);
    }

    @Override
    public List<Property> properties() {
        return metadata.properties();
    }
}
