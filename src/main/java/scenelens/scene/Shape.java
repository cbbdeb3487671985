package scenelens.scene;

import java.util.List;

/** Something that a node places. A shape is equal only to itself, and may be placed many times. */
public sealed interface Shape permits Mesh, Hair, Volume {
    /** Empty where the file gives none. */
    String name();

    List<Property> properties();
}
