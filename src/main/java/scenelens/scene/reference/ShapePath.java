package scenelens.scene.reference;

/** One placement of a shape: its node, and its id among that node's shapes. */
public record ShapePath(NodePath node, Id shape) {}
