package scenelens.format.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Damage;
import scenelens.format.io.FileException;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;

class TextParserTest extends LayerFixture {
    @Test
    void commentsLineEndsAndAByteOrderMarkChangeNothing() throws IOException {
        Layer layer = read(
                Files.writeString(
                        folder.resolve("saved.usda"),
                        "\uFEFF#usda 1.0\r\n# one\r\n/* two\r\nthree */ def 'A' { // four\r\n\tfloat[] x = [1., .5, -2e1,]; int y = 3 }"));

        assertThat(field(layer, "/A.x", Fields.DEFAULT).describe()).isEqualTo("[1, 0.5, -20]");
        assertThat(layer.line(spec(layer, "/A.y"), null)).isEqualTo(5);
        assertThat(findings.toList()).isEmpty();
    }

    @Test
    void aBadStatementIsReportedWithItsLineAndTheRestIsRead() throws IOException {
        Layer layer = text("def \"A\" {\nfloat3 bad = (1, 2)\nint good = 1\n}\ndef \"B\" {}");

        assertThat(spec(layer, "/A").properties()).containsOnlyKeys("good");
        assertThat(layer.root().children()).containsOnlyKeys("A", "B");
        assertThat(findings.toList())
                .extracting(Finding::rule, Finding::location)
                .containsExactly(tuple(FileRules.BAD_STATEMENT, Location.atLine(folder.resolve("case.usda"), 3)));
    }

    @Test
    void aFileThatIsCutShortIsDamagedAndKeepsWhatCameBefore() throws IOException {
        Layer layer = text("def \"A\" {\nint good = 1\nint[] cut = [1, 2");

        assertThat(spec(layer, "/A").properties()).containsOnlyKeys("good");
        assertThat(findings.toList()).extracting(Finding::rule).containsExactly(FileRules.DAMAGED);
    }

    @Test
    void longSamplesAreReadAgainWhenTheyAreWanted() throws IOException {
        String many = "[" + "7, ".repeat(3000) + "8]";
        TimeSamples samples = (TimeSamples) field(
                text("def \"A\" { int[] x.timeSamples = {0: [], 1: %s, 2: %<s} }".formatted(many)),
                "/A.x",
                Fields.TIME_SAMPLES);

        assertThat(((NumberArray) samples.value(1)).ints()).hasSize(3001).endsWith(7, 8);
        Files.writeString(folder.resolve("case.usda"), "#usda 1.0");
        assertThatThrownBy(((NumberArray) samples.value(2))::ints)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("changed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"def \"A\" {", "def \"A\" { variantSet \"s\" = { \"v\" {"})
    void deepNestingEndsAtALimit(String opening) {
        assertThatThrownBy(() -> text(opening.repeat(100_000)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("over the limit of 500");
    }

    @Test
    void survivesDamage() throws IOException {
        copy("red.png");
        Damage.assertSurvives(copy("scene.usda"));
    }

    @Test
    void aPathInPlaceOfAValueIsLetPassAsOpenUsdDoes() throws IOException {
        assertThat(field(text("def \"A\" { token out = </B.out> }"), "/A.out", Fields.DEFAULT))
                .isInstanceOf(Value.Unread.class);
        assertThat(findings.toList()).isEmpty();
    }
}
