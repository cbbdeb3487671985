package scenelens.ui.viewport.display;

import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;

/**
 * Colours meshes by a value at each vertex, in place of what the {@link Shading} would give them.
 *
 * @param ramp a {@link Texture#sampled} gradient
 * @param shares for a mesh, from a row of its positions to a place on the ramp; null leaves it as it is. Any thread calls it.
 */
public record Tint(Texture ramp, Function<Placed, @Nullable IntToDoubleFunction> shares) {
    @Nullable
    Painter painter(Placed placed) {
        IntToDoubleFunction share = shares.apply(placed);
        if (share == null) {
            return null;
        }
        Triangles triangles = Triangles.of(placed.mesh());
        Finish finish = Finish.textured(Pass.LIT, ramp);
        return (triangle, corners) -> {
            for (int k = 0; k < 3; k++) {
                double value = share.applyAsDouble(triangles.row(triangle, k));
                corners[k].u = Texture.clamp(
                        Double.isNaN(value) ? 0 : value, ramp.pixels().width());
                corners[k].v = 0.5;
                corners[k].uvKey = Corner.UNSHARED;
            }
            return finish;
        };
    }
}
