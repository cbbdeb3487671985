package scenelens.scene.grid;

import java.util.List;
import scenelens.scene.Bounds;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/**
 * One named quantity of a volume.
 *
 * @param valueType OpenVDB's word, such as {@code float} or {@code vec3s}
 * @param gridClass {@code fog volume}, {@code level set}, {@code staggered} or {@code unknown}
 * @param stated its metadata
 * @param compression how the file stores the values, in words
 * @param values shared between a grid and its instances
 */
public record Grid(
        String name,
        String valueType,
        String gridClass,
        GridTransform transform,
        Stated stated,
        String compression,
        GridValues values) {
    public static final String FOG_VOLUME = "fog volume";
    public static final String LEVEL_SET = "level set";
    public static final String STAGGERED = "staggered";
    public static final String UNKNOWN = "unknown";

    /** The same grid with nothing but its background. */
    public Grid emptied() {
        return withValues(
                new GridValues(new GridTreeBuilder(tree().background()).build(), false, (progress, visitors) -> {}));
    }

    public Grid withValues(GridValues newValues) {
        return new Grid(name, valueType, gridClass, transform, stated, compression, newValues);
    }

    public List<Property> metadata() {
        return stated.properties();
    }

    /** The name, or a word that stands for an empty one. */
    public String label() {
        return name.isEmpty() ? "(unnamed)" : name;
    }

    /** False for points, and for types that are listed but not read. */
    public boolean hasVoxels() {
        return components() > 0;
    }

    public int components() {
        return tree().components();
    }

    public boolean isLevelSet() {
        return gridClass.equals(LEVEL_SET);
    }

    /** Whether each component of a vector belongs to the voxel's lower face along that component's axis. */
    public boolean isStaggered() {
        return gridClass.equals(STAGGERED) && components() == 3;
    }

    public GridTree tree() {
        return values.tree();
    }

    /** Around the active voxels, out to their faces, in the volume's space. */
    public Bounds bounds() {
        return transform.toWorld(tree().activeBox().faces());
    }
}
