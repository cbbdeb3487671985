package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.cli.Run;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.format.io.ReadContext;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

/** Draco and meshopt. The samples' make.cjs says what is in them. */
class CompressedTest {
    private static final String TWO_SHEETS = "draco-two-sheets.glb";
    private static final String SEQUENTIAL = "draco-sequential.glb";
    private static final String MESHOPT = "meshopt-sheet.glb";
    private static final String REWIND = "--fix=mesh.inconsistent-winding";

    @TempDir
    Path folder;

    private Path sample(String name) throws IOException {
        try (InputStream in = CompressedTest.class.getResourceAsStream(name)) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    private static GltfReader.Document open(Path file) throws IOException {
        return GltfReader.read(ReadContext.of(file, StandardCharsets.UTF_8, Progress.NONE));
    }

    private Path changed(String name, Consumer<ObjectNode> json, Consumer<byte[]> data) throws IOException {
        Container container = open(sample(name)).container();
        byte[] binary = new byte[container.binary().limit()];
        container.binary().get(0, binary);
        json.accept((ObjectNode) container.json());
        data.accept(binary);
        try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
            Container.writeBinary(
                    container.json().toString().getBytes(StandardCharsets.UTF_8), binary, ByteBuffer.allocate(0), out);
        }
        return folder.resolve(name);
    }

    private Run convert(Path source, String name, String... flags) {
        Run run = Run.of(Stream.concat(Stream.of("convert", source, folder.resolve(name)), Stream.of(flags))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private static List<String> damage(Asset asset) {
        return asset.findings().stream()
                .filter(finding -> finding.rule() == FileRules.DAMAGED)
                .map(Finding::message)
                .toList();
    }

    /** Checks the first mesh's attributes against their formulas, and its faces by their signed area from above. */
    private static void assertSheet(Path file, double area) throws IOException {
        GltfReader.Document document = open(file);
        Mesh mesh = document.asset().meshes().get(0);
        DataArray positions = mesh.positions().array();
        JsonNode named = document.container().json().at("/meshes/0/primitives/0/attributes");
        double[] joints = document.accessors().stored(named.path("JOINTS_0").asInt());
        double[] weights = document.accessors().stored(named.path("WEIGHTS_0").asInt());
        for (int v = 0; v < positions.rows(); v++) {
            double x = Math.rint(positions.get(v, 0));
            double y = Math.rint(positions.get(v, 1));
            assertThat(positions.get(v, new Vector3d()).distance(x, y, x * y / 16))
                    .isLessThan(1e-3);
            assertThat(mesh.attribute(Semantic.NORMAL, 0)
                            .array()
                            .get(v, new Vector3d())
                            .angle(new Vector3d(-y, -x, 16)))
                    .isLessThan(2e-3);
            assertThat(mesh.attribute(Semantic.TEXCOORD, 0).array().get(v, 1)).isCloseTo(1 - y / 8, within(1e-3));
            assertThat(mesh.attribute(Semantic.COLOR, 0).array().get(v, 0)).isCloseTo(30 * x / 255, within(1e-6));
            assertThat(joints[4 * v + 2]).isEqualTo(2);
            assertThat(weights[4 * v + 1]).isCloseTo(y / 8, within(1e-3));
        }
        int[] indices = ((PrimitiveSet.Indexed) mesh.sets().get(0)).indices();
        double sum = 0;
        for (int at = 0; at < indices.length; at += 3) {
            Vector3d a = positions.get(indices[at], new Vector3d());
            Vector3d b = positions.get(indices[at + 1], new Vector3d()).sub(a);
            sum += b.cross(positions.get(indices[at + 2], new Vector3d()).sub(a)).z / 2;
        }
        assertThat(indices).hasSize(3 * 127);
        assertThat(sum).isCloseTo(area, within(0.01));
        assertThat(damage(Formats.read(file))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {TWO_SHEETS, SEQUENTIAL, MESHOPT})
    void everyAttributeIsDecodedAndNothingIsCalledLost(String name) throws IOException {
        assertSheet(sample(name), 62.5);
        assertThat(Formats.read(sample(name)).findings())
                .noneMatch(finding -> finding.message().contains("compression"));
        assertThat(convert(sample(name), "a.obj").err()).doesNotContain("compression");
    }

    @Test
    void everyModeVersionAndFilterGivesWhatMeshoptimizerGives() throws IOException {
        ByteBuffer reference = ByteBuffer.wrap(Files.readAllBytes(sample("meshopt-streams-decoded.bin")));
        GltfReader.Document document = open(sample("meshopt-streams.glb"));
        JsonNode views = document.container().json().path("bufferViews");
        assertThat(views).hasSize(17);
        for (int v = 0; v < views.size(); v++) {
            JsonNode view = views.get(v);
            Meshopt meshopt = Meshopt.of(Compression.meshopt(view));
            ByteBuffer decoded = document.buffers().view(v);
            ByteBuffer expected = reference
                    .slice(
                            view.path("byteOffset").asInt(),
                            view.path("byteLength").asInt())
                    .order(decoded.order());
            if (List.of("NONE", "EXPONENTIAL").contains(meshopt.filter())) {
                assertThat(decoded.mismatch(expected)).as("%s", meshopt).isEqualTo(-1);
                continue;
            }
            // The specification allows these filters one unit in the last place.
            while (expected.hasRemaining()) {
                assertThat(
                                meshopt.stride() == 4
                                        ? decoded.get() - expected.get()
                                        : decoded.getShort() - expected.getShort())
                        .as("%s", meshopt)
                        .isBetween(-1, 1);
            }
        }
    }

    @Test
    void dracoGivesTheCountsTypesAndTrianglesWhateverTheJsonSays() throws IOException {
        Path file = changed(
                SEQUENTIAL,
                json -> {
                    json.withObject("/accessors/0").put("count", 3);
                    json.withObject("/accessors/4").put("componentType", 5123);
                    json.withObject("/meshes/0/primitives/0").put("mode", 5).remove("indices");
                },
                data -> {});
        assertSheet(file, 62.5);
        convert(file, "fixed.glb", REWIND);
        assertSheet(folder.resolve("fixed.glb"), 63.5);
        assertThat(GltfFiles.json(folder.resolve("fixed.glb"))
                        .at("/meshes/0/primitives/0/mode")
                        .asInt())
                .isEqualTo(4);
    }

    @Test
    void aCloudInAKdTreeGivesItsPointsAndNamesWhatIsLeftOut() throws IOException {
        Asset asset = Formats.read(sample("draco-cloud.glb"));
        DataArray positions = asset.meshes().get(0).positions().array();
        assertThat(positions.rows()).isEqualTo(81);
        for (int v = 0; v < positions.rows(); v++) {
            assertThat(positions.get(v, 2)).isCloseTo(positions.get(v, 0) * positions.get(v, 1) / 16, within(1e-3));
        }
        assertThat(damage(asset)).singleElement().asString().contains("COLOR_0", "cannot decode");
    }

    @Test
    void aDamagedDracoStreamCostsOnlyItsPrimitive() throws IOException {
        Asset asset = Formats.read(
                changed(TWO_SHEETS, json -> json.withObject("/bufferViews/0").put("byteLength", 100), data -> {}));
        assertThat(asset.meshes()).extracting(Mesh::name).containsExactly("sound");
        assertThat(damage(asset)).singleElement().asString().contains("Draco data in buffer view 0", "damaged");
    }

    @Test
    void connectivityThatSendsTheDecoderInCirclesIsGivenUp() throws IOException {
        Asset asset = Formats.read(changed(TWO_SHEETS, json -> {}, data -> data[40] = (byte) 145));
        assertThat(asset.meshes()).extracting(Mesh::name).containsExactly("sound");
        assertThat(damage(asset)).singleElement().asString().contains("does not end");
    }

    @Test
    void aFaceCountThatNothingBearsOutIsRefused() throws IOException {
        Path file =
                changed(SEQUENTIAL, json -> {}, data -> ByteBuffer.wrap(data).putInt(11, 0xFFFFFF7F));
        assertThat(damage(Formats.read(file))).singleElement().asString().contains("805,306,365, over the limit");
    }

    @ParameterizedTest
    @CsvSource({
        "count, 100000000, cannot hold",
        "count, 2000000000, over the limit",
        "count, -1, cannot hold",
        "byteStride, 6, stride of 6",
        "byteLength, 40, ends early",
        "byteOffset, -4, negative"
    })
    void aDamagedMeshoptViewCostsOnlyItsAttribute(String key, int value, String cause) throws IOException {
        Asset asset = Formats.read(changed(
                MESHOPT,
                json -> ((ObjectNode) Compression.meshopt(json.at("/bufferViews/1"))).put(key, value),
                data -> {}));
        assertThat(asset.meshes()).hasSize(1);
        assertThat(damage(asset)).singleElement().asString().contains("NORMAL", "buffer view 1", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {TWO_SHEETS, SEQUENTIAL, MESHOPT})
    void damageEndsWell(String name) throws IOException {
        Damage.assertSurvives(sample(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {TWO_SHEETS, MESHOPT})
    void anUneditedFileStaysCompressedInEitherFormAndAnyFolder(String name) throws IOException {
        Path source = sample(name);
        Files.createDirectory(folder.resolve("out"));
        convert(source, "same.glb");
        convert(source, "text.gltf");
        convert(folder.resolve("text.gltf"), "out/moved.gltf");
        convert(folder.resolve("out/moved.gltf"), "back.glb");

        assertThat(folder.resolve("same.glb")).hasSameBinaryContentAs(source);
        Container back = open(folder.resolve("back.glb")).container();
        assertThat(back.json()).isEqualTo(GltfFiles.json(source));
        assertThat(back.binary()).isEqualTo(open(source).container().binary());
    }

    @Test
    void aFallbackThatIsPackedIntoAGlbIsNoLongerCalledOne() throws IOException {
        sample("meshopt-streams-decoded.bin");
        Path source = sample("meshopt-streams.glb");
        convert(source, "text.gltf");
        convert(folder.resolve("text.gltf"), "packed.glb");
        GltfReader.Document packed = open(folder.resolve("packed.glb"));

        assertThat(packed.container().json().path("buffers")).noneMatch(Compression::isFallback);
        assertThat(packed.buffers().view(1)).isEqualTo(open(source).buffers().view(1));
    }

    @Test
    void aFixUnpacksOnlyTheDracoPrimitiveThatItChanges() throws IOException {
        Path source = sample(TWO_SHEETS);
        assertThat(convert(source, "fixed.glb", REWIND).err()).contains("stored without Draco compression");
        GltfReader.Document fixed = open(folder.resolve("fixed.glb"));
        JsonNode json = fixed.container().json();

        assertSheet(folder.resolve("fixed.glb"), 63.5);
        assertThat(json.at("/meshes/0/primitives/0").has("extensions")).isFalse();
        for (String kept : List.of("/meshes/1", "/extensionsUsed", "/extensionsRequired", "/skins")) {
            assertThat(json.at(kept)).isEqualTo(GltfFiles.json(source).at(kept));
        }
        assertThat(json.path("accessors")).hasSize(14);
        assertThat(fixed.buffers().view(1)).isEqualTo(open(source).buffers().view(1));
        double[] weights = fixed.accessors().stored(5);
        for (int at = 0; at < weights.length; at += 4) {
            assertThat(weights[at] + weights[at + 1] + weights[at + 2]).isCloseTo(1, within(2e-7));
        }
    }

    @Test
    void aFixUnpacksOnlyTheMeshoptAccessorThatItChanges() throws IOException {
        Path source = sample(MESHOPT);
        assertThat(convert(source, "fixed.gltf", REWIND).err()).contains("stored without meshopt compression");
        JsonNode json = GltfFiles.json(folder.resolve("fixed.gltf"));

        assertSheet(folder.resolve("fixed.gltf"), 63.5);
        assertThat(json.path("bufferViews").findValues("mode")).hasSize(6);
        assertThat(json.path("extensionsRequired")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {SEQUENTIAL, MESHOPT})
    void anExtensionThatNothingNeedsAnyMoreIsDropped(String name) throws IOException {
        Path saved = folder.resolve("compact.glb");
        convert(sample(name), "compact.glb", REWIND, "--compact");

        assertSheet(saved, 63.5);
        assertThat(GltfFiles.json(saved).toString()).doesNotContain("extensions");
        assertThat(GltfFiles.json(saved).path("buffers")).hasSize(1);
        // 80 vertices of 56 bytes, 381 indices of 2, and at most a word for each view that has no use left.
        assertThat(GltfFiles.json(saved).at("/buffers/0/byteLength").asInt()).isBetween(5242, 5242 + 7 * 8);
    }
}
