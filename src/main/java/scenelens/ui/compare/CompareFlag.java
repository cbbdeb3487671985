package scenelens.ui.compare;

import scenelens.option.Option;

/** The workbench's flag for a comparison. Loads without JavaFX. */
public final class CompareFlag {
    public static final Option<String> EARLIER =
            Option.text("compare", "Compare", "An earlier version to show beside FILE, with what has changed.", null);

    private CompareFlag() {}
}
