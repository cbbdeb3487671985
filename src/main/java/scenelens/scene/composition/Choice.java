package scenelens.scene.composition;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import scenelens.option.Settings;

/** Something that the user may choose, after which the file is read again with the options that the choice gives. */
public sealed interface Choice {
    String name();

    /** The path of the part that it belongs to, or words for several; empty for the whole file. */
    String where();

    /** One of several, such as a variant. {@code current} is empty while none is chosen. */
    record OneOf(
            String name, String where, List<String> alternatives, String current, Function<String, Settings> options)
            implements Choice {}

    /** On or off, such as whether a part is loaded. {@code flipped} gives the options for the other state. */
    record Switch(String name, String where, boolean on, Supplier<Settings> flipped) implements Choice {}
}
