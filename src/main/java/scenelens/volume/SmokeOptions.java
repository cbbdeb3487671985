package scenelens.volume;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;

/** A domain's slots and its look, as the Volume tab sets them. What is not given follows the data. */
public final class SmokeOptions {
    /** Empties a slot or a channel. A grid of that name is {@code none[0]}. */
    public static final String NONE = "none";

    public static final Option<ValueRange> DENSITY_RANGE =
            range("density-range", "Density range", "The densities of clear air and of full smoke.");
    public static final Option<ValueRange> FLAME_RANGE =
            range("flame-range", "Flame range", "The flame values of no fire and of full fire.");
    public static final Option<ValueRange> TEMPERATURE_RANGE =
            range("temperature-range", "Temperature range", "The temperatures that the fire's ramp spans.");
    public static final Option<Double> THICKNESS = Option.number(
            "smoke-thickness",
            "Thickness",
            "The extinction of full smoke for each of the file's units of length.",
            0,
            1e30,
            null);
    public static final Option<Double> FIRE_THICKNESS = Option.number(
            "fire-thickness",
            "Fire thickness",
            "The extinction of full fire for each of the file's units of length.",
            0,
            1e30,
            null);
    public static final Option<Double> BRIGHTNESS = Option.number(
            "smoke-brightness",
            "Brightness",
            "The share of light that smoke scatters, from 0 for soot to 1 for steam.",
            0,
            1,
            null);
    public static final Option<Double> SHADOW =
            Option.number("smoke-shadow", "Shadow", "How strongly smoke shadows itself; 1 is natural.", 0, 1000, 1.0);
    public static final Option<Double> GLOW =
            Option.number("fire-glow", "Glow", "The fire's brightness; 1 is natural.", 0, 1000, 1.0);
    public static final Option<ColorRamp> RAMP =
            Option.choice("fire-ramp", "Fire colours", "The colours of fire, from cool to hot.", ColorRamp.FIRE);
    public static final Option<Double> LIGHT = Option.number(
            "smoke-light", "Light angle", "Turns the light on smoke about the up axis, in degrees.", -360, 360, 0.0);

    public static final List<Option<?>> LOOK = List.of(
            DENSITY_RANGE,
            FLAME_RANGE,
            TEMPERATURE_RANGE,
            THICKNESS,
            FIRE_THICKNESS,
            BRIGHTNESS,
            SHADOW,
            GLOW,
            RAMP,
            LIGHT);

    public static final List<Option<?>> SLOTS =
            Arrays.stream(Slot.values()).<Option<?>>map(SmokeOptions::of).toList();

    public static final List<Option<?>> ALL =
            Stream.concat(SLOTS.stream(), LOOK.stream()).toList();

    private SmokeOptions() {}

    /** The option that names a slot's grid. */
    public static Option<String> of(Slot slot) {
        return Option.text(
                slot.gridName() + "-grid",
                slot.title() + " slot",
                "The grid in a smoke domain's " + slot.title().toLowerCase(Locale.ROOT)
                        + " slot, or none. By default it is found by its name.",
                null);
    }

    /** The option for the range of a slot that has one. */
    public static Optional<Option<ValueRange>> rangeOf(Slot slot) {
        return Optional.ofNullable(
                Map.of(Slot.DENSITY, DENSITY_RANGE, Slot.FLAME, FLAME_RANGE, Slot.TEMPERATURE, TEMPERATURE_RANGE)
                        .get(slot));
    }

    /** What a slot's option needs to say in order to get this field, or none. */
    public static String nameOf(@Nullable GridField field, SmokeDomain domain) {
        String name = field == null ? NONE : domain.uniqueName(field);
        return field != null && name.equals(NONE) ? NONE + "[0]" : name;
    }

    /** The volume's domain with the slots that the settings fill. A grid that is missing or does not fit is refused. */
    public static SmokeDomain domain(Volume volume, Settings settings) {
        SmokeDomain domain = domainWhereFound(volume, settings);
        for (Slot slot : Slot.values()) {
            String name = volume.settingsWithin(settings).find(of(slot));
            if (name != null && !name.equals(NONE) && domain.get(slot) == null) {
                GridField field = VolumeOptions.named(domain, of(slot), name);
                throw new UsageException("--" + of(slot).name() + ": " + Words.quoted(field.label()) + " holds "
                        + (field.components() == 1 ? "single numbers" : "vectors") + ", so it does not fit the slot");
            }
        }
        return domain;
    }

    /** As {@link #domain}, but such a slot is left empty, as for a frame that lacks the grid. */
    public static SmokeDomain domainWhereFound(Volume volume, Settings settings) {
        SmokeDomain domain = SmokeDomain.of(volume);
        for (Slot slot : Slot.values()) {
            String name = volume.settingsWithin(settings).find(of(slot));
            if (name != null) {
                domain = domain.with(
                        slot,
                        name.equals(NONE)
                                ? null
                                : domain.find(name).filter(slot::fits).orElse(null));
            }
        }
        return domain;
    }

    /** The settings with {@code --grid} as the density slot's, unless that has its own. */
    public static Settings withGridAsDensity(Volume volume, Settings settings) {
        Option<String> density = of(Slot.DENSITY);
        if (!settings.has(VolumeOptions.GRID) || settings.has(density)) {
            return settings;
        }
        GridField chosen = VolumeOptions.field(volume, settings);
        if (!Slot.DENSITY.fits(chosen)) {
            throw new UsageException(
                    "--grid: " + Words.quoted(chosen.label()) + " holds vectors, so it cannot be the smoke's density");
        }
        return settings.with(density, nameOf(chosen, SmokeDomain.of(volume)));
    }

    private static Option<ValueRange> range(String name, String label, String help) {
        return new Option<>(name, label, help, ValueRange.TYPE, null);
    }
}
