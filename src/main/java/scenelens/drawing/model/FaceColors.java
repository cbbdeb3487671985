package scenelens.drawing.model;

import scenelens.scene.graph.Instance;

/** Colours that replace the faces' own, such as one for each triangle strip. Called from several threads. */
@FunctionalInterface
public interface FaceColors {
    /** Leaves a face its own colour. */
    int OWN = 0;

    FaceColors NONE = (instance, face) -> OWN;

    /** Opaque {@code 0xFFRRGGBB} for an element of the mesh's faces, or {@link #OWN}. */
    int argb(Instance instance, int face);
}
