package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.cli.Run;
import scenelens.export.Drawn;
import scenelens.format.Formats;
import scenelens.scene.material.TextureImage;

class GltfSaverTest {
    @TempDir
    Path folder;

    private Path convert(Path source, String name, String... flags) {
        Path target = folder.resolve(name);
        Run run = Run.of(Stream.concat(Stream.of("convert", source, target), Stream.of(flags))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return target;
    }

    private static List<String> linesNotIn(Path file, Path other) throws IOException {
        List<String> known = Files.readAllLines(other);
        return Files.readAllLines(file).stream()
                .filter(line -> !known.contains(line))
                .toList();
    }

    @Test
    void anUneditedFileHasTheSameBytes() throws IOException {
        Path text = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 4, 3);
        Path binary = convert(text, "a.glb");
        assertThat(convert(text, "b.gltf")).hasSameBinaryContentAs(text);
        assertThat(convert(binary, "b.glb")).hasSameBinaryContentAs(binary);
    }

    @Test
    void reversingAFaceOfARiggedGlbChangesItsTwoIndicesAlone() throws IOException {
        Path source = convert(GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 4, 3), "a.glb");
        byte[] expected = Files.readAllBytes(source);
        ByteBuffer.wrap(expected)
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(expected.length - 40 + 8)
                .putShort((short) 3)
                .putShort((short) 4);
        assertThat(convert(source, "b.glb", "--fix=mesh.inconsistent-winding")).hasBinaryContent(expected);
    }

    @Test
    void removingAFaceChangesItsCountAndNoOtherText() throws IOException {
        Path source = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 3, 4, 1, 3, 4);
        assertThat(linesNotIn(convert(source, "b.gltf", "--fix=mesh.duplicate-face"), source))
                .containsExactly(
                        "    {\"bufferView\": 3, \"componentType\": 5123, \"count\": 6, \"type\": \"SCALAR\"},");
    }

    @Test
    void compactingCarriesWeightsAndBlendShapesAndMergesOnlyWhatIsAlikeInThem() throws IOException {
        Path source = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 6, 4, 5, 3, 4);
        Path saved = convert(source, "b.gltf", "--compact");
        JsonNode json = GltfFiles.json(saved);

        assertThat(Drawn.of(Formats.read(saved))).isEqualTo(Drawn.of(Formats.read(source)));
        assertThat(json.path("accessors").findValuesAsText("count")).startsWith("5", "5", "5", "5");
        assertThat(json.at("/accessors/0/max")).hasToString("[1.0,1.0,0]");
        assertThat(json.at("/accessors/2/componentType").asInt()).isEqualTo(5121);
        assertThat(json.at("/accessors/3/sparse/count").asInt()).isEqualTo(1);
        for (String kept : List.of("asset", "nodes", "skins", "animations", "meshes")) {
            assertThat(json.path(kept)).isEqualTo(GltfFiles.json(source).path(kept));
        }
    }

    @Test
    void anAccessorOfAnUnknownTypeKeepsItsBytesThroughAnEdit() throws IOException {
        Path source = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 4, 3);
        String unknown = "{\"bufferView\": 2, \"componentType\": 7, \"count\": 1, \"type\": \"SCALAR\"}";
        Files.writeString(
                source,
                Files.readString(source).replace("\n  ],\n  \"bufferViews", ", " + unknown + "],\"bufferViews"));

        assertThat(convert(source, "b.gltf", "--fix=mesh.inconsistent-winding", "--partial"))
                .content()
                .contains(unknown);
    }

    @Test
    void renumberingStopsAtAnExtensionThatMayCountOnTheNumbers() throws IOException {
        Path source = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3);
        GltfFiles.write(
                source,
                Files.readString(source)
                        .replace("\"indices\": 4,", "'indices': 4, 'extensions': {'STUDIO_notes': {'pinned': [2]}},"));
        Run stopped = Run.of("convert", source, folder.resolve("b.gltf"), "--compact");

        assertThat(stopped.status()).isEqualTo(3);
        assertThat(stopped.err()).contains("the extension \"STUDIO_notes\"", "--renumber");
        assertThat(folder.resolve("b.gltf")).doesNotExist();
        assertThat(convert(source, "b.gltf", "--compact", "--renumber"))
                .content()
                .contains("pinned");
    }

    @Test
    void anAccessorThatAnUneditedMeshSharesStaysAsItIs() throws IOException {
        Path source = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 2, 3);
        GltfFiles.write(
                source,
                Files.readString(source)
                        .replace(
                                "3}]}]}],",
                                "3}]}]}, {'primitives': [{'attributes': {'POSITION': 0}, 'indices': 4}]}],"));
        JsonNode json = GltfFiles.json(convert(source, "b.gltf", "--fix=mesh.duplicate-face"));

        assertThat(json.at("/accessors/4/count").asInt()).isEqualTo(6);
        assertThat(json.at("/meshes/0/primitives/0/indices").asInt()).isEqualTo(7);
        assertThat(json.at("/accessors/7/count").asInt()).isEqualTo(3);
    }

    @Test
    void scalingAddsAParentAndKeepsTheRig() throws IOException {
        JsonNode json =
                GltfFiles.json(convert(GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3), "b.glb", "--scale=2"));
        assertThat(json.at("/scenes/0/nodes")).hasToString("[2]");
        assertThat(json.at("/nodes/2/children")).hasToString("[0,1]");
        assertThat(json.at("/nodes/2/matrix/0").asDouble()).isEqualTo(2);
        assertThat(json.path("animations")).hasSize(1);
    }

    @Test
    void inAnotherFolderTheBufferIsCopiedAndTheImageIsLinked() throws IOException {
        Path source = convert(
                convert(
                        GltfFiles.square(folder.resolve("a.gltf"), "'emissiveTexture': {'index': 0}", "", false),
                        "a.glb"),
                "b.gltf");
        Files.writeString(source, Files.readString(source).replaceFirst("data:image[^\"]*", "red%20brick.png"));
        Cases.png(folder.resolve("red brick.png"), 1, 1);
        Files.createDirectory(folder.resolve("out"));

        assertThat(convert(source, "out/c.gltf"))
                .hasContent(Files.readString(source).replace("b.bin", "c.bin").replace("red%20", "../red%20"));
        assertThat(folder.resolve("out/c.bin")).hasSameBinaryContentAs(folder.resolve("b.bin"));
        assertThat(Formats.read(convert(source, "out/d.glb")).images())
                .singleElement()
                .isInstanceOf(TextureImage.Encoded.class);
    }

    @Test
    void rewritingNamesWhatItLoses() throws IOException {
        Run run = Run.of(
                "convert", GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3), folder.resolve("b.glb"), "--rewrite");
        assertThat(run.err()).contains("Not kept: 1 \"STUDIO_notes\" extension.");
        assertThat(GltfFiles.json(folder.resolve("b.glb"))
                        .at("/asset/extras/licence")
                        .asText())
                .isEqualTo("CC-BY");
    }
}
