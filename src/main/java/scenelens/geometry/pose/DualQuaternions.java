package scenelens.geometry.pose;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import scenelens.scene.rig.Trs;

/**
 * Blends joints so that a twisted limb keeps its volume (Kavan et al., 2007): rotation and translation as dual
 * quaternions, and scale linearly before them. For one thread.
 */
final class DualQuaternions {
    /** Per joint: its rotation, the dual part, and its scale. */
    private static final int STRIDE = 11;

    private final double[] parts;
    private final Matrix4dc after;
    private final double[] sum = new double[STRIDE];
    private final Quaterniond real = new Quaterniond();
    private final Quaterniond dual = new Quaterniond();
    private final Matrix4d result = new Matrix4d();

    /** The joints are blended in their own space, and {@code after} is applied to the outcome. */
    DualQuaternions(List<Matrix4dc> joints, Matrix4dc after) {
        this.after = after;
        parts = new double[STRIDE * joints.size()];
        for (int j = 0; j < joints.size(); j++) {
            Trs trs = Trs.of(joints.get(j));
            Quaterniondc q = trs.rotation();
            Vector3dc t = trs.translation();
            Quaterniond d = new Quaterniond(t.x() / 2, t.y() / 2, t.z() / 2, 0).mul(q);
            double[] own = {
                q.x(),
                q.y(),
                q.z(),
                q.w(),
                d.x,
                d.y,
                d.z,
                d.w,
                trs.scale().x(),
                trs.scale().y(),
                trs.scale().z()
            };
            System.arraycopy(own, 0, parts, STRIDE * j, STRIDE);
        }
    }

    /** The transform of a row that some joint moves. It lasts until the next call. */
    Matrix4dc blend(Influences influences, int row) {
        Arrays.fill(sum, 0);
        double total = 0;
        int first = -1;
        for (int slot = 0; slot < influences.slots(); slot++) {
            double weight = influences.weight(row, slot);
            int joint = influences.joint(row, slot);
            if (weight > 0 && joint >= 0 && joint < parts.length / STRIDE) {
                int at = STRIDE * joint;
                first = first < 0 ? at : first;
                double dot = 0;
                for (int k = 0; k < 4; k++) {
                    dot += parts[first + k] * parts[at + k];
                }
                for (int k = 0; k < STRIDE; k++) {
                    sum[k] += (k < 8 && dot < 0 ? -weight : weight) * parts[at + k];
                }
                total += weight;
            }
        }
        real.set(sum[0], sum[1], sum[2], sum[3]);
        double factor = 2 / real.lengthSquared();
        dual.set(sum[4], sum[5], sum[6], sum[7]).mul(-real.x, -real.y, -real.z, real.w);
        real.normalize();
        result.translationRotateScale(
                factor * dual.x,
                factor * dual.y,
                factor * dual.z,
                real.x,
                real.y,
                real.z,
                real.w,
                sum[8] / total,
                sum[9] / total,
                sum[10] / total);
        return after.mul(result, result);
    }
}
