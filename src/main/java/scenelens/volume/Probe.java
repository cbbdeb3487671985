package scenelens.volume;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import scenelens.scene.grid.Grid;

/**
 * One voxel, as it is shown under the pointer.
 *
 * @param position its centre in the volume's space
 * @param value as text, with all its digits
 */
public record Probe(Vector3ic index, Vector3dc position, String value, boolean active) {
    /** The field must have been decoded, or this will do it. */
    public static Probe of(GridField field, int x, int y, int z) {
        Grid grid = field.first();
        Vector3d point = new Vector3d(x, y, z);
        double[] value = FieldSampler.atCenters(field, grid.transform()).at(point);
        return new Probe(
                new Vector3i(x, y, z),
                grid.transform().toWorld(point),
                field.format(value),
                grid.tree().isActive(x, y, z));
    }
}
