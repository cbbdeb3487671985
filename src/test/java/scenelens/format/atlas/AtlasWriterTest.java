package scenelens.format.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.cli.Run;
import scenelens.image.Images;
import scenelens.scene.ColorSpace;
import scenelens.scene.grid.Grid;
import scenelens.scene.material.TextureImage;
import scenelens.volume.Grids;

final class AtlasWriterTest {
    private static final Grid RAMP = Grids.cube("density", 4, (x, y, z) -> x + 10 * y + 100 * z);

    private final Path folder;

    AtlasWriterTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void layersLieFromTheTopLeftWithYUpAndTheJsonDecodesThem() throws IOException {
        Run run = export(file(Grids.placed(RAMP, new Matrix4d().scaling(2))), "out.png");

        Raster atlas = png("out.png");
        assertThat(atlas.getWidth()).isEqualTo(8);
        assertThat(atlas.getSample(4 + 1, 4 + 3 - 2, 0)).isEqualTo(Math.round(65_535 * 321 / 333.0));
        assertThat(run.err()).contains("black is 0 and full brightness is 333");
        JsonNode json = json("out.json");
        assertThat(json.get("channels"))
                .hasToString("[{\"channel\":\"Y\",\"grid\":\"density\",\"component\":0,\"range\":[0.0,333.0]}]");
        assertThat(json.get("box")).hasToString("[-1.0,-1.0,-1.0,7.0,7.0,7.0]");
        assertThat(Stream.of("columns", "rows", "cellWidth", "cells")
                        .map(key -> json.get(key).asInt()))
                .containsExactly(2, 2, 4, 4);
    }

    @Test
    void gridsArePackedIntoChannelsWithARangeEach() throws IOException {
        Path in = file(RAMP, Grids.vectors("vel", -2, 0, 6), Grids.cube("fire", 2, (x, y, z) -> 5));
        export(in, "out.png", "--channels=velocity,flame", "--png-bits=16");
        assertThat(png("out.png").getPixel(0, 3, new int[4])).containsExactly(0, 16_384, 65_535, 65_535);
        assertThat(png("out.png").getSample(3, 3, 3)).isZero();

        Run run = export(in, "out.png", "--channels=none,density", "--value-range=0:2");
        assertThat(png("out.png").getPixel(1, 3, new int[3])).containsExactly(0, 128, 0);
        assertThat(run.err()).contains("outside 0 to 2; they run from 0 to 333");
        assertThat(json("out.json").at("/channels/0/channel").asText()).isEqualTo("G");
        assertThat(Run.of("convert", in, folder.resolve("out.png"), "--channels=vel,density,fire")
                        .status())
                .isEqualTo(2);
    }

    @Test
    void theLayoutIsOfPowersOfTwo() throws IOException {
        Path in = file(RAMP);
        export(in, "out.png", "--atlas-size=4x2", "--atlas-layout=2x1");
        assertThat(png("out.png").getSample(2, 1, 0))
                .as("the mean of 8 voxels")
                .isEqualTo(Math.round(65_535 * 255.5 / 333));

        export(in, "out.png", "--atlas-size=64");
        assertThat(Stream.of("columns", "rows", "cellWidth")
                        .map(json("out.json")::get)
                        .map(JsonNode::asInt))
                .containsExactly(4, 4, 16);
        assertThat(Run.of("convert", in, folder.resolve("out.png"), "--atlas-size=1000")
                        .err())
                .contains("powers of two");
    }

    @Test
    void anExrHoldsTheValuesThemselves() throws IOException {
        Path in = file(
                Grids.cube("density", 16, (x, y, z) -> x == 1 && y == 0 ? 0.25 : 0),
                Grids.cube("heat", 16, (x, y, z) -> z / 16.0));
        for (String precision : List.of("--half", "--half=false")) {
            export(in, "out.exr", "--channels=density,none,heat", precision);

            TextureImage.Pixels pixels = Images.read(
                    new TextureImage.External("out.exr", folder.resolve("out.exr"), List.of()),
                    Integer.MAX_VALUE,
                    ColorSpace.LINEAR);
            assertThat(pixels.width()).isEqualTo(64);
            assertThat(pixels.argb()[(3 * 16 + 15) * 64 + 1])
                    .as("x 1, y 0, z 12")
                    .isEqualTo(0xFF4000BF);
        }
        assertThat(json("out.json").get("encoding").asText()).isEqualTo("raw");
    }

    @Test
    void theImagesOfASequenceShareOneBoxAndOneRange() throws IOException {
        export(Grids.thinningPuff(folder), "out.png", "--frames=all", "--channels=density,flame");

        assertThat(png("out_08.png").getPixel(0, 3, new int[3])).containsExactly(255, 255, 0);
        assertThat(png("out_13.png").getPixel(8, 3, new int[3])).containsExactly(8, 0, 0);
        assertThat(json("out.json").get("frames")).hasToString("[8,9,10,11,12,13]");
        assertThat(json("out.json").get("box")).hasToString("[-0.5,-0.5,-0.5,8.5,3.5,3.5]");
    }

    @Test
    void aFlipbookShowsSmokeThinning() throws IOException {
        export(
                Grids.thinningPuff(folder),
                "out.png",
                "--atlas=flipbook",
                "--frames=all",
                "--atlas-size=128x64",
                "--flame-grid=none",
                "--smoke-thickness=0.5");

        Raster book = png("out.png");
        // Four voxels of full smoke, and then of a 32nd of it.
        assertThat(book.getSample(7, 16, 3) / 255.0).isCloseTo(1 - Math.exp(-2), within(0.04));
        assertThat(book.getSample(32 + 25, 32 + 16, 3) / 255.0).isCloseTo(1 - Math.exp(-2 / 32.0), within(0.02));
        assertThat(book.getSample(25, 16, 3)).isZero();
        assertThat(book.getSample(25, 16, 0)).as("no dark rim").isPositive();
        assertThat(book.getSample(96 + 16, 32 + 16, 3)).as("a spare cell").isZero();
    }

    @Test
    void aPackedFlipbookSumsAlongTheView() throws IOException {
        Path first = Grids.thinningPuff(folder);
        export(
                first,
                "out.png",
                "--atlas=flipbook",
                "--frames=8-9",
                "--atlas-size=64x32",
                "--channels=density",
                "--box=-2,-2,-2,6,6,6");

        assertThat(json("out.json").at("/channels/0/range/1").asDouble()).isCloseTo(32 * 4, within(1e-3));
        assertThat(png("out.png").getSample(32 + 16, 16, 0)).isCloseTo(32_768, within(2));
        assertThat(Run.of(
                                "convert",
                                first,
                                folder.resolve("out.png"),
                                "--atlas=flipbook",
                                "--frames=all",
                                "--atlas-layout=2")
                        .err())
                .contains("4 cells cannot hold 6 frames");
    }

    @Test
    void aFlipbookOfASliceHasTheRampsColoursTheRightWayUp() throws IOException {
        export(
                file(RAMP),
                "out.png",
                "--atlas=flipbook",
                "--atlas-size=4",
                "--slice=z",
                "--slice-index=2",
                "--slice-range=200:455",
                "--slice-ramp=grey",
                "--interpolation=nearest");

        assertThat(png("out.png").getPixel(1, 0, new int[4])).containsExactly(31, 31, 31, 255);
    }

    @Test
    void onlyTheAtlassOwnJsonIsReplaced() throws IOException {
        Path in = file(RAMP);
        Path mine = Files.writeString(folder.resolve("out.json"), "{\"about\": \"out.png\"}");
        Files.writeString(folder.resolve("out.png"), "old");

        assertThat(Run.of("convert", in, folder.resolve("out.png")).status()).isEqualTo(3);
        assertThat(mine).content().contains("about");
    }

    private Path file(Grid... grids) throws IOException {
        return Grids.write(folder.resolve("in.vdb"), grids);
    }

    private Run export(Path in, String name, String... flags) {
        return Run.succeeding(Stream.concat(Stream.of("convert", in, folder.resolve(name)), Arrays.stream(flags))
                .toArray());
    }

    private Raster png(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile()).getRaster();
    }

    private JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name).toFile());
    }
}
