package scenelens.ui.viewport.display;

/** What a buffer's triangles stand for, and where their normals come from. */
enum Topology {
    /** Each face has its own normal. */
    FLAT,
    /** JavaFX averages the normals at each point, which uploads several times faster than stated ones. */
    AVERAGED,
    /** The same for small solids, whose back faces need not be drawn. */
    CLOSED,
    STATED_NORMALS,
    /** Triangles without area, drawn as outlines: JavaFX has no lines, and these keep their width at any distance. */
    LINES
}
