package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Formats;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Reads small stages. In their text, a single quote does for a double one, as USD allows. */
abstract class StageFixture {
    static final String TRIANGLE = """
            int[] faceVertexCounts = [3]; int[] faceVertexIndices = [0, 1, 2]; uniform token subdivisionScheme = 'none'
            point3f[] points = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
            """;

    /** A square and a triangle beside it. */
    static final String TWO_FACES = """
            int[] faceVertexCounts = [4, 3]; int[] faceVertexIndices = [0, 1, 2, 3, 1, 4, 2]
            point3f[] points = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0), (2, 0, 0)]
            """;

    @TempDir
    Path folder;

    Asset read(String text) throws IOException {
        return Formats.read(Files.writeString(folder.resolve("case.usda"), "#usda 1.0\n" + text));
    }

    Mesh mesh(String body) throws IOException {
        return read("def Mesh 'M' {\n" + body + "\n}").meshes().get(0);
    }

    static String moved(double x, double y, double z) {
        return "double3 xformOp:translate = (" + x + ", " + y + ", " + z
                + "); uniform token[] xformOpOrder = ['xformOp:translate']\n";
    }

    static String material(String name, String inputs, String shaders) {
        return """
                def Material '%s' {
                token outputs:surface.connect = <S.outputs:surface>
                def Shader 'S' { uniform token info:id = 'UsdPreviewSurface'
                %s
                }
                %s
                }
                """.formatted(name, inputs, shaders);
    }

    static Asset at(Asset asset, double seconds) {
        return Pose.posed(asset, Moment.at(0, seconds));
    }

    static List<Instance> shown(Asset asset) {
        return Pose.posed(asset, Moment.DEFAULT).instances().stream()
                .filter(Instance::shown)
                .toList();
    }

    static Totals totals(Asset asset) {
        return Totals.of(shown(asset), Progress.NONE);
    }

    static void assertBounds(Asset asset, double... sides) {
        assertThat(totals(asset).bounds().toArray()).containsExactly(sides, within(1e-5));
    }

    /** One component at each corner of the faces. */
    static double[] corners(Mesh mesh, Attribute.Semantic semantic, int unit, int component) {
        Attribute attribute = Objects.requireNonNull(mesh.attribute(semantic, unit));
        Elements faces = mesh.faces();
        return IntStream.range(0, faces.cornerCount())
                .mapToDouble(corner -> attribute
                        .array()
                        .get(attribute.row(faces, faces.elementAt(corner), faces.vertex(corner)), component))
                .toArray();
    }
}
