package scenelens.scene.composition;

import java.util.List;
import scenelens.option.Settings;

/** Something that the user may choose, after which the file is read again with the options that the choice gives. */
public sealed interface Choice {
    String name();

    /** One of several, such as a variant. {@code current} is its place in the list. */
    record OneOf(String name, List<Alternative> alternatives, int current) implements Choice {}

    record Alternative(String label, Settings options) {}

    /** On or off, such as whether a part is loaded. {@code flipped} are the options for the other state. */
    record Switch(String name, boolean on, Settings flipped) implements Choice {}
}
