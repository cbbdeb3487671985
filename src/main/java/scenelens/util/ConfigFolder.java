package scenelens.util;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where settings and presets are kept. */
public final class ConfigFolder {
    /** The system property that names another folder. */
    public static final String PROPERTY = "scenelens.config";

    private ConfigFolder() {}

    /** The folder, which may not exist yet. */
    public static Path path() {
        String named = System.getProperty(PROPERTY, "");
        return named.isEmpty()
                ? of(System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")))
                : Path.of(named);
    }

    static Path of(String system, Map<String, String> environment, Path home) {
        if (system.startsWith("Windows")) {
            return absolute(environment.get("APPDATA"), home.resolve("AppData/Roaming"))
                    .resolve("Scenelens");
        } else if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Scenelens");
        }
        return absolute(environment.get("XDG_CONFIG_HOME"), home.resolve(".config"))
                .resolve("scenelens");
    }

    /** The XDG specification has an empty or relative value ignored. */
    private static Path absolute(@Nullable String value, Path fallback) {
        return value != null && Path.of(value).isAbsolute() ? Path.of(value) : fallback;
    }
}
