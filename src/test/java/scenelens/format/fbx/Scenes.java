package scenelens.format.fbx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static scenelens.format.fbx.Fbx.p;
import static scenelens.format.fbx.Fbx.reals;
import static scenelens.format.fbx.Fbx.rec;
import static scenelens.format.fbx.Fbx.wholes;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;

/** Small scenes around the unit square, whose Model has the id 1 and whose Geometry has 2. */
public final class Scenes {
    private Scenes() {}

    public static Fbx square(Fbx.Rec... properties) {
        return new Fbx().model(1, "card", 0, properties).square(2, 1);
    }

    /** The square's upper edge is bound to "tip", which stands on it at (0, 1, 0); the lower edge has no weights. */
    public static Fbx skinned(Fbx.Rec... ofSkin) {
        return square().object("Model", 10, "base", "LimbNode")
                .link(10, 0)
                .object("Model", 11, "tip", "LimbNode", p("Lcl Translation", 0.0, 1.0, 0.0))
                .link(11, 10)
                .object("Deformer", 12, "skin", "Skin", ofSkin)
                .link(12, 2)
                .cluster(12, 11, new Matrix4d().translation(0, 1, 0), 2, 3);
    }

    /** The channel 21 moves corner 2 by (1, 0, 0) at 50%, and by (0, 0, 2) at 100%. */
    public static Fbx withInBetween(double percent) {
        return square().object("Deformer", 20, "shapes", "BlendShape")
                .link(20, 2)
                .object(
                        "Deformer",
                        21,
                        "smile",
                        "BlendShapeChannel",
                        p("DeformPercent", percent),
                        rec("FullWeights", (Object) reals(50, 100)))
                .link(21, 20)
                .object("Geometry", 22, "half", "Shape", rec("Indexes", (Object) wholes(2)), rec("Vertices", (Object)
                        reals(1, 0, 0)))
                .link(22, 21)
                .object("Geometry", 23, "full", "Shape", rec("Indexes", (Object) wholes(2)), rec("Vertices", (Object)
                        reals(0, 0, 2)))
                .link(23, 21);
    }

    /** Where a corner of the first shape's first triangle is in the world; corners 0 to 2 are the square's. */
    public static void assertCorner(Asset asset, Moment moment, int corner, double x, double y, double z) {
        Instance instance = Pose.posed(asset, moment).instances().get(0);
        Vector3d found = instance.world()
                .transformPosition(Triangles.of((Mesh) instance.shape()).position(0, corner, new Vector3d()));
        assertThat(new double[] {found.x, found.y, found.z}).containsExactly(new double[] {x, y, z}, within(2e-4));
    }
}
