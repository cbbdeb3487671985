package scenelens.geometry.optimise;

import scenelens.scene.shape.Mode;

/** How a mesh's surfaces are stored. */
public enum Primitives {
    KEEP(Mode.TRIANGLES),
    TRIANGLES(Mode.TRIANGLES),
    STRIPS(Mode.TRIANGLE_STRIP),
    FANS(Mode.TRIANGLE_FAN),
    QUAD_STRIPS(Mode.QUAD_STRIP),
    /** Whichever of the others takes the least room, mesh by mesh. */
    SMALLEST(Mode.TRIANGLES);

    private final Mode needed;

    Primitives(Mode needed) {
        this.needed = needed;
    }

    /** The mode that a format must be able to store. */
    public Mode needed() {
        return needed;
    }
}
