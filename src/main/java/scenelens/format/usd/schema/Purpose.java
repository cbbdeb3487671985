package scenelens.format.usd.schema;

import java.util.Locale;

/** What a prim is drawn for. */
public enum Purpose {
    DEFAULT,
    RENDER,
    /** A light stand-in for what is rendered. */
    PROXY,
    GUIDE;

    /** As a layer spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Purpose named(String word) {
        return switch (word) {
            case "render" -> RENDER;
            case "proxy" -> PROXY;
            case "guide" -> GUIDE;
            default -> DEFAULT;
        };
    }
}
