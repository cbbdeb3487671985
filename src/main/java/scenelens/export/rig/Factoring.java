package scenelens.export.rig;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import scenelens.scene.rig.Trs;

/**
 * Factors one node's successive matrices into a move, turn and scale, and a further turn below that, which is none
 * unless the matrix shears. It is the singular value decomposition by one-sided Jacobi rotations (Hestenes, 1958), each
 * starting from the last result, so that the factors change no more than they must.
 */
final class Factoring {
    private static final double SQUARE = 1e-6;
    private static final int MOST_SWEEPS = 12;

    private final Quaterniond turn = new Quaterniond();
    private final Quaterniond below = new Quaterniond();
    private final Vector3d signs = new Vector3d(1);

    /** A matrix is {@code outer} after {@code inner}. */
    record Factors(Trs outer, Quaterniondc inner) {
        boolean shears() {
            return Math.abs(inner.w()) < 1;
        }
    }

    Factoring() {}

    Factoring(Factors start) {
        start.outer.rotation().normalize(turn);
        start.inner.conjugate(below);
        for (int c = 0; c < 3; c++) {
            signs.setComponent(c, start.outer.scale().get(c) < 0 ? -1 : 1);
        }
    }

    Factors next(Matrix4dc matrix) {
        Vector3d[] axes = squared(matrix.get3x3(new Matrix3d()));
        Vector3d scale = new Vector3d();
        for (int c = 0; c < 3; c++) {
            scale.setComponent(c, axes[c].length());
            axes[c].mul(scale.get(c) > 0 ? signs.get(c) / scale.get(c) : 0);
        }
        List<Integer> solid = IntStream.range(0, 3)
                .filter(c -> scale.get(c) > 1e-12 * scale.get(scale.maxComponent()))
                .boxed()
                .toList();
        Quaterniond now = new Quaterniond(turn);
        if (solid.size() == 1) {
            now.premul(new Quaterniond().rotationTo(lastAxis(solid.get(0)), axes[solid.get(0)]));
        } else if (solid.size() > 1) {
            int flat = 3 - solid.get(0) - solid.get(1);
            if (solid.size() == 2) {
                axes[(flat + 1) % 3].cross(axes[(flat + 2) % 3], axes[flat]);
            } else if (new Matrix3d(axes[0], axes[1], axes[2]).determinant() < 0) {
                int mirrored = Collections.min(solid, Comparator.comparingDouble(c -> axes[c].dot(lastAxis(c))));
                axes[mirrored].negate();
                signs.setComponent(mirrored, -signs.get(mirrored));
            }
            now.setFromNormalized(new Matrix3d(axes[0], axes[1], axes[2]));
        }
        now.normalize();
        turn.set(now.dot(turn) < 0 ? now.mul(-1) : now);
        return new Factors(
                new Trs(matrix.getTranslation(new Vector3d()), now, scale.mul(signs)),
                below.conjugate(new Quaterniond()));
    }

    private Vector3d lastAxis(int c) {
        return turn.transform(new Vector3d().setComponent(c, 1));
    }

    /** Turns {@link #below} until the matrix takes its axes to three at right angles, and gives those. */
    private Vector3d[] squared(Matrix3dc matrix) {
        Matrix3d turned = matrix.rotate(below, new Matrix3d());
        Vector3d[] axes = new Vector3d[3];
        Arrays.setAll(axes, c -> turned.getColumn(c, new Vector3d()));
        for (int step = 0, square = 0; step < 3 * MOST_SWEEPS && square < 3; step++) {
            Vector3d a = axes[(step + 1) % 3];
            Vector3d b = axes[(step + 2) % 3];
            if (Math.abs(a.dot(b)) <= SQUARE * a.length() * b.length()) {
                square++;
                continue;
            }
            square = 1;
            double angle = Math.atan(2 * a.dot(b) / (a.lengthSquared() - b.lengthSquared())) / 2;
            Vector3d old = new Vector3d(a);
            a.mul(Math.cos(angle)).fma(Math.sin(angle), b);
            b.mul(Math.cos(angle)).fma(-Math.sin(angle), old);
            below.rotateAxis(angle, new Vector3d().setComponent(step % 3, 1)).normalize();
        }
        return axes;
    }
}
