package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import scenelens.scene.graph.Instance;
import scenelens.work.Progress;

/** One geometry file of a shape, which any number of placements refer to. */
sealed interface Part permits MeshPart, HairPart {
    /** Writes the file's content. Parts are written in parallel. */
    void write(OutputStream out, Progress progress) throws IOException;

    String fileName();

    /** Whether the part gives off light where it is placed; Mitsuba cannot instance such a shape. */
    boolean emits(Instance placed);

    /** Defines the part's BSDF in the scene, where it must come before the shape, and returns its id. */
    String defineBsdf(Instance placed, Bsdfs bsdfs) throws IOException;

    /** Adds the shape, still without BSDF and transform. */
    SceneElement addShape(SceneElement parent, Instance placed, Bsdfs bsdfs) throws IOException;
}
