package scenelens.export.preset;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.UserJson;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.util.Words;

/** The JSON form of a preset: {@code version}, {@code kind}, {@code name}, and {@code settings} by flag name. */
final class PresetFile {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    private PresetFile() {}

    /** Reads and checks a preset. A failure names the file. */
    static Preset read(Path file, PresetKind kind) throws FileException {
        try {
            JsonNode root = UserJson.read(file, "preset", VERSION, JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            checkHeader(root, kind);
            return new Preset(root.path("name").asText(Formats.baseName(file)), settings(root.path("settings"), kind));
        } catch (IOException | UsageException e) {
            throw new FileException(file + ": " + FileException.explain(e), e);
        }
    }

    static void write(Path file, Preset preset, PresetKind kind) throws IOException {
        ObjectNode root = JSON.createObjectNode()
                .put("version", VERSION)
                .put("kind", kind.command())
                .put("name", preset.name());
        ObjectNode settings = root.putObject("settings");
        preset.settings().given().forEach((name, value) -> {
            if (kind.option(name).isPresent()) {
                settings.put(name, value);
            }
        });
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try (OutputFiles files = OutputFiles.at(file)) {
            try (OutputStream out = files.open()) {
                out.write(JSON.writer(layout).writeValueAsBytes(root));
                out.write('\n');
            }
            files.commit(List.of(), false);
        }
    }

    private static void checkHeader(JsonNode root, PresetKind kind) throws FileException {
        if (!root.path("settings").isObject()) {
            throw new FileException("not a preset, which has a \"version\" number, a \"kind\" and \"settings\"");
        }
        String stated = root.path("kind").asText();
        if (!stated.equals(kind.command())) {
            throw new FileException(
                    "the preset's kind is " + Words.quoted(stated) + ", not " + Words.quoted(kind.command()));
        }
    }

    private static Settings settings(JsonNode stored, PresetKind kind) {
        Map<String, String> given = new HashMap<>();
        for (Map.Entry<String, JsonNode> entry : stored.properties()) {
            String name = Words.quoted(entry.getKey());
            Option<?> option = kind.option(entry.getKey())
                    .orElseThrow(() -> new UsageException(name + " is not a setting of " + kind.command()));
            JsonNode value = entry.getValue();
            if (!value.isValueNode() || value.isNull()) {
                throw new UsageException(name + " must be text, a number, true or false, as on the command line");
            }
            option.parse(value.asText());
            given.put(option.name(), value.asText());
        }
        return new Settings(given);
    }
}
