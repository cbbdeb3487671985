package scenelens.ui.volume;

import java.util.Optional;
import scenelens.volume.GridField;
import scenelens.volume.SmokeDomain;

/** How a volume is shown. */
enum Display {
    SMOKE("Smoke", "Shows the domain's slots as smoke and fire"),
    SLICE("Slice", "Shows one layer of the inspected grid; point at it to read a voxel"),
    SURFACE("Surface", "Shows where the inspected grid has one value");

    final String title;
    final String help;

    Display(String title, String help) {
        this.title = title;
        this.help = help;
    }

    /** Smoke if the domain has any; a level set opens as its surface, and any other grid as a slice. */
    static Display suiting(SmokeDomain domain) {
        Optional<GridField> main = domain.mainField().filter(field -> !field.isEmpty());
        if (main.isPresent() && main.get().first().isLevelSet()) {
            return SURFACE;
        }
        return domain.isVisible() || main.isEmpty() ? SMOKE : SLICE;
    }
}
