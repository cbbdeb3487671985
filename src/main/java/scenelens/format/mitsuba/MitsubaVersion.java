package scenelens.format.mitsuba;

import java.util.Locale;
import java.util.regex.Pattern;

/** The two generations of Mitsuba, which spell and support different things. */
public enum MitsubaVersion {
    V0_6("0.6", "0.6.0"),
    V3("3", "3.0.0");

    private final String label;
    private final String sceneVersion;

    MitsubaVersion(String label, String sceneVersion) {
        this.label = label;
        this.sceneVersion = sceneVersion;
    }

    String sceneVersion() {
        return sceneVersion;
    }

    /** A parameter's name, given as Mitsuba 3 spells it: {@code to_world} is {@code toWorld} in 0.6. */
    String spell(String name) {
        return this == V3
                ? name
                : Pattern.compile("_(ior|.)").matcher(name).replaceAll(part -> part.group(1)
                        .toUpperCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return label;
    }
}
