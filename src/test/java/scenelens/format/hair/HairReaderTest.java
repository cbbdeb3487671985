package scenelens.format.hair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Formats;
import scenelens.geometry.hair.Grooms;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Hair;

class HairReaderTest {
    private static final float MARKER = Float.POSITIVE_INFINITY;

    @TempDir
    Path folder;

    @Test
    void anyLineWithoutThreeNumbersEndsAStrand() throws IOException {
        Asset asset = text(
                "a.hair", "\ufeff# top\r\n0 0 0\r\n0\t1e0 0 extra\r\n# cut\r\n1 0 0\r\n1 0\r\n\r\n \r\n2 0 0\r\n2 3 0");
        assertThat(Grooms.only(asset).starts()).containsExactly(0, 2, 3, 5);
        assertThat(asset.findings()).singleElement().satisfies(finding -> assertThat(finding.describe(asset.file()))
                .contains("a.hair:6: error: \"1 0\""));
    }

    @Test
    void sourceLinesLeadToVerticesAndBack() throws IOException {
        SourceIndex source = text("a.hair", "0 0 0\n0 1 0\n\n\n1 0 0\n1 1 0\n").source();
        ShapePath path = new ShapePath(NodePath.ROOT, Id.SOLE);
        Reference last = Reference.parts(path, Reference.Domain.VERTEX, 3);
        assertThat(source.line(last)).isEqualTo(6);
        assertThat(source.at(6)).isEqualTo(last);
        assertThat(source.at(3)).isNull();
        assertThat(source.line(Reference.parts(path, Reference.Domain.STRAND, 1)))
                .isEqualTo(5);
    }

    @Test
    void aFourthColumnOnEveryLineIsTheRadius() throws IOException {
        Asset asset = text("a.txt", "0 0 0 0.5\n0 1 0 0.25\n");
        assertThat(asset.format()).isEqualTo("mitsuba-curves");
        assertThat(Objects.requireNonNull(Grooms.only(asset).radii()).floats()).containsExactly(0.5f, 0.25f);
        assertThat(Formats.isSceneFile(asset.file())).isTrue();
    }

    @Test
    void proseIsNoHair() throws IOException {
        assertThatThrownBy(() -> text("notes.txt", "Comb it\nto the left\n"))
                .hasMessageStartingWith("line 1: not a hair file");
        assertThat(Formats.isSceneFile(folder.resolve("notes.txt"))).isFalse();
    }

    @Test
    void markersBeforeTheFirstStrandAndAfterTheLastAddNothing() throws IOException {
        Asset asset = binary(3, MARKER, 0, 0, 0, 0, 1, 0, -MARKER, 5, 5, 5, MARKER);
        assertThat(Grooms.only(asset).starts()).containsExactly(0, 2, 3);
        assertThat(Grooms.only(asset).points().floats()).containsExactly(0, 0, 0, 0, 1, 0, 5, 5, 5);
        assertThat(asset.findings()).isEmpty();
    }

    @Test
    void aWrongVertexCountShowsWhatIsThereAndSaysSo() throws IOException {
        assertThat(binary(-1, 0, 0, 0, 0, 1, 0, 7).findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("after 2 of its 4,294,967,295 vertices");
        assertThat(binary(1, 0, 0, 0, 0, 1, 0).findings())
                .extracting(Finding::rule)
                .containsExactly(FileRules.DAMAGED);
    }

    @Test
    void cyHairArraysFollowInTheOrderOfTheirFlags() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(new byte[128 + 4 + 3 * 32])
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("HAIR".getBytes(StandardCharsets.US_ASCII))
                .putInt(2)
                .putInt(3)
                .putInt(31);
        file.position(128).putShort((short) 1).putShort((short) 0);
        file.asFloatBuffer()
                .put(new float[] {0, 0, 0, 0, 1, 0, 2, 2, 2, 2, 4, 6, 0, 0.25f, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1});
        Hair hair = Grooms.only(read("a.mitshair", file));
        assertThat(hair.starts()).containsExactly(0, 2, 3);
        assertThat(Objects.requireNonNull(hair.radii()).floats()).containsExactly(1, 2, 3);
        assertThat(Objects.requireNonNull(hair.colors()).floats())
                .containsExactly(1, 0, 0, 1, 0, 1, 0, 0.75f, 0, 0, 1, 0);
    }

    private Asset text(String name, String text) throws IOException {
        return Formats.read(Files.writeString(folder.resolve(name), text));
    }

    private Asset binary(int count, float... values) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(new byte[15 + 4 * values.length])
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("BINARY_HAIR".getBytes(StandardCharsets.US_ASCII))
                .putInt(count);
        file.asFloatBuffer().put(values);
        return read("a.hair", file);
    }

    private Asset read(String name, ByteBuffer file) throws IOException {
        byte[] bytes = new byte[file.capacity()];
        file.get(0, bytes);
        return Formats.read(Files.write(folder.resolve(name), bytes));
    }
}
