package scenelens.scene.material;

/** What a mesh's first set of colours does to a surface. A base colour texture multiplies the result. */
public enum VertexColors {
    IGNORE,
    MULTIPLY,
    /** They stand in for the base colour's factor, and for the opacity's where they have alpha. */
    REPLACE
}
