package scenelens.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The way from the root to one placement of a node: the child to take at each step. */
public record NodePath(@Nullable NodePath parent, int child) {
    public static final NodePath ROOT = new NodePath(null, 0);

    public NodePath down(int index) {
        return new NodePath(this, index);
    }

    /** The child indices from the root; empty for the root. */
    public int[] steps() {
        int count = 0;
        for (NodePath up = parent; up != null; up = up.parent) {
            count++;
        }
        int[] steps = new int[count];
        for (NodePath at = this; at.parent != null; at = at.parent) {
            steps[--count] = at.child;
        }
        return steps;
    }

    /** Whether this is {@code ancestor} or lies below it. */
    public boolean startsWith(NodePath ancestor) {
        int[] own = steps();
        int[] prefix = ancestor.steps();
        return prefix.length <= own.length && Arrays.equals(own, 0, prefix.length, prefix, 0, prefix.length);
    }

    /** The node at the end of this path, or null if the asset has no such path. */
    public @Nullable AssetNode find(Asset asset) {
        AssetNode node = asset.root();
        for (int step : steps()) {
            if (step >= node.children().size()) {
                return null;
            }
            node = node.children().get(step);
        }
        return node;
    }
}
