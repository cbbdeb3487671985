package scenelens.scene;

import java.util.List;

/**
 * Something that a file holds and the model has no place for, in a form that can be compared with another file's.
 * Indices are resolved, so that the order and the way in which a file stores things do not show.
 *
 * @param name its own; empty where it has none
 * @param owner what it belongs to, such as {@code node "Hip"}; empty for the thing that states it
 * @param details what it consists of; their names tell them apart
 */
public record Content(Kind kind, String name, String owner, List<Property> details) {
    public enum Kind {
        SKIN("skin"),
        ANIMATION("animation"),
        CAMERA("camera"),
        LIGHT("light"),
        BLEND_WEIGHTS("blend shape weights"),
        CUSTOM_PROPERTIES("custom properties"),
        EXTENSION("extension"),
        NOTES("notes"),
        /** In the file, but in none of its scenes. */
        UNUSED("unused part"),
        /** Has a meaning only in its own format, so it is not missed in another. */
        SETTINGS("settings");

        private final String word;

        Kind(String word) {
            this.word = word;
        }

        /** What an artist calls it, in lower case. */
        public String word() {
            return word;
        }
    }

    /** A list of one nameless content, or of none where there are no details. */
    public static List<Content> ofAny(Kind kind, List<Property> details) {
        return details.isEmpty() ? List.of() : List.of(new Content(kind, "", "", details));
    }
}
