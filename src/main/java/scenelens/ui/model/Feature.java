package scenelens.ui.model;

/**
 * A part of the window. Mark an implementation {@code @AutoService(Feature.class)}. Every feature is installed before
 * the first picture, so build panels only when they are asked for.
 */
public interface Feature {
    /** Called once, on the UI thread, before any file is open. */
    void install(Host host);

    /** Features with a lower rank come first in menus and in the toolbar. */
    default int rank() {
        return 100;
    }
}
