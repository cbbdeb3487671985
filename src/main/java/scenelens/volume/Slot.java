package scenelens.volume;

import java.util.Locale;
import java.util.Set;

/** A role that a grid plays in a smoke domain. */
public enum Slot {
    DENSITY(1),
    FLAME(1, "fire"),
    TEMPERATURE(1, "heat", "temp"),
    COLOR(3, "cd", "colour"),
    VELOCITY(3, "vel", "v");

    private final int components;
    private final Set<String> otherNames;

    Slot(int components, String... otherNames) {
        this.components = components;
        this.otherNames = Set.of(otherNames);
    }

    /** The grid name that fills the slot before any other. */
    public String gridName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return this == COLOR ? "Colour" : name().charAt(0) + gridName().substring(1);
    }

    public boolean fits(GridField field) {
        return field.components() == components;
    }

    /** Whether a field's name, in any letter case, says that it belongs here. */
    public boolean isNamedBy(GridField field) {
        String name = field.name().toLowerCase(Locale.ROOT);
        return fits(field) && (name.startsWith(gridName()) || otherNames.contains(name));
    }
}
