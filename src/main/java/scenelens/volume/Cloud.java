package scenelens.volume;

import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.UpAxis;
import scenelens.work.Progress;

/** A domain's smoke and fire, ready for rays. Safe on any thread. */
public final class Cloud {
    private final SmokeBricks bricks;
    private volatile @Nullable Lit lit;

    private record Lit(ValueRange density, Vector3dc toLight, SmokeShadow shadow) {}

    private Cloud(SmokeBricks bricks) {
        this.bricks = bricks;
    }

    /** Empty where the domain has neither smoke nor fire. Decodes the grids that it needs. */
    public static Optional<Cloud> of(SmokeDomain domain, Progress progress) {
        return SmokeBricks.of(domain, progress).map(Cloud::new);
    }

    /** As {@link SmokeBricks#step}. */
    public int step() {
        return bricks.step();
    }

    /** Casts the shadows anew only if the light or the density's range has changed. */
    public RayMarcher marcher(SmokeLook look, UpAxis up, Matrix4dc world, Progress progress) {
        Vector3d toLight =
                world.invertAffine(new Matrix4d()).transformDirection(SmokeShadow.toLight(up, look.lightTurn()));
        Lit now = lit;
        if (now == null || !now.density.equals(look.density()) || !now.toLight.equals(toLight)) {
            now = new Lit(look.density(), toLight, new SmokeShadow(bricks, look.density(), toLight, progress));
            lit = now;
        }
        return new RayMarcher(bricks, now.shadow, look, world);
    }
}
