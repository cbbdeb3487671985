package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

class GltfReaderTest {
    @TempDir
    Path folder;

    /** A 2 by 3 rectangle in strip order: three floats and four colour bytes per vertex. Then a sparse row and its value. */
    private static String buffer() {
        byte[] bytes = new byte[80];
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < 4; i++) {
            data.putFloat(2 * (i & 1)).putFloat(3 * (i >> 1)).putFloat(0).put(new byte[] {-1, 51, 0, -1});
        }
        data.putInt(3).putFloat(2).putFloat(3).putFloat(7);
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    }

    private Asset read(String uri, String primitive, String rest) throws IOException {
        return Formats.read(Files.writeString(folder.resolve("model.gltf"), """
                {'asset': {'version': '2.0'}, 'buffers': [{'uri': '%s', 'byteLength': 80}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 64, 'byteStride': 16}, {'buffer': 0, 'byteOffset': 64, 'byteLength': 16}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                   {'bufferView': 0, 'byteOffset': 12, 'componentType': 5121, 'normalized': true, 'count': 4, 'type': 'VEC4'},
                   {'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 1,
                     'indices': {'bufferView': 1, 'componentType': 5125}, 'values': {'bufferView': 1, 'byteOffset': 4}}}],
                 'meshes': [{'primitives': [%s]}] %s}
                """.formatted(uri, primitive, rest)
                .replace('\'', '"')));
    }

    @ParameterizedTest
    @CsvSource({"0,0,0,4", "1,0,2,0", "2,0,4,0", "3,0,3,0", "4,1,0,0", "5,2,0,0", "6,2,0,0"})
    void everyModeDrawsWhatTheSpecificationSays(int mode, int triangles, int segments, int points) throws IOException {
        Totals totals =
                Totals.of(read(buffer(), "{'attributes': {'POSITION': 0}, 'mode': " + mode + "}", ""), Progress.NONE);
        assertThat(new long[] {totals.triangles(), totals.segments(), totals.points()})
                .containsExactly(triangles, segments, points);
    }

    @Test
    void accessorsMayBeInterleavedNormalisedAndSparse() throws IOException {
        Mesh mesh = (Mesh) read(buffer(), "{'attributes': {'POSITION': 2, 'COLOR_0': 1}, 'mode': 5}", "")
                .shapes()
                .get(0);
        assertThat(mesh.positions().array().floats()).containsExactly(0, 0, 0, 2, 0, 0, 0, 3, 0, 2, 3, 7);
        assertThat(mesh.attribute(Attribute.Semantic.COLOR, 0).array().floats()).startsWith(1, 0.2f, 0, 1);
    }

    @Test
    void aNullInATransformIsReportedAndNotTakenForZero() throws IOException {
        Asset asset = read(
                buffer(),
                "{'attributes': {'POSITION': 0}, 'mode': 5}",
                ", 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'scale': [null, 2, 2], 'translation': [5, 0, 0]}]");

        assertThat(asset.instances().get(0).world().equals(new Matrix4d().translation(5, 0, 0), 0))
                .isTrue();
        assertThat(asset.findings()).anyMatch(finding -> finding.message().startsWith("/nodes/0/scale has null"));
    }

    @Test
    void aMeshInTwoNodesIsSharedAndACycleIsCut() throws IOException {
        Asset asset = read(
                buffer(),
                "{'attributes': {'POSITION': 0}, 'mode': 5}",
                ", 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'children': [1], 'scale': [2, 2, 2]}, {'mesh': 0, 'translation': [10, 0, 0], 'children': [0]}]");
        assertThat(asset.shapes()).hasSize(1);
        assertThat(Totals.of(asset, Progress.NONE).bounds().toArray()).containsExactly(0, 0, 0, 24, 6, 0);
        assertThat(asset.findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("its own ancestor");
    }

    @Test
    void aRequiredExtensionIsNamed() {
        assertThatThrownBy(() -> read(buffer(), "", ", 'extensionsRequired': ['STUDIO_packed_mesh']"))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("STUDIO_packed_mesh");
    }

    @Test
    void aBufferThatIsNoLocalFileIsReported() throws IOException {
        Asset asset = read("cloud://store/model.bin", "{'attributes': {'POSITION': 0}}", "");
        assertThat(asset.shapes()).isEmpty();
        assertThat(asset.findings()).anyMatch(finding -> finding.message().contains("model.bin"));
    }
}
