package scenelens.export.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import scenelens.option.Option;
import scenelens.option.Settings;

class CommandTextTest {
    @Test
    void onlyGivenOptionsBecomeFlags() {
        Option<Boolean> on = Option.flag("compact", "", "");
        Option<Boolean> off = Option.flag("force", "", "");
        Option<String> title = Option.text("title", "", "", null);
        Option<String> unset = Option.text("unset", "", "", "x");
        Settings settings = Settings.DEFAULTS.with(on, true).with(off, false).with(title, "my lamp");
        assertThat(CommandText.of("svg")
                        .flags(List.of(on, off, title, unset), settings)
                        .text(Shell.POSIX))
                .isEqualTo("scenelens svg --compact '--title=my lamp'");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRealShellHandsEveryWordOnUnchanged() throws IOException {
        List<String> words =
                List.of("a b", "it's", "$HOME", "`pwd`", "#fff", "~", "*", "", "a\nb", "\\", "\";&|", "=ls");
        String line = words.stream().map(Shell.POSIX::quote).collect(Collectors.joining(" ", "printf '%s\\0' ", ""));
        try (InputStream out = new ProcessBuilder("sh", "-c", line).start().getInputStream()) {
            assertThat(new String(out.readAllBytes(), StandardCharsets.UTF_8))
                    .isEqualTo(String.join("\0", words) + "\0");
        }
    }

    @Test
    void windowsWordsFollowTheRulesOfCmdAndTheCRuntime() {
        assertThat(Shell.WINDOWS.quote("C:\\art\\lamp.obj")).isEqualTo("C:\\art\\lamp.obj");
        assertThat(Shell.WINDOWS.quote("C:\\my art\\")).isEqualTo("\"C:\\my art\\\\\"");
        assertThat(Shell.WINDOWS.quote("say \"a&b\"")).isEqualTo("\"say \"\"a&b\"\"\"");
        assertThat(Shell.WINDOWS.quote("5%x")).isEqualTo("\"5\"^%\"x\"");
    }
}
