package scenelens.ui.workbench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import scenelens.format.io.FileException;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.PathSearch;
import scenelens.format.io.UserJson;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.ui.model.Theme;
import scenelens.util.Words;

/** {@code settings.json}. One that is newer or unreadable is reported and never overwritten. */
final class PreferencesFile {
    private static final int VERSION = 1;
    private static final ValueType<Theme> THEME = new ValueType.Choice<>(Theme.class);
    private static final ValueType<WindowSize> SIZE = new WindowSize.Type();

    private final Path file;

    PreferencesFile(Path folder) {
        file = folder.resolve("settings.json");
    }

    /** The defaults where there is no file yet. A failure names the file. */
    Preferences read() throws FileException {
        try {
            return Files.exists(file) ? fromJson(UserJson.read(file, "settings file", VERSION)) : Preferences.DEFAULTS;
        } catch (InvalidPathException e) {
            throw new FileException(file + ": " + Words.quoted(e.getInput()) + " is not a path", e);
        } catch (IOException | UsageException e) {
            throw new FileException(file + ": " + FileException.explain(e), e);
        }
    }

    /** Fails, and leaves the file alone, if it is one that {@link #read()} refuses. */
    void write(Preferences preferences) throws IOException {
        read();
        Files.createDirectories(PathSearch.folderOf(file));
        try (OutputFiles files = OutputFiles.at(file)) {
            try (OutputStream out = files.open()) {
                out.write((toJson(preferences).toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8));
            }
            files.commit(List.of(), false);
        }
    }

    private static Preferences fromJson(JsonNode root) {
        Preferences usual = Preferences.DEFAULTS;
        Map<Preferences.Panel, Preferences.PanelState> panels = new EnumMap<>(Preferences.Panel.class);
        for (Preferences.Panel panel : Preferences.Panel.values()) {
            JsonNode state = root.path("panels").path(key(panel));
            panels.put(
                    panel,
                    new Preferences.PanelState(
                            state.path("shown").asBoolean(true),
                            state.path("share").asDouble(usual.panel(panel).share())));
        }
        return new Preferences(
                THEME.parse(root.path("theme").asText(usual.theme().id())),
                SIZE.parse(root.path("window").asText(usual.size().toString())),
                root.path("maximised").asBoolean(usual.maximised()),
                panels,
                root.path("reloadOnChange").asBoolean(usual.reloadOnChange()),
                root.path("recent")
                        .valueStream()
                        .map(name -> Path.of(name.asText()))
                        .toList(),
                root.hasNonNull("config") ? Path.of(root.get("config").asText()) : null);
    }

    private static JsonNode toJson(Preferences preferences) {
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("version", VERSION)
                .put("theme", preferences.theme().id())
                .put("window", preferences.size().toString())
                .put("maximised", preferences.maximised())
                .put("reloadOnChange", preferences.reloadOnChange());
        ObjectNode panels = root.putObject("panels");
        for (Preferences.Panel panel : Preferences.Panel.values()) {
            Preferences.PanelState state = preferences.panel(panel);
            panels.putObject(key(panel))
                    .put("shown", state.shown())
                    .put("share", Math.round(state.share() * 1000) / 1000.0);
        }
        ArrayNode recent = root.putArray("recent");
        preferences.recent().forEach(path -> recent.add(path.toString()));
        Optional.ofNullable(preferences.config()).ifPresent(config -> root.put("config", config.toString()));
        return root;
    }

    private static String key(Preferences.Panel panel) {
        return panel.name().toLowerCase(Locale.ROOT);
    }
}
