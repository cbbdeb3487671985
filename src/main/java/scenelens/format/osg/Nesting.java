package scenelens.format.osg;

import scenelens.format.FileException;
import scenelens.format.Limits;

/** Counts the objects that are open, so that a file cannot exhaust the stack. */
final class Nesting {
    /** Below the deepest node come a geometry, its state, a texture, an image and their user data. */
    private static final int BELOW_NODES = 8;

    private final int limit;
    private int depth;

    Nesting(Limits limits) {
        limit = limits.nesting();
    }

    void enter() throws FileException {
        if (++depth > limit + BELOW_NODES) {
            Limits.check("the nesting of objects", depth, limit);
        }
    }

    void leave() {
        depth--;
    }
}
