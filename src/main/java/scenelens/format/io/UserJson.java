package scenelens.format.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import scenelens.util.Words;

/** Reads the small JSON files that users keep: settings, presets and check configs. */
public final class UserJson {
    private static final long MAX_BYTES = 1 << 20;

    private UserJson() {}

    /**
     * The file's content, which has a {@code version} from 1 to {@code newest}.
     *
     * @param kind such as "preset"
     */
    public static JsonNode read(Path file, String kind, int newest, JsonParser.Feature... features) throws IOException {
        if (Files.size(file) > MAX_BYTES || !Files.isRegularFile(file)) {
            throw new FileException("not a " + kind + ", which is a JSON file of at most " + Words.bytes(MAX_BYTES));
        }
        JsonNode root;
        try {
            root = new ObjectMapper()
                    .enable(features)
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(Files.readAllBytes(file));
        } catch (JsonProcessingException e) {
            throw JsonErrors.broken(e);
        }
        JsonNode version = root.path("version");
        if (!version.isInt() || version.intValue() < 1) {
            throw new FileException("not a " + kind + ", which needs \"version\": " + newest);
        } else if (version.intValue() > newest) {
            throw new FileException("this " + kind + " has version " + version
                    + " and comes from a newer Scenelens; this one reads version " + newest);
        }
        return root;
    }
}
