package scenelens.ui.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.ui.model.Theme;

/**
 * What the window remembers between runs.
 *
 * @param recent newest first
 * @param config the config file that the user chose
 */
record Preferences(
        Theme theme,
        WindowSize size,
        boolean maximised,
        Map<Panel, PanelState> panels,
        boolean reloadOnChange,
        List<Path> recent,
        @Nullable Path config) {
    static final Preferences DEFAULTS =
            new Preferences(Theme.DARK, new WindowSize(1360, 860), false, Map.of(), true, List.of(), null);

    /** The panels around the viewport. */
    enum Panel {
        TREE(0.21),
        PROPERTIES(0.23),
        TABS(0.3);

        private final double usualShare;

        Panel(double usualShare) {
            this.usualShare = usualShare;
        }
    }

    /** Whether a panel shows, and its share of the window's width or height. */
    record PanelState(boolean shown, double share) {
        PanelState {
            share = Math.max(0.05, Math.min(0.9, share));
        }
    }

    PanelState panel(Panel panel) {
        return panels.getOrDefault(panel, new PanelState(true, panel.usualShare));
    }

    Preferences overridden(Theme newTheme, WindowSize newSize, boolean newMaximised) {
        return new Preferences(newTheme, newSize, newMaximised, panels, reloadOnChange, recent, config);
    }
}
