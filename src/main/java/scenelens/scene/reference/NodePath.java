package scenelens.scene.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way from the root to one placement of a node: the id of the child to take at each step. */
public record NodePath(@Nullable NodePath parent, Id id) {
    public static final NodePath ROOT = new NodePath(null, Id.of(""));

    public NodePath down(Id child) {
        return new NodePath(this, child);
    }

    /** The ids from below the root; empty for the root. */
    public List<Id> steps() {
        List<Id> steps = new ArrayList<>();
        for (NodePath at = this; at.parent != null; at = at.parent) {
            steps.add(at.id);
        }
        Collections.reverse(steps);
        return steps;
    }

    /** Whether this is {@code ancestor} or lies below it. */
    public boolean startsWith(NodePath ancestor) {
        List<Id> own = steps();
        List<Id> prefix = ancestor.steps();
        return prefix.size() <= own.size() && own.subList(0, prefix.size()).equals(prefix);
    }
}
