package scenelens.scene;

import org.jspecify.annotations.Nullable;

/** One placement of a shape: its node, and its place among that node's shapes. */
public record ShapePath(NodePath node, int shape) {
    /** The shape at the end of this path, or null if the asset has no such path. */
    public @Nullable Shape find(Asset asset) {
        AssetNode owner = node.find(asset);
        return owner == null || shape >= owner.shapes().size()
                ? null
                : owner.shapes().get(shape);
    }
}
