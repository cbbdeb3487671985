package scenelens.format.abc;

import java.util.Map;

/**
 * A file's hierarchy and the headers of its properties, without any of their samples.
 *
 * @param libraryVersion such as 10812 for Alembic 1.8.12
 */
record Archive(int libraryVersion, Map<String, String> metadata, AbcObject top) {
    String application() {
        return metadata.getOrDefault("_ai_Application", "");
    }
}
