package scenelens.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A surface's values and texture maps. A value that the file does not state is absent; defaults apply only to drawing.
 *
 * @param properties statements that the model has no field for
 * @param priority how the colours and numbers fare against inherited ones
 * @param defined false for a name that primitives use and no library defines
 * @param location where it is defined, if known
 */
public record Material(
        String name,
        Map<ColorSlot, Rgb> colors,
        Map<NumberSlot, Double> numbers,
        List<TextureMap> maps,
        List<Property> properties,
        Priority priority,
        boolean defined,
        @Nullable Location location) {

    /** For primitives without a material. */
    public static final Material DEFAULT = of("", Map.of(), Map.of(), List.of());

    private static final Rgb DEFAULT_DIFFUSE = Rgb.grey(0.8);

    /** The colours that a material can state. */
    public enum ColorSlot {
        AMBIENT,
        DIFFUSE,
        SPECULAR,
        TRANSMITTANCE,
        EMISSION
    }

    /** The numbers that a material can state. */
    public enum NumberSlot {
        /** The Phong exponent. */
        SHININESS,
        IOR,
        /** Opacity: 1 is opaque. */
        DISSOLVE,
        /** MTL's {@code Tr}, kept beside {@code d} because exporters disagree on its meaning. */
        TRANSPARENCY,
        ILLUM,
        ROUGHNESS,
        METALLIC,
        SHEEN,
        CLEARCOAT_THICKNESS,
        CLEARCOAT_ROUGHNESS,
        ANISOTROPY,
        ANISOTROPY_ROTATION
    }

    /** The nearest state wins, unless an ancestor overrides and the descendant is not protected. */
    public record Priority(boolean overrides, boolean isProtected) {
        public static final Priority NORMAL = new Priority(false, false);

        boolean yieldsTo(Priority ancestor) {
            return ancestor.overrides && !isProtected;
        }
    }

    public Material {
        colors = Collections.unmodifiableMap(new TreeMap<>(colors));
        numbers = Collections.unmodifiableMap(new TreeMap<>(numbers));
        maps = List.copyOf(maps);
        properties = List.copyOf(properties);
    }

    public static Material of(
            String name, Map<ColorSlot, Rgb> colors, Map<NumberSlot, Double> numbers, List<TextureMap> maps) {
        return new Material(name, colors, numbers, maps, List.of(), Priority.NORMAL, true, null);
    }

    public Material withMaps(List<TextureMap> newMaps) {
        return new Material(name, colors, numbers, newMaps, properties, priority, defined, location);
    }

    public Material withName(String newName) {
        return new Material(newName, colors, numbers, maps, properties, priority, defined, location);
    }

    /** The first map in that slot that is switched on. */
    public @Nullable TextureMap map(TextureMap.Slot slot) {
        return maps.stream()
                .filter(map -> map.slot() == slot && map.enabled())
                .findFirst()
                .orElse(null);
    }

    /** The diffuse colour to draw with: as stated, else white under a texture, else light grey. */
    public Rgb drawnDiffuse() {
        TextureMap map = map(TextureMap.Slot.DIFFUSE);
        return colors.getOrDefault(
                ColorSlot.DIFFUSE, map != null && map.image().isAvailable() ? Rgb.grey(1) : DEFAULT_DIFFUSE);
    }

    /** The opacity that the file states: {@code d}, or else 1 - {@code Tr}. */
    public @Nullable Double dissolve() {
        Double dissolve = numbers.get(NumberSlot.DISSOLVE);
        Double transparency = numbers.get(NumberSlot.TRANSPARENCY);
        return dissolve != null || transparency == null ? dissolve : Double.valueOf(1 - transparency);
    }

    /** Whether {@code Tr} alone makes this wholly invisible, which means that its exporter took 1 for opaque. */
    public boolean invisibleByTransparency() {
        return !numbers.containsKey(NumberSlot.DISSOLVE) && numbers.getOrDefault(NumberSlot.TRANSPARENCY, 0.0) >= 1;
    }

    /** The opacity to draw with, from 0 to 1. */
    public double drawnOpacity() {
        Double dissolve = dissolve();
        return dissolve == null || dissolve.isNaN() || invisibleByTransparency()
                ? 1
                : Math.max(0, Math.min(1, dissolve));
    }

    /** This material below {@code ancestor}. The values are inherited as one, and each map on its own. */
    Material inheriting(Material ancestor) {
        boolean ownValues = statesValues() && !(ancestor.statesValues() && priority.yieldsTo(ancestor.priority));
        Material values = ownValues ? this : ancestor;
        List<TextureMap> merged = new ArrayList<>(maps);
        for (TextureMap above : ancestor.maps) {
            merged.removeIf(own -> own.samePlace(above) && own.priority().yieldsTo(above.priority()));
            if (merged.stream().noneMatch(above::samePlace)) {
                merged.add(above);
            }
        }
        merged.sort(Comparator.comparingInt(TextureMap::uvSet));
        return new Material(
                name.isEmpty() ? ancestor.name : name,
                values.colors,
                values.numbers,
                merged,
                properties,
                values.priority,
                defined,
                location);
    }

    private boolean statesValues() {
        return !colors.isEmpty() || !numbers.isEmpty();
    }
}
