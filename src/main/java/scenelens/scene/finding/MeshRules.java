package scenelens.scene.finding;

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
    public static final Rule DEGENERATE_FACE = new Rule(
            "mesh.degenerate-face",
            Severity.WARNING,
            "faces",
            "A face has no area, to within the rounding of its coordinates. The triangles that join strips do not count.");
    public static final Rule DUPLICATE_FACE = new Rule(
            "mesh.duplicate-face",
            Severity.WARNING,
            "faces",
            "A face has the same vertices as an earlier one, in any order. The two flicker when drawn.");
    public static final Rule BOUNDARY_EDGE = new Rule(
            "mesh.boundary-edge",
            Severity.INFO,
            "edges",
            "An edge has exactly one face: a hole, a rim, or a seam where vertices are split. The message tells them apart.");
    public static final Rule NON_MANIFOLD_EDGE = new Rule(
            "mesh.non-manifold-edge",
            Severity.WARNING,
            "edges",
            "An edge has more than two faces, which breaks subdivision, booleans and 3D printing.");
    public static final Rule INCONSISTENT_WINDING = new Rule(
            "mesh.inconsistent-winding",
            Severity.WARNING,
            "edges",
            "The two faces of an edge run through it in the same direction, so one faces backwards.");
    public static final Rule SEAM_WINDING = new Rule(
            "mesh.seam-winding",
            Severity.INFO,
            "edges",
            "Two faces that meet only by their coordinates, as all do in an STL, face opposite ways.");
    public static final Rule UNUSED_VERTEX = new Rule(
            "mesh.unused-vertex",
            Severity.INFO,
            "positions",
            "No primitive uses a position. A shared array counts once.");
    public static final Rule UNWELDED_VERTEX = new Rule(
            "mesh.unwelded-vertex",
            Severity.INFO,
            "positions",
            "A position on a boundary equals an earlier one. Splits that the format needs, for a second normal or UV, do not count.");
    public static final Rule BOW_TIE_VERTEX = new Rule(
            "mesh.bow-tie-vertex",
            Severity.INFO,
            "positions",
            "Separate fans of faces touch at one vertex and share no edge there. That draws well, and spoils subdivision and printing.");
    public static final Rule INSIDE_OUT = new Rule(
            "mesh.inside-out",
            Severity.WARNING,
            "shells",
            "A closed shell faces inwards, and is not a cavity in another shell.");
    public static final Rule CONCAVE_POLYGON = new Rule(
            "mesh.concave-polygon",
            Severity.INFO,
            "faces",
            "A polygon is concave or crosses itself. Programs that split it as a fan draw it wrongly.");
    public static final Rule NON_PLANAR_POLYGON = new Rule(
            "mesh.non-planar-polygon",
            Severity.INFO,
            "faces",
            "A polygon leaves its plane by more than 2% of its longest edge, so its shape depends on how it is split.");
    public static final Rule SLIVER =
            new Rule("mesh.sliver", Severity.INFO, "faces", "A face is more than 1,000 times as long as it is wide.");
    public static final Rule SELF_INTERSECTION = new Rule(
            "mesh.self-intersection",
            Severity.INFO,
            "faces",
            "A face passes through another of the same shape or shell. Touching does not count.");
    public static final Rule ZERO_NORMAL = new Rule(
            "mesh.zero-normal",
            Severity.WARNING,
            "normals",
            "A normal that a face uses has no length, which shades black.");
    public static final Rule NON_UNIT_NORMAL = new Rule(
            "mesh.non-unit-normal",
            Severity.INFO,
            "normals",
            "The length of a normal that a face uses is more than 1% from 1.");
    public static final Rule FLIPPED_NORMAL = new Rule(
            "mesh.flipped-normal",
            Severity.WARNING,
            "faces",
            "Every normal of a face points more than 120 degrees away from the side that its winding calls the front.");
    public static final Rule SHORT_ARRAY = new Rule(
            "mesh.short-array",
            Severity.ERROR,
            "attributes",
            "An array has fewer entries than its binding needs. Renderers read past its end.");
    public static final Rule PRIMITIVE_COUNT = new Rule(
            "mesh.primitive-count",
            Severity.WARNING,
            "runs",
            "A run of vertices does not fit its mode, such as 7 for `TRIANGLES`. What is left over is not drawn.");

    private MeshRules() {}
}
