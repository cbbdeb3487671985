package scenelens.export.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.option.Option;
import scenelens.option.Settings;

class PresetStoreTest {
    private static final Option<Double> WIDTH = Option.number("width", "Width", "", 0, 10, 1.0);
    private static final Option<String> TITLE = Option.text("title", "Title", "", null);
    private static final Preset THIN = new Preset("Thin lines", Settings.DEFAULTS.with(WIDTH, 0.25));

    @TempDir
    Path config;

    private PresetStore store() {
        return new PresetStore(config, new PresetKind("svg", List.of(WIDTH, TITLE), List.of(THIN)));
    }

    @Test
    void aSavedPresetComesBackByNameAndByFile() throws IOException {
        Preset mine = new Preset("Laser, A4", Settings.DEFAULTS.with(WIDTH, 0.1).with(TITLE, "\"é\"\n<b>"));
        store().save(mine);
        assertThat(store().load("laser-a4")).isEqualTo(mine);
        assertThat(store().load(config.resolve("presets/svg/laser-a4.json").toString()))
                .isEqualTo(mine);
        assertThat(store().list().presets()).containsExactly(mine);
        store().delete("Laser, A4");
        assertThat(store().has("Laser, A4")).isFalse();
    }

    @Test
    void flagsWinOverThePreset() throws IOException {
        Settings named = Settings.DEFAULTS.with(PresetStore.PRESET, "thin-lines");
        assertThat(store().resolve(named)).isEqualTo(THIN.settings());
        assertThat(store().resolve(named.with(WIDTH, 3.0)).get(WIDTH)).isEqualTo(3.0);
    }

    @Test
    void anUnknownNameListsTheKnownOnes() {
        assertThatThrownBy(() -> store().load("thick")).hasMessageEndingWith("one of thin-lines");
    }

    @Test
    void aNameCannotLeaveTheFolderOrHideABuiltInPreset() throws IOException {
        store().save(new Preset("../../up", Settings.DEFAULTS));
        assertThat(config.resolve("presets/svg/up.json")).exists();
        assertThatThrownBy(() -> store().save(THIN)).hasMessageContaining("built-in");
    }

    @Test
    void aFileFromAWindowsEditorReadsLikeAnyOther() throws IOException {
        Path file = Files.writeString(
                config.resolve("Mine.JSON"),
                "\uFEFF{\"version\": 1,\r\n\"kind\": \"svg\", \"settings\": {\"width\": 2.5}}\r\n");
        assertThat(store().load(file.toString()).settings().get(WIDTH)).isEqualTo(2.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"version": 2, "kind": "svg", "settings": {}}              | newer Scenelens
            {"version": 1, "kind": "convert", "settings": {}}          | kind is "convert", not "svg"
            {"version": 1, "kind": "svg", "settings": {"widht": 1}}    | "widht" is not a setting of svg
            {"version": 1, "kind": "svg", "settings": {"width": 11}}   | --width: 11 is more than 10
            {"version": 1, "kind": "svg", "settings": {"width": [1]}}  | must be text
            {"version": 1, "kind"                                      | line 1: not valid JSON
            []                                                         | not a preset
            """)
    void anUnusableFileIsExplainedAndNeverReplaced(String content, String cause) throws IOException {
        Path file = Files.createDirectories(config.resolve("presets/svg")).resolve("odd.json");
        Files.writeString(file, content);
        assertThatThrownBy(() -> store().load("odd")).hasMessageContainingAll("odd.json", cause);
        assertThat(store().list().problems()).singleElement().asString().contains(cause);
        assertThatThrownBy(() -> store().save(new Preset("Odd", Settings.DEFAULTS)))
                .hasMessageContaining(cause);
        assertThat(file).hasContent(content);
    }
}
