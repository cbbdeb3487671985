package scenelens.ui.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.ui.model.Document;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.Pick;

/**
 * What stands for a joint, a camera or a light in the viewport, in world space.
 *
 * @param lines each two points are one line; those of a joint are its bones, which start at it
 */
record Gizmo(Document document, RigNode node, Kind kind, Matrix4dc world, List<Vector3dc> lines) {
    private static final int SIDES = 16;
    private static final double USUAL_ASPECT = 1.5;

    enum Kind {
        JOINT,
        CAMERA,
        LIGHT
    }

    /** {@code size} is how long a camera or a light is drawn, whatever the scale of its node. */
    static List<Gizmo> of(Document document, RigNode node, Pose pose, double size) {
        NodeRig rigging = node.rigging();
        Matrix4dc world = pose.world(rigging.key());
        List<Gizmo> gizmos = new ArrayList<>();
        if (world == null || !world.isFinite()) {
            return gizmos;
        }
        if (rigging.isJoint()) {
            gizmos.add(new Gizmo(document, node, Kind.JOINT, world, bones(node, world, pose)));
        }
        Lens lens = rigging.camera();
        if (lens != null) {
            gizmos.add(new Gizmo(document, node, Kind.CAMERA, world, placed(camera(lens, size), world)));
        }
        Light light = rigging.light();
        if (light != null) {
            gizmos.add(new Gizmo(document, node, Kind.LIGHT, world, placed(light(light, size), world)));
        }
        return gizmos;
    }

    Vector3d origin() {
        return world.getTranslation(new Vector3d());
    }

    /** The gizmo whose origin, or else whose line, the ray passes most closely. It is drawn over all else, so it is the nearest pick. */
    static @Nullable Pick pick(List<Gizmo> gizmos, Ray ray) {
        Pick best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Gizmo gizmo : gizmos) {
            // The origin comes first, at -2. A line misses by one reach more, so an origin within reach wins.
            for (int at = -2; at < gizmo.lines.size(); at += 2) {
                Vector3d point = at < 0 ? gizmo.origin() : ray.closestOn(gizmo.lines.get(at), gizmo.lines.get(at + 1));
                double t = ray.toPoint(point);
                // Nothing is within reach at the eye itself, where a camera that is looked through lies.
                double miss = Double.isFinite(t) && point.distance(ray.origin()) > 0
                        ? ray.at(t).distance(point) / ray.reach(t) + (at < 0 ? 0 : 1)
                        : Double.POSITIVE_INFINITY;
                if (miss < least) {
                    least = miss;
                    best = new Pick(
                            new Selection(gizmo.document, new Reference.ToNode(gizmo.node.path())),
                            Double.NEGATIVE_INFINITY,
                            point);
                }
            }
        }
        return best;
    }

    private static List<Vector3dc> bones(RigNode node, Matrix4dc world, Pose pose) {
        List<Vector3dc> lines = new ArrayList<>();
        for (NodeKey key : node.ends()) {
            Matrix4dc end = pose.world(key);
            if (end != null && end.isFinite()) {
                lines.addAll(List.of(world.getTranslation(new Vector3d()), end.getTranslation(new Vector3d())));
            }
        }
        return lines;
    }

    /** The start of what it sees, with a roof that tells which way is up. */
    private static List<Vector3d> camera(Lens lens, double size) {
        double y = lens.parallel() ? lens.height() / 2 : size * Math.tan(lens.height() / 2);
        double x = y * (lens.aspect() > 0 ? lens.aspect() : USUAL_ASPECT);
        List<Vector3d> frame = List.of(
                new Vector3d(-x, y, -size),
                new Vector3d(x, y, -size),
                new Vector3d(x, -y, -size),
                new Vector3d(-x, -y, -size));
        List<Vector3d> lines = loop(frame);
        frame.forEach(corner ->
                lines.addAll(List.of(lens.parallel() ? new Vector3d(corner.x, corner.y, 0) : new Vector3d(), corner)));
        lines.addAll(loop(List.of(
                new Vector3d(-x / 2, 1.1 * y, -size),
                new Vector3d(x / 2, 1.1 * y, -size),
                new Vector3d(0, 1.7 * y, -size))));
        return lines;
    }

    /** A star for a point, a cone for a spot, and a disc with parallel rays for a directional light. */
    private static List<Vector3d> light(Light light, double size) {
        boolean spot = light.kind() == Light.Kind.SPOT;
        double radius = spot ? size * Math.sin(light.outerCone()) : size / 4;
        double z = spot ? -size * Math.cos(light.outerCone()) : 0;
        List<Vector3d> ring = IntStream.range(0, SIDES)
                .mapToObj(i -> new Vector3d(radius, 0, z).rotateZ(2 * Math.PI * i / SIDES))
                .toList();
        List<Vector3d> lines = light.kind() == Light.Kind.POINT ? new ArrayList<>() : loop(ring);
        for (int i = 0; i < 4; i++) {
            Vector3d rim = ring.get(i * SIDES / 4);
            Vector3d slanted = new Vector3d(radius).rotateZ(i * Math.PI / 2);
            lines.addAll(
                    switch (light.kind()) {
                        case SPOT -> List.of(new Vector3d(), rim);
                        case DIRECTIONAL -> List.of(rim, new Vector3d(rim.x, rim.y, -size));
                        case POINT -> List.of(slanted, slanted.negate(new Vector3d()));
                    });
        }
        return lines;
    }

    private static List<Vector3d> loop(List<Vector3d> corners) {
        List<Vector3d> lines = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            lines.addAll(List.of(corners.get(i), corners.get((i + 1) % corners.size())));
        }
        return lines;
    }

    private static List<Vector3dc> placed(List<Vector3d> points, Matrix4dc world) {
        Matrix4d unscaled =
                world.normalize3x3(new Matrix4d(world)).setTranslation(world.getTranslation(new Vector3d()));
        return points.stream()
                .<Vector3dc>map(point -> unscaled.transformPosition(point, new Vector3d()))
                .toList();
    }
}
