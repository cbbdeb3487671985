package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;

/** A triangle's corner on its way into a buffer. Filled again for each triangle. */
final class Corner {
    /** The key of a value that no other corner shares. */
    static final long UNSHARED = -1;

    final Vector3d position = new Vector3d();
    final Vector3d normal = new Vector3d();
    double u;
    double v;
    int argb;

    /** Corners with the same key have the same value, which a buffer then stores once. */
    long positionKey = UNSHARED;

    long normalKey = UNSHARED;
    long uvKey = UNSHARED;

    /** The row of the mesh's positions, which only {@link Batches#deformable} needs. */
    int row;

    static Corner[] three() {
        return new Corner[] {new Corner(), new Corner(), new Corner()};
    }

    /** A new corner at a share of the way to another. */
    Corner towards(Corner other, double share) {
        Corner between = new Corner();
        position.lerp(other.position, share, between.position);
        normal.lerp(other.normal, share, between.normal);
        between.u = u + share * (other.u - u);
        between.v = v + share * (other.v - v);
        between.argb = Argb.blend(argb, other.argb, 0, share, 0);
        return between;
    }

    /** The part of a convex polygon where {@code side} is not negative (Sutherland and Hodgman, 1974). */
    static List<Corner> keep(List<Corner> polygon, ToDoubleFunction<Corner> side) {
        List<Corner> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Corner from = polygon.get(i);
            Corner to = polygon.get((i + 1) % polygon.size());
            double here = side.applyAsDouble(from);
            double there = side.applyAsDouble(to);
            if (here >= 0) {
                kept.add(from);
            }
            if (here * there < 0) {
                kept.add(from.towards(to, here / (here - there)));
            }
        }
        return kept;
    }
}
