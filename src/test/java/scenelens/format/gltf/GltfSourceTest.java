package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Formats;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.work.Progress;

class GltfSourceTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    @Test
    void aGlbsRowsAreItsJsonAtTheirOffsetsBetweenItsChunks() throws IOException {
        Path file = new Rigs().with("'@image'", "'a \\u005c \u00e9.png'").write(folder.resolve("a.glb"));
        byte[] bytes = Files.readAllBytes(file);
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        List<Listing.Row> rows =
                Formats.read(file).source().listing(Progress.NONE).rows();
        List<Listing.Row> json = rows.stream()
                .filter(row -> row.offset() >= 20 && row.offset() < 20 + length)
                .toList();

        assertThat(JSON.readTree(json.stream().map(Listing.Row::text).collect(Collectors.joining("\n"))))
                .isEqualTo(JSON.readTree(bytes, 20, length));
        assertThat(json)
                .allMatch(row -> bytes[(int) row.offset()] == row.text().strip().charAt(0));
        assertThat(rows).contains(new Listing.Row(28 + length + 72, "  buffer view 1, 96 bytes", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.glb", "a.gltf"})
    void partsAndRowsLeadToEachOther(String name) throws IOException {
        Asset asset = Formats.read(new Rigs().backwards().write(folder.resolve(name)));
        Listing listing = asset.source().listing(Progress.NONE);
        ShapePath shape = asset.instances().get(0).path();
        Map<Reference, String> expected = Map.of(
                new Reference.ToNode(NodePath.ROOT.down(Id.of("hip")).down(Id.of("knee"))), "{nodes[2]",
                new Reference.ToShape(shape), "{primitives[0]",
                new Reference.ToAttribute(shape, 1), "\"WEIGHTS_0\": 4",
                new Reference.ToArray(0), "{accessors[5]",
                new Reference.ToMaterial(0), "{materials[0]",
                new Reference.ToMap(0, 0), "\"baseColorTexture\": {");

        expected.forEach((reference, text) -> {
            long line = listing.links().line(reference);
            Listing.Row row = listing.rows().get((int) line - 1);
            assertThat(row.text().strip() + row.note()).isEqualTo(text);
            assertThat(listing.links().at(line)).isEqualTo(reference);
            assertThat(asset.source().line(reference)).isZero();
        });
        assertThat(listing.rows()).allMatch(row -> row.text().length() < 100);
    }

    @Test
    void aTextWithLinesOfItsOwnIsLinkedAsItIs() throws IOException {
        Path file = new Rigs().write(folder.resolve("a.gltf"));
        Files.writeString(file, JSON.readTree(file.toFile()).toPrettyString());
        List<String> lines =
                Files.readAllLines(file).stream().map(String::strip).toList();
        SourceIndex source = Formats.read(file).source();
        Reference socket = new Reference.ToNode(NodePath.ROOT.down(Id.of("socket")));

        assertThat(source.listing(Progress.NONE)).isNull();
        assertThat(source.line(socket)).isEqualTo(lines.indexOf("\"name\" : \"socket\","));
        assertThat(source.at(lines.indexOf("\"name\" : \"socket\",") + 1L)).isEqualTo(socket);
        assertThat(source.at(lines.indexOf("\"name\" : \"paint\",") + 1L)).isEqualTo(new Reference.ToMap(0, 0));
    }

    @Test
    void aFileThatHasChangedIsNotListed() throws IOException {
        Asset asset = Formats.read(new Rigs().write(folder.resolve("a.glb")));
        Files.write(asset.file(), new byte[3]);

        assertThatThrownBy(() -> asset.source().listing(Progress.NONE)).hasMessageContaining("has changed");
    }

    @Test
    void aListingStaysLinkedAfterAFix() throws IOException {
        Asset read = Formats.read(new Rigs().write(folder.resolve("a.glb")));
        Asset fixed = read.mapMeshes(mesh -> mesh.withAttributes(mesh.attributes()));
        Reference shape = new Reference.ToShape(read.instances().get(0).path());
        long line = read.source().listing(Progress.NONE).links().line(shape);

        assertThat(fixed.source().listing(Progress.NONE).links().at(line)).isEqualTo(shape);
    }
}
