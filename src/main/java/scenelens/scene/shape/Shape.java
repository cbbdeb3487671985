package scenelens.scene.shape;

import java.util.function.Function;
import scenelens.scene.Stated;

/** Something that a node places. A shape is equal only to itself, and may be placed many times. */
public sealed interface Shape permits Mesh, Hair, Volume {
    /** Empty where the file gives none. */
    String name();

    Stated stated();

    /** The result of the function for this kind of shape. A new kind adds a parameter, so it cannot fall through. */
    <R> R match(Function<Mesh, R> ofMesh, Function<Hair, R> ofHair, Function<Volume, R> ofVolume);
}
