package scenelens.format.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.graph.Asset;

class ArchiveTest extends LayerFixture {
    /** Compressed, as a zip program leaves it. Names and texts alternate. */
    private Path zip(String... members) throws IOException {
        Path file = folder.resolve("case.usdz");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < members.length; i += 2) {
                out.putNextEntry(new ZipEntry(members[i]));
                out.write(members[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }

    @Test
    void theFirstMemberIsTheLayerAndItsNamesLeadToTheOthers() throws IOException {
        Path file = copy("scene.usdz");
        try (Layers layers = layers(file, Limits.DEFAULT)) {
            Layer layer = layers.read(UsdFile.of(file));

            assertThat(layer.file().name()).isEqualTo("scene.usdz[scene.usdc]");
            assertThat(layers.bytes(Objects.requireNonNull(
                            layers.resolve("./red.png", layer.file()).file())))
                    .isEqualTo(Files.readAllBytes(copy("red.png")));
            assertThat(layers.resolve("scene.usdz[red.png]", UsdFile.of(folder.resolve("outer.usda")))
                            .file())
                    .isEqualTo(UsdFile.of(file).member("red.png"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../beside.usda",
                "./../../beside.usda",
                "x/../../../beside.usda",
                "..\\..\\beside.usda",
                "../../beside.usda[a.usda]"
            })
    void aMemberCannotNameAFileOutside(String name) throws IOException {
        Files.writeString(folder.resolve("beside.usda"), "#usda 1.0");
        Path file = zip("parts/root.usda", "#usda 1.0", "../beside.usda", "#usda 1.0", "top.usda", "#usda 1.0");
        try (Layers layers = layers(file, Limits.DEFAULT)) {
            UsdFile root = layers.read(UsdFile.of(file)).file();

            assertThat(layers.resolve(name, root).problem()).isEqualTo(Resolution.Problem.OUTSIDE_PACKAGE);
            assertThat(layers.resolve(folder.resolve("beside.usda").toString(), root)
                            .problem())
                    .isEqualTo(Resolution.Problem.OUTSIDE_PACKAGE);
            assertThat(layers.resolve("../beside.usda", root).problem()).isEqualTo(Resolution.Problem.MISSING);
            assertThat(layers.resolve("../top.usda", root).file())
                    .isEqualTo(UsdFile.of(file).member("top.usda"));
        }
    }

    @Test
    void aTextureOutsideThePackageIsMissingEvenIfItExists() throws IOException {
        Path red = copy("red.png");
        String scene = Files.readString(copy("scene.usda"));
        for (String name : List.of("../red.png", "red.png", red.toString())) {
            Asset asset = Formats.read(zip("scene.usda", scene.replace("./red.png", name)));

            assertThat(asset.images()).singleElement().matches(image -> !image.isAvailable());
            assertThat(asset.findings()).extracting(Finding::rule).contains(MaterialRules.TEXTURE_MISSING);
        }
    }

    @Test
    void theUnpackedSizeIsLimited() throws IOException {
        Path file = zip("root.usda", "#usda 1.0\n" + " ".repeat(200_000));
        try (Layers layers = layers(file, new Limits(500, 1000, 1000, 1000, 100_000, 1000, false))) {
            assertThatThrownBy(() -> layers.read(UsdFile.of(file)))
                    .isInstanceOf(FileException.class)
                    .hasMessageContaining("over the limit of 100,000");
        }
    }

    @Test
    void aPackageMustBeginWithALayer() {
        assertThatThrownBy(() -> read(zip("notes.txt", "", "root.usda", "#usda 1.0")))
                .hasMessageContaining("must be its root layer");
    }

    @Test
    void survivesDamage() throws IOException {
        Damage.assertSurvives(copy("scene.usdz"));
    }

    @Test
    void survivesDamageWhenCompressed() throws IOException {
        Damage.assertSurvives(zip(
                "scene.usda",
                "#usda 1.0\ndef \"A\" (references = @b.usda@</B>) {}",
                "b.usda",
                "#usda 1.0\ndef Cube \"B\" {}"));
    }

    @Test
    void paddingThatHasTheIdOfZip64IsOnlyPadding() throws IOException {
        ByteBuffer bytes =
                ByteBuffer.wrap(Files.readAllBytes(copy("scene.usdz"))).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putShort(30 + "scene.usdc".length(), (short) 1);

        assertThat(read(Files.write(folder.resolve("padded.usdz"), bytes.array()))
                        .root()
                        .children())
                .containsOnlyKeys("Scene");
    }
}
