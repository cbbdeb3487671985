package scenelens.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * A shape where the graph places it.
 *
 * @param world from the shape's space to the file's
 * @param inherited the material that the nodes above hand down
 * @param shown false below a child that a switch or a level of detail does not show at first
 */
public record Instance(
        Asset asset,
        ShapePath path,
        Shape shape,
        Matrix4dc world,
        @Nullable Material inherited,
        boolean shown) {

    /** What to draw with, given the index that a primitive names ({@link Mesh#faceMaterial}), or -1. */
    public Material material(int own) {
        Material material = inherit(asset, inherited, own);
        return material == null ? Material.DEFAULT : material;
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
        List<Instance> found = new ArrayList<>();
        walk(asset, asset.root(), NodePath.ROOT, AssetNode.IDENTITY, null, true, found);
        return found;
    }

    private static void walk(
            Asset asset,
            AssetNode node,
            NodePath path,
            Matrix4dc above,
            @Nullable Material handed,
            boolean shown,
            List<Instance> found) {
        Matrix4dc world = node.transform() == AssetNode.IDENTITY ? above : above.mul(node.transform(), new Matrix4d());
        Material material = inherit(asset, handed, node.material());
        for (int i = 0; i < node.shapes().size(); i++) {
            found.add(new Instance(asset, new ShapePath(path, i), node.shapes().get(i), world, material, shown));
        }
        BitSet chosen = node.shownChildren();
        for (int i = 0; i < node.children().size(); i++) {
            boolean childShown = shown && (chosen == null || chosen.get(i));
            walk(asset, node.children().get(i), path.down(i), world, material, childShown, found);
        }
    }

    private static @Nullable Material inherit(Asset asset, @Nullable Material above, int own) {
        if (own < 0) {
            return above;
        }
        Material material = asset.materials().get(own);
        return above == null ? material : material.inheriting(above);
    }
}
