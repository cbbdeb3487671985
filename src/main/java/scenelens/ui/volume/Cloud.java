package scenelens.ui.volume;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.volume.RayMarcher;
import scenelens.volume.SmokeBricks;
import scenelens.volume.SmokeLook;
import scenelens.volume.SmokeShadow;
import scenelens.volume.ValueRange;
import scenelens.work.Progress;

/** A domain's smoke and fire, ready for rays. Safe on any thread. */
final class Cloud {
    private final SmokeBricks bricks;
    private final SmokeLook fitting;
    private volatile @Nullable Lit lit;

    private record Lit(ValueRange density, Vector3dc toLight, SmokeShadow shadow) {}

    Cloud(SmokeBricks bricks, SmokeLook fitting) {
        this.bricks = bricks;
        this.fitting = fitting;
    }

    /** The look that suits the data. */
    SmokeLook fitting() {
        return fitting;
    }

    int step() {
        return bricks.step();
    }

    /** Casts the shadows anew only if the light, given in world space, or the density's range has changed. */
    RayMarcher marcher(SmokeLook look, Vector3dc toLightInWorld, Matrix4dc world, Progress progress) {
        Vector3d toLight = world.invertAffine(new Matrix4d()).transformDirection(new Vector3d(toLightInWorld));
        Lit now = lit;
        if (now == null || !now.density.equals(look.density()) || !now.toLight.equals(toLight)) {
            now = new Lit(look.density(), toLight, new SmokeShadow(bricks, look.density(), toLight, progress));
            lit = now;
        }
        return new RayMarcher(bricks, now.shadow, look, world);
    }
}
