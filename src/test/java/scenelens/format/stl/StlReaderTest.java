package scenelens.format.stl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

class StlReaderTest {
    private static final String TEXT = """
            solid door
            facet normal 0 0 1
            outer loop
            vertex 0 0 0
            vertex 2 0 0
            vertex 0 3e0 0
            endloop
            endfacet
            endsolid door
            """;

    @TempDir
    Path folder;

    private static double area(Path file) throws IOException {
        return Totals.of(Formats.read(file), Progress.NONE).area();
    }

    @Test
    void textInAnyCaseWithAByteOrderMarkAndSeveralSolids() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.stl"),
                "\uFEFF" + TEXT + TEXT.toUpperCase(Locale.ROOT).replace("\n", "\r\n"));
        assertThat(area(file)).isEqualTo(6);
        assertThat(Formats.read(file).shapes()).extracting(Shape::name).containsExactly("door", "DOOR");
    }

    @Test
    void aBinaryFileMayBeginWithSolid() throws IOException {
        byte[] bytes = new byte[134];
        ByteBuffer data = ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("solid door\nfacet".getBytes(StandardCharsets.UTF_8));
        data.position(80).putInt(1).asFloatBuffer().put(new float[] {0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0});
        assertThat(area(Files.write(folder.resolve("a.stl"), bytes))).isEqualTo(3);
    }
}
