package scenelens.format.osg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Files that lie, loop or stop. */
class OsgDamageTest {
    @TempDir
    Path folder;

    /** Builds binary files by the format's layout, without the product's writer. */
    private static final class Bytes {
        final ByteBuffer data;

        Bytes(ByteOrder order) {
            data = ByteBuffer.allocate(1 << 20).order(order);
        }

        /** A string, a flag, or an integer or float of 32 bits. */
        Bytes put(Object... items) {
            for (Object item : items) {
                if (item instanceof String text) {
                    data.putInt(text.length()).put(text.getBytes(StandardCharsets.UTF_8));
                } else if (item instanceof Boolean flag) {
                    data.put((byte) (flag ? 1 : 0));
                } else {
                    data.putInt(item instanceof Float real ? Float.floatToIntBits(real) : (Integer) item);
                }
            }
            return this;
        }

        /** Of version 91, without block sizes. */
        Bytes header(String compressor) {
            return put(0x6C910EA1, 0x1AFB4545, 1, 91, 0, compressor);
        }

        Bytes group(int id, int children) {
            return put(
                    "osg::Group", id, "", 2, false, false, false, false, false, false, true, -1, false, true, children);
        }

        Bytes triangle(int id, int statedVertices) {
            put(
                    "osg::Geometry",
                    id,
                    "",
                    2,
                    false,
                    false,
                    false,
                    false,
                    false,
                    true,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false);
            put(1, 53, 4, 3).data.putShort((short) 0).putShort((short) 1).putShort((short) 2);
            return put(
                    true,
                    true,
                    1,
                    16,
                    statedVertices,
                    0f,
                    0f,
                    0f,
                    2f,
                    0f,
                    0f,
                    0f,
                    0f,
                    3f,
                    false,
                    4,
                    0,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false);
        }

        byte[] toArray() {
            return Arrays.copyOf(data.array(), data.position());
        }
    }

    private static Bytes file() {
        return new Bytes(ByteOrder.LITTLE_ENDIAN).header("0");
    }

    private Asset read(Bytes bytes) throws IOException {
        return Formats.read(Files.write(folder.resolve("a.osgb"), bytes.toArray()));
    }

    private Asset old(String text) throws IOException {
        return OsgFiles.read(folder, "a.osg", text);
    }

    @Test
    void eitherByteOrderIsRead() throws IOException {
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            Asset asset = read(new Bytes(order).header("0").group(1, 1).triangle(2, 3));
            assertThat(Totals.of(asset, Progress.NONE).area()).isEqualTo(3);
            assertThat(asset.findings()).isEmpty();
        }
    }

    @Test
    void anUnknownClassStopsAFileWithoutBlockSizesAndIsNamed() throws IOException {
        Asset asset = read(file().group(1, 3)
                .triangle(2, 3)
                .put("my::Thing", 3, "odd", 2, false, 7, 7)
                .triangle(4, 3));
        assertThat(OsgFiles.triangles(asset)).isEqualTo(1);
        assertThat(OsgFiles.node(asset, "odd").kind()).isEqualTo("my::Thing");
        assertThat(asset.findings().get(0).message()).contains("my::Thing", "no block sizes");
    }

    @Test
    void anUnknownClassIsSkippedByItsBlockSize() throws IOException {
        Path file = OsgFiles.fixture(folder, "classes.osgb");
        Files.writeString(
                file,
                Files.readString(file, StandardCharsets.ISO_8859_1).replace("osg::Switch", "osg::Swatch"),
                StandardCharsets.ISO_8859_1);
        Asset asset = Formats.read(file);
        assertThat(OsgFiles.node(asset, "switch").kind()).isEqualTo("Swatch");
        assertThat(asset.instances()).hasSize(13);
        assertThat(OsgFiles.rules(asset)).contains("file.skipped").doesNotContain("file.damaged");
    }

    @Test
    void deepNestingIsRefused() {
        Bytes binary = file();
        IntStream.rangeClosed(1, 10_000).forEach(id -> binary.group(id, 1));
        String stream = IntStream.rangeClosed(1, 10_000)
                .mapToObj(id -> "osg::Group { UniqueID " + id + " Children 1 { ")
                .collect(Collectors.joining());
        String chain = IntStream.rangeClosed(1, 10_000)
                .mapToObj(id -> "Group { UniqueID n" + id + " Use n" + (id - 1) + " }\n")
                .collect(Collectors.joining());
        List<org.assertj.core.api.ThrowableAssert.ThrowingCallable> files = List.of(
                () -> read(binary),
                () -> old("Group { ".repeat(10_000)),
                () -> OsgFiles.read(folder, "a.osgt", OsgFiles.HEADER + stream),
                () -> old(chain),
                () -> old("Node { hidden { " + chain + " } } Use n10000"));
        files.forEach(file -> assertThatThrownBy(file)
                .isInstanceOf(FileException.class)
                .hasMessageContaining("over the limit of 500"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"osg", "osgt", "osgb"})
    void nestingUpToTheLimitIsReadAndWritten(String form) throws IOException {
        Asset deep = old("Group { ".repeat(499) + "Geode { " + OsgFiles.TRIANGLE + " }".repeat(500));
        Conversion.run(deep, folder.resolve("b." + form), Settings.DEFAULTS, Progress.NONE);
        assertThat(Formats.read(folder.resolve("b." + form)).root().depth()).isEqualTo(500);
    }

    @Test
    void sharingThatDoublesAtEachLevelIsRefused() {
        String text = IntStream.rangeClosed(1, 60)
                .mapToObj(id -> "Group { UniqueID n" + id + " Use n" + (id - 1) + " Use n" + (id - 1) + " }\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> old("Geode { UniqueID n0 " + OsgFiles.TRIANGLE + " }\n" + text))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("placed nodes");
    }

    @Test
    void aCycleIsCutAndReported() throws IOException {
        for (Asset asset : List.of(
                old("Group { UniqueID top Group { Use top Geode { " + OsgFiles.TRIANGLE + " } } }"),
                read(file().group(1, 2).put("osg::Group", 1).triangle(2, 3)))) {
            assertThat(OsgFiles.triangles(asset)).isEqualTo(1);
            assertThat(asset.findings())
                    .singleElement()
                    .extracting(Finding::message)
                    .asString()
                    .contains("its own ancestor");
        }
    }

    @Test
    void falseCountsAllocateNothing() throws IOException {
        assertThat(read(file().group(1, 1).triangle(2, 600_000_000))
                        .findings()
                        .get(0)
                        .message())
                .contains("600,000,000");
        assertThat(OsgFiles.rules(read(file().group(1, Integer.MAX_VALUE)))).contains("file.damaged");
        Asset hinted = old(OsgFiles.TRIANGLE.replace("VertexArray 3", "VertexArray 2000000000"));
        assertThat(OsgFiles.triangles(hinted)).isEqualTo(1);
        assertThat(hinted.findings()).isEmpty();
        Asset stated = OsgFiles.read(
                folder,
                "a.osgt",
                OsgFiles.HEADER
                        + "osg::Geometry { UniqueID 1\nVertexArray TRUE { osg::Vec3Array { UniqueID 2 vector 2000000000 { 1 2 3 } } } }");
        assertThat(stated.arrays().get(0).rows()).isEqualTo(1);
        assertThat(stated.findings())
                .singleElement()
                .extracting(Finding::location)
                .isEqualTo(Location.atLine(stated.file(), 5));
        assertThat(OsgFiles.rules(old(OsgFiles.TRIANGLE.replace("0 3 }", "0 2000000000 }"))))
                .containsExactly("file.damaged");
        assertThat(OsgFiles.rules(old(OsgFiles.TRIANGLE.replace("0 3 }", "0 6 }"))))
                .containsExactly("mesh.index-out-of-range");
    }

    @Test
    void gzipStopsAtTheLimit() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(new Bytes(ByteOrder.LITTLE_ENDIAN).header("zlib").toArray());
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(new byte[20_000_000]);
        }
        Path file = Files.write(folder.resolve("a.osgb"), bytes.toByteArray());
        Limits small = new Limits(500, 1000, 1000, 1000, 1_000_000, 1000, false);
        assertThatThrownBy(() -> Formats.read(
                        new ReadContext(file, StandardCharsets.UTF_8, small, Progress.NONE, new FindingLog())))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("unpacked size", "1,000,000");
    }

    @Test
    void aCutFileShowsWhatCameBefore() throws IOException {
        Asset asset = old("Geode {\n" + OsgFiles.TRIANGLE + "\nGeometry { VertexArray 2 { 1 2 3 4");
        assertThat(OsgFiles.triangles(asset)).isEqualTo(1);
        assertThat(asset.findings()).singleElement().satisfies(finding -> assertThat(finding.describe(asset.file()))
                .contains("a.osg:3", "ends early"));
    }

    @Test
    void aBadValueKeepsItsPlaceAndABadSetSparesItsNeighbours() throws IOException {
        Asset asset = old(
                "Geometry { PrimitiveSets 2 { DrawArrays SQUARES 0 4 DrawArrays TRIANGLES 1 3 } VertexArray 4 { 0 x 0 0 0 0 1 0 0 0 0 1 } }");
        assertThat(Totals.of(asset, Progress.NONE).area()).isEqualTo(0.5);
        assertThat(OsgFiles.rules(asset))
                .containsExactlyInAnyOrder("file.damaged", "text.bad-statement", "mesh.non-finite");
    }

    @Test
    void aNoBreakSpaceThatHidesAKeywordIsReported() throws IOException {
        Asset asset = old("Group { Geode { UniqueID a " + OsgFiles.TRIANGLE + " }\nUse\u00A0a }");
        assertThat(asset.findings()).singleElement().satisfies(finding -> assertThat(finding.describe(asset.file()))
                .contains("a.osg:2", "no-break"));
    }

    @Test
    void otherTextIsNoScene() {
        assertThatThrownBy(() -> old("v 1 2 3"))
                .isInstanceOf(FileException.class)
                .hasMessage("no OpenSceneGraph node was found");
    }
}
