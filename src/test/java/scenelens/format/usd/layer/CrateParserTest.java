package scenelens.format.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.scene.finding.FileRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Shape;

class CrateParserTest extends LayerFixture {
    @ParameterizedTest
    @CsvSource({"scene.usdc, 0.8.0", "scene-0.4.usdc, 0.4.0", "scene-0.2.usdc, 0.2.0"})
    void eachLayoutHoldsWhatItsTextDoes(String name, String version) throws IOException {
        Layer crate = read(copy(name));

        assertThat(crate.version()).isEqualTo(version);
        assertThat(crate.printed().lines())
                .containsExactlyInAnyOrderElementsOf(
                        read(copy("scene.usda")).printed().lines());
        assertThat(findings.toList()).isEmpty();
    }

    /** Gives Flag's points a count that the file cannot hold. */
    private Path withBrokenPoints() throws IOException {
        byte[] bytes = Files.readAllBytes(copy("scene.usdc"));
        byte[] start = ByteBuffer.allocate(24)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(5)
                .putFloat(20, 1)
                .array();
        int at = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(new String(start, StandardCharsets.ISO_8859_1));
        bytes[at + 3] = 0x7F;
        return Files.write(folder.resolve("broken.usdc"), bytes);
    }

    @Test
    void anArrayIsDecodedOnlyWhenItIsAskedFor() throws IOException {
        NumberArray points = (NumberArray) field(read(withBrokenPoints()), "/Scene/Flag.points", Fields.DEFAULT);

        assertThat(findings.toList()).isEmpty();
        assertThatThrownBy(points::floats).isInstanceOf(UncheckedIOException.class);
        assertThat(points.describe()).startsWith("/* cannot be read: byte ");
    }

    @Test
    void aBrokenArrayCostsOnlyItsPrim() throws IOException {
        Asset asset = Formats.read(withBrokenPoints());

        assertThat(asset.shapes()).extracting(Shape::name).containsExactly("Tuft");
        assertThat(asset.findings())
                .filteredOn(finding -> finding.rule() == FileRules.DAMAGED)
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).startsWith("/Scene/Flag cannot be read"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"scene.usdc", "scene-0.2.usdc"})
    void survivesDamage(String name) throws IOException {
        Damage.assertSurvives(copy(name));
    }

    @Test
    void aLayerWithNothingInItIsNotDamaged() throws IOException {
        assertThat(read(copy("empty.usdc")).printed().lines()).containsExactly("#usda 1.0");
        assertThat(findings.toList()).isEmpty();
    }
}
