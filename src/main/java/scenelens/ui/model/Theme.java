package scenelens.ui.model;

import java.util.Locale;

/** The window's colours. */
public enum Theme {
    DARK,
    LIGHT;

    /** The name of the theme's file in {@code css/}, and the style class of a root that shows it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
