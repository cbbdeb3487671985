package scenelens.volume;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.shape.Volume;

/**
 * A volume's grids, sorted into the roles of a smoke simulation.
 *
 * @param fields everything that can be put into a slot, in the file's order
 */
public record SmokeDomain(Volume volume, List<GridField> fields, Map<Slot, GridField> slots) {
    /** Fills the slots by name. An exact name wins, then the first in the file. */
    public static SmokeDomain of(Volume volume) {
        List<GridField> fields = GridField.allOf(volume);
        Map<Slot, GridField> slots = new EnumMap<>(Slot.class);
        for (Slot slot : Slot.values()) {
            List<GridField> named = fields.stream().filter(slot::isNamedBy).toList();
            named.stream()
                    .filter(field -> field.name().equalsIgnoreCase(slot.gridName()))
                    .findFirst()
                    .or(() -> named.stream().findFirst())
                    .ifPresent(field -> slots.put(slot, field));
        }
        return new SmokeDomain(volume, fields, Collections.unmodifiableMap(slots));
    }

    public @Nullable GridField get(Slot slot) {
        return slots.get(slot);
    }

    /** This domain with a fitting field in a slot, or with the slot emptied. */
    public SmokeDomain with(Slot slot, @Nullable GridField field) {
        Map<Slot, GridField> changed = new EnumMap<>(Slot.class);
        changed.putAll(slots);
        if (field == null) {
            changed.remove(slot);
        } else if (slot.fits(field)) {
            changed.put(slot, field);
        } else {
            throw new IllegalArgumentException(field.label() + " does not fit " + slot);
        }
        return new SmokeDomain(volume, fields, Collections.unmodifiableMap(changed));
    }

    public boolean isEmpty() {
        return slots.isEmpty();
    }

    /** What is drawn as smoke: the density, or else the colour's brightness, so that a colour grid shows by itself. */
    public @Nullable GridField smoke() {
        return holds(Slot.DENSITY) ? get(Slot.DENSITY) : holds(Slot.COLOR) ? get(Slot.COLOR) : null;
    }

    public boolean hasFire() {
        return holds(Slot.FLAME) || holds(Slot.TEMPERATURE);
    }

    /** Whether there is smoke or fire to draw. */
    public boolean isVisible() {
        return smoke() != null || hasFire();
    }

    /** Blender stores its {@code color_r}, {@code color_g} and {@code color_b} multiplied by the density. */
    public boolean isColorPremultiplied() {
        GridField color = get(Slot.COLOR);
        return color != null && color.isJoined() && color.first().name().equals("color_r") && holds(Slot.DENSITY);
    }

    /** The first slot that a grid serves, alone or as a component. */
    public Optional<Slot> slotOf(Grid grid) {
        return slots.entrySet().stream()
                .filter(entry -> entry.getValue().grids().contains(grid))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Whether the slot has a field with active voxels. */
    public boolean holds(Slot slot) {
        GridField field = get(slot);
        return field != null && !field.isEmpty();
    }

    /** The union of the bounds of the grids in slots. */
    public Bounds bounds() {
        return slots.values().stream().map(GridField::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** The first field of that name. Where names repeat, {@code density[1]} is the second, as in OpenVDB. */
    public Optional<GridField> find(String name) {
        return fields.stream()
                .filter(field -> !field.isJoined() && field.name().equals(name))
                .findFirst()
                .or(() -> fields.stream()
                        .filter(field -> uniqueName(field).equals(name) || (uniqueName(field) + "[0]").equals(name))
                        .findFirst());
    }

    /** A name by which {@link #find} gives this very field. */
    public String uniqueName(GridField field) {
        List<GridField> namesakes = fields.stream()
                .filter(other -> other.name().equals(field.name()))
                .sorted(Comparator.comparing(GridField::isJoined))
                .toList();
        int place = namesakes.indexOf(field);
        return place == 0 && !field.name().isEmpty() ? field.name() : field.name() + "[" + place + "]";
    }

    /** The fields that are drawn as smoke and fire. */
    public List<GridField> drawn() {
        return Stream.of(Slot.DENSITY, Slot.FLAME, Slot.TEMPERATURE, Slot.COLOR)
                .flatMap(slot -> Stream.ofNullable(get(slot)))
                .toList();
    }

    /** What to show or export when nothing is chosen: the density, else a level set, else the first with voxels. */
    public Optional<GridField> mainField() {
        return Stream.of(
                        Stream.ofNullable(get(Slot.DENSITY)),
                        fields.stream().filter(field -> field.first().isLevelSet()),
                        slots.values().stream(),
                        fields.stream())
                .flatMap(Function.identity())
                .filter(field -> !field.isEmpty())
                .findFirst()
                .or(() -> fields.stream().findFirst());
    }
}
