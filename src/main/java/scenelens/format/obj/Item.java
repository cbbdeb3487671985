package scenelens.format.obj;

import java.util.List;
import scenelens.scene.shape.Mode;

/** The things that an OBJ counts through the whole file. */
enum Item {
    POSITION("positions", "v"),
    TEXCOORD("texcoords", "vt"),
    NORMAL("normals", "vn"),
    FACE("faces", "f"),
    LINE("lines", "l"),
    /** One index of a {@code p} statement. */
    POINT("points", "p");

    /** In the order of a corner's indices. */
    static final List<Item> ARRAYS = List.of(POSITION, TEXCOORD, NORMAL);
    /** In the order of a mesh's primitive sets. */
    static final List<Item> PRIMITIVES = List.of(FACE, LINE, POINT);

    static final int COUNT = values().length;

    /** Also the name of the array, for the first three. */
    final String plural;

    final String keyword;

    Item(String plural, String keyword) {
        this.plural = plural;
        this.keyword = keyword;
    }

    /** The place in {@link #PRIMITIVES}. */
    int primitiveKind() {
        return ordinal() - FACE.ordinal();
    }

    /** The primitive that a mode of an OBJ's mesh stands for. */
    static Item of(Mode mode) {
        return PRIMITIVES.get(mode.kind().ordinal());
    }
}
