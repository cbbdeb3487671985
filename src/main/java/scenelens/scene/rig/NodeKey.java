package scenelens.scene.rig;

/** What joints and tracks know a node by. Operations keep it, wherever they put the node. Equal only to itself. */
public final class NodeKey {
    private final String label;

    public NodeKey(String label) {
        this.label = label;
    }

    /** The node's name, or its number in the file where it has none. */
    public String label() {
        return label;
    }
}
