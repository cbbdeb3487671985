package scenelens.format;

import scenelens.option.Option;

/** The choice between a format's binary and text forms. */
public final class TextForm {
    public static final Option<Boolean> ASCII =
            Option.flag("ascii", "Text form", "Writes the text form of a hair, PLY or STL file.");

    private TextForm() {}
}
