package scenelens.export.preset;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.option.Settings;

/** Settings under a name. */
public record Preset(String name, Settings settings) {
    /** A built-in preset, from flags such as {@code "style=flat margin=15"}. */
    public static Preset of(String name, String flags) {
        return new Preset(
                name,
                new Settings(Stream.of(flags.split(" "))
                        .filter(flag -> !flag.isEmpty())
                        .map(flag -> flag.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]))));
    }
}
