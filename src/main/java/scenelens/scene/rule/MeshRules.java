package scenelens.scene.rule;

/** Rules on a mesh's indices, faces, edges and normals. */
public final class MeshRules {
    public static final Rule INDEX_OUT_OF_RANGE = new Rule(
            "mesh.index-out-of-range",
            Severity.ERROR,
            "primitives",
            "A primitive names a position that does not exist. It is left out of the picture and the totals.");
    public static final Rule ATTRIBUTE_INDEX_OUT_OF_RANGE = new Rule(
            "mesh.attribute-index-out-of-range",
            Severity.ERROR,
            "corners",
            "A corner names a normal, UV or colour that does not exist. The value counts as absent.");
    public static final Rule NON_FINITE = new Rule(
            "mesh.non-finite",
            Severity.ERROR,
            "array elements",
            "An array element holds NaN or infinity. A primitive with such a position is not drawn.");

    private MeshRules() {}
}
