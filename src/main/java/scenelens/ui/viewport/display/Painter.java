package scenelens.ui.viewport.display;

/** Decides how the faces of one placed mesh look. */
@FunctionalInterface
interface Painter {
    /**
     * Gives the corners, whose positions and normals are set, the colours or texture coordinates that the finish needs.
     *
     * @param triangle of the mesh's {@link Triangles}
     */
    Finish paint(int triangle, Corner[] corners);
}
