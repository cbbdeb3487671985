package scenelens.check.volume;

import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.util.Words;

/** Tells whether two grids line up. */
final class Alignment {
    /** In voxels, or as a slope. */
    private static final double TOLERANCE = 1e-3;

    private Alignment() {}

    /**
     * How {@code grid} is out of line with {@code reference}, in words that the reference's name completes.
     *
     * @param onFaces whether half a voxel's shift is intended, as for the components of a velocity
     */
    static Optional<String> fault(Grid grid, Grid reference, boolean onFaces) {
        if (!overlap(grid.bounds(), reference.bounds())) {
            return Optional.of("lies apart from");
        }
        GridTransform own = grid.transform();
        if (!Objects.equals(own.frustum(), reference.transform().frustum())) {
            return Optional.of("has another frustum than");
        }
        Matrix4d relative = reference.transform().inverse().mul(own.matrix(), new Matrix4d());
        Vector3d scale = relative.getScale(new Vector3d());
        if (!relative.get3x3(new Matrix3d()).equals(new Matrix3d().scaling(scale), TOLERANCE * scale.length())) {
            return Optional.of("is turned or mirrored against");
        }
        Vector3d shift = relative.getTranslation(new Vector3d());
        Vector3d steps = new Vector3d(shift).mul(onFaces ? 2 : 1);
        boolean sameSize = scale.equals(new Vector3d(1), TOLERANCE);
        return sameSize && !steps.equals(new Vector3d(steps).round(), TOLERANCE)
                ? Optional.of("is shifted by " + Words.numbers(shift.x, shift.y, shift.z) + " voxels against")
                : Optional.empty();
    }

    private static boolean overlap(Bounds a, Bounds b) {
        Vector3d shared = a.corner(7).min(b.corner(7)).sub(a.corner(0).max(b.corner(0)));
        return shared.x >= 0 && shared.y >= 0 && shared.z >= 0;
    }
}
