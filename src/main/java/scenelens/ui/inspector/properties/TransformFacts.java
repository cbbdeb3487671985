package scenelens.ui.inspector.properties;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.pose.Pose;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.NodePath;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Trs;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Section;
import scenelens.util.Words;

/** Transforms, as matrices and as translation, rotation and scale. */
final class TransformFacts {
    /** Below this share of a vector's length, a component is what rounding in floats has left of a zero. */
    private static final double NOISE = 5e-7;

    private TransformFacts() {}

    /** A node's own transform and that to the world, in a pose. Its matrix follows where the file states one. */
    static List<Section> of(Asset asset, NodePath path, Pose pose) {
        List<AssetNode> way = asset.nodesOn(path);
        Matrix4d world = new Matrix4d();
        way.forEach(node -> world.mul(pose.local(node)));
        AssetNode node = way.get(way.size() - 1);
        NodeRig rigging = node.rigging();
        Trs stated = rigging == null ? null : rigging.rest();
        Matrix4dc local = pose.local(node);
        if (rigging == null && world.equals(AssetNode.IDENTITY, 0) && local.equals(AssetNode.IDENTITY, 0)) {
            return List.of();
        }
        return List.of(
                parts(
                        "Local transform",
                        stated != null && stated.matrix().equals(local, 0) ? stated : Trs.of(local),
                        local),
                parts("World transform", Trs.of(world), world),
                matrix("Matrix", stated == null ? node.transform() : AssetNode.IDENTITY));
    }

    private static Section parts(String title, Trs trs, Matrix4dc matrix) {
        Quaterniondc q = trs.rotation();
        boolean sheared = !trs.matrix()
                .get3x3(new Matrix3d())
                .equals(matrix.get3x3(new Matrix3d()), 1e-4 * trs.scale().length());
        return new Section(title)
                .add("Translation", tidy(trs.translation()))
                .add("Rotation XYZ", degrees(q))
                .add("Quaternion", tidy(1, q.x(), q.y(), q.z(), q.w()))
                .add("Scale", tidy(trs.scale()))
                .add("Sheared", sheared ? "yes" : "");
    }

    /** About x, then y, then z, of the parent's axes. */
    private static String degrees(Quaterniondc rotation) {
        Matrix3d m = new Matrix3d().set(rotation.normalize(new Quaterniond()));
        double level = Math.hypot(m.m00, m.m01);
        boolean locked = level < 1e-6;
        return DoubleStream.of(
                        locked ? Math.atan2(-m.m21, m.m11) : Math.atan2(m.m12, m.m22),
                        Math.atan2(-m.m02, level),
                        locked ? 0 : Math.atan2(m.m01, m.m00))
                .mapToObj(angle -> Words.number(Math.round(Math.toDegrees(angle) * 1000) / 1000.0) + "°")
                .collect(Collectors.joining(", "));
    }

    /** Empty for the identity. */
    static Section matrix(String title, Matrix4dc matrix) {
        return matrix.equals(AssetNode.IDENTITY, 0) ? new Section(title) : columns(title, matrix);
    }

    static Section columns(String title, Matrix4dc matrix) {
        Section section = new Section(title);
        List<String> names = List.of("X axis", "Y axis", "Z axis", "Translation");
        for (int column = 0; column < names.size(); column++) {
            section.add(names.get(column), Names.vector(matrix.getColumn(column, new Vector3d())));
        }
        return section.add("Mirrored", matrix.determinant3x3() < 0 ? "yes" : "");
    }

    private static String tidy(Vector3dc vector) {
        return tidy(Math.min(1, vector.length()), vector.x(), vector.y(), vector.z());
    }

    private static String tidy(double length, double... values) {
        return Words.numbers(Arrays.stream(values)
                .map(value -> Math.abs(value) <= NOISE * length ? 0 : value)
                .toArray());
    }
}
