package scenelens.scene.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.material.Material;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/**
 * A shape where the graph places it.
 *
 * @param world from the shape's space to the file's
 * @param inherited the material that the nodes above hand down
 * @param shown false below a child that a switch or a level of detail does not show at first
 */
public record Instance(Asset asset, ShapePath path, Shape shape, Matrix4dc world, Material inherited, boolean shown) {

    /** What to draw with, given the index that a primitive names ({@link Mesh#faceMaterial}), or -1. */
    public Material material(int own) {
        return asset.material(own, inherited);
    }

    /** Another shape in the same place. */
    public Instance withShape(Shape other) {
        return new Instance(asset, path, other, world, inherited, shown);
    }

    /** The node that holds the shape. */
    public AssetNode node() {
        return Objects.requireNonNull(asset.node(path.node()));
    }

    /** Whether floats would round a mesh's positions in the world visibly: a large offset needs more digits. */
    public boolean needsDoubles() {
        return (shape instanceof Mesh mesh && mesh.positions().array().isDouble())
                || world.getTranslation(new Vector3d()).length() >= DataArray.FAR_FOR_FLOATS;
    }

    /** Whether the transform turns front faces into back faces. */
    public boolean mirrored() {
        return world.determinant3x3() < 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Instance that && asset == that.asset && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    static List<Instance> allOf(Asset asset) {
        return new Walk(asset, node -> true, shape -> true, new ArrayList<>()).fromRoot();
    }

    static List<Instance> firstOf(Asset asset) {
        Set<AssetNode> nodes = new HashSet<>();
        Set<Shape> shapes = new HashSet<>();
        return new Walk(asset, nodes::add, shapes::add, new ArrayList<>()).fromRoot();
    }

    private record Walk(Asset asset, Predicate<AssetNode> enters, Predicate<Shape> takes, List<Instance> found) {
        List<Instance> fromRoot() {
            visit(asset.root(), NodePath.ROOT, AssetNode.IDENTITY, Material.DEFAULT, true);
            return found;
        }

        private void visit(AssetNode node, NodePath path, Matrix4dc above, Material handed, boolean shown) {
            Matrix4dc world =
                    node.transform() == AssetNode.IDENTITY ? above : above.mul(node.transform(), new Matrix4d());
            Material material = asset.materialAt(node, handed);
            for (int i = 0; i < node.shapes().size(); i++) {
                Shape shape = node.shapes().get(i);
                if (takes.test(shape)) {
                    found.add(new Instance(asset, new ShapePath(path, node.shapeId(i)), shape, world, material, shown));
                }
            }
            BitSet chosen = node.shownChildren();
            for (int i = 0; i < node.children().size(); i++) {
                AssetNode child = node.children().get(i);
                if (enters.test(child)) {
                    visit(
                            child,
                            path.down(node.childId(i)),
                            world,
                            material,
                            shown && (chosen == null || chosen.get(i)));
                }
            }
        }
    }
}
