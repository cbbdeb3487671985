package scenelens.option;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One setting of an export.
 *
 * @param name the flag without its dashes, and the key in a preset; released names never change
 * @param label what a form calls it
 * @param help one sentence, for {@code --help} and the tooltip
 * @param fallback the value when none is given; null where the job works one out
 */
public record Option<T>(
        String name,
        String label,
        String help,
        ValueType<T> type,
        @Nullable T fallback) {
    /** A flag that is off unless given. */
    public static Option<Boolean> flag(String name, String label, String help) {
        return new Option<>(name, label, help, new ValueType.Flag(), false);
    }

    public static Option<Integer> integer(
            String name, String label, String help, int min, int max, @Nullable Integer fallback) {
        return new Option<>(name, label, help, new ValueType.Whole(min, max), fallback);
    }

    public static Option<Double> number(
            String name, String label, String help, double min, double max, @Nullable Double fallback) {
        return new Option<>(name, label, help, new ValueType.Real(min, max), fallback);
    }

    public static Option<String> text(String name, String label, String help, @Nullable String fallback) {
        return new Option<>(name, label, help, new ValueType.Text(), fallback);
    }

    /** One of an enum's constants, written in lower case with dashes. */
    public static <E extends Enum<E>> Option<E> choice(String name, String label, String help, E fallback) {
        return new Option<>(name, label, help, new ValueType.Choice<>(fallback.getDeclaringClass()), fallback);
    }

    public static Option<Vector3dc> vector(String name, String label, String help, @Nullable Vector3dc fallback) {
        return new Option<>(name, label, help, new ValueType.Vector(), fallback);
    }

    /** The fallback as it would be typed; empty if there is none. */
    public String fallbackText() {
        return fallback == null ? "" : type.format(fallback);
    }

    /** Reads a value as typed, naming this option in the error. */
    public T parse(String text) {
        try {
            return type.parse(text);
        } catch (UsageException e) {
            throw new UsageException("--" + name + ": " + e.getMessage(), e);
        }
    }
}
