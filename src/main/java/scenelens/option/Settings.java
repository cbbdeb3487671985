package scenelens.option;

import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The options that were given, as text by name. A wizard, a preset and a command line all fill this record.
 *
 * @param given values as {@link ValueType#format} writes them, sorted by name
 */
public record Settings(Map<String, String> given) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public Settings {
        given = Collections.unmodifiableMap(new TreeMap<>(given));
    }

    /** The given value, or else the option's fallback, which must exist. */
    public <T> T get(Option<T> option) {
        return Objects.requireNonNull(find(option), option.name());
    }

    /** The given value, or else the option's fallback, if it has one. */
    public <T> @Nullable T find(Option<T> option) {
        String text = given.get(option.name());
        return text == null ? option.fallback() : option.parse(text);
    }

    public boolean has(Option<?> option) {
        return given.containsKey(option.name());
    }

    /** These settings with one value replaced, or taken out if it is null. */
    public <T> Settings with(Option<T> option, @Nullable T value) {
        Map<String, String> changed = new TreeMap<>(given);
        if (value == null) {
            changed.remove(option.name());
        } else {
            changed.put(option.name(), option.type().format(value));
        }
        return new Settings(changed);
    }

    /** These settings with the options taken out. */
    public Settings without(Collection<? extends Option<?>> options) {
        Map<String, String> changed = new TreeMap<>(given);
        options.forEach(option -> changed.remove(option.name()));
        return new Settings(changed);
    }

    /** These settings with all but the options taken out. */
    public Settings only(Collection<? extends Option<?>> options) {
        Map<String, String> kept = new TreeMap<>(given);
        kept.keySet().retainAll(options.stream().map(Option::name).toList());
        return new Settings(kept);
    }

    /** These settings, with those of {@code other} winning. */
    public Settings with(Settings other) {
        Map<String, String> changed = new TreeMap<>(given);
        changed.putAll(other.given);
        return new Settings(changed);
    }
}
