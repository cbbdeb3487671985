package scenelens.geometry.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.geometry.normals.CornerNormals;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

class TrianglesTest {
    private static Mesh mesh(double[] positions, PrimitiveSet... sets) {
        return new Mesh(
                "",
                List.of(Attribute.perVertex(
                        Attribute.Semantic.POSITION, DataArray.of("positions", 3, positions), null)),
                List.of(sets));
    }

    /** The outline, given as x, y pairs, turned out of its plane. Right triangles cover its area once, all facing one way. */
    private static void assertCoversExactly(double[] outline, Matrix4dc turn) {
        int n = outline.length / 2;
        double[] positions = new double[3 * n];
        double twiceArea = 0;
        for (int i = 0; i < n; i++) {
            Vector3d point = turn.transformPosition(new Vector3d(outline[2 * i], outline[2 * i + 1], 0));
            System.arraycopy(new double[] {point.x, point.y, point.z}, 0, positions, 3 * i, 3);
            twiceArea += outline[2 * i] * outline[(2 * i + 3) % (2 * n)]
                    - outline[2 * i + 1] * outline[(2 * i + 2) % (2 * n)];
        }
        Triangles triangles = Triangles.of(mesh(positions, new PrimitiveSet.Range(Mode.POLYGON, 0, n)));
        Vector3d normal = turn.transformDirection(new Vector3d(0, 0, 1));
        double signed = 0;
        double unsigned = 0;
        for (int t = 0; t < triangles.count(); t++) {
            Vector3d a = triangles.position(t, 0, new Vector3d());
            Vector3d cross = triangles
                    .position(t, 1, new Vector3d())
                    .sub(a)
                    .cross(triangles.position(t, 2, new Vector3d()).sub(a));
            signed += cross.dot(normal);
            unsigned += cross.length();
        }
        assertThat(triangles.count()).isEqualTo(n - 2);
        assertThat(signed).isCloseTo(twiceArea, withinPercentage(1e-7));
        assertThat(unsigned).isCloseTo(Math.abs(twiceArea), withinPercentage(1e-7));
    }

    @Test
    void quadsWithADentAtAnyCornerAreCoveredOnceInAnyPlane() {
        SplittableRandom random = new SplittableRandom(6);
        for (int trial = 0; trial < 200; trial++) {
            double[] outline = {1, 0, 0, 1, -1, 0, 0, -1};
            double reach = random.nextDouble(-0.9, 0.9);
            outline[2 * (trial % 4)] *= reach;
            outline[2 * (trial % 4) + 1] *= reach;
            assertCoversExactly(
                    outline,
                    new Matrix4d().rotateXYZ(random.nextDouble(7), random.nextDouble(7), random.nextDouble(7)));
        }
    }

    @Test
    void randomStarsInAnyPlaneAreCoveredOnce() {
        SplittableRandom random = new SplittableRandom(5);
        for (int trial = 0; trial < 300; trial++) {
            int n = trial == 0 ? 5000 : random.nextInt(4, 40);
            double[] outline = new double[2 * n];
            for (int i = 0; i < n; i++) {
                double radius = random.nextDouble(0.1, 1);
                outline[2 * i] = radius * Math.cos(2 * Math.PI * i / n);
                outline[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / n);
            }
            assertCoversExactly(
                    outline,
                    new Matrix4d().rotateXYZ(random.nextDouble(7), random.nextDouble(7), random.nextDouble(7)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "comb, 0 0 5 0 5 3 4 3 4 1 3 1 3 3 2 3 2 1 1 1 1 3 0 3",
        "hole with a bridge, 0 0 6 0 6 6 0 6 0 0 2 2 2 4 4 4 4 2 2 2",
        "collinear corners, 0 0 1 0 2 0 3 0 3 1 3 2 2 2 2 1 0 1",
        "repeated corners, 0 0 0 0 4 0 4 4 2 1 2 1 0 4",
        "spike, 0 0 4 0 4 2 7 2 4 2 4 4 0 4",
        "spiral, 0 0 5 0 5 5 1 5 1 2 3 2 3 3 2 3 2 4 4 4 4 1 0 1"
    })
    void awkwardOutlinesAreCoveredOnceFromEveryStartingCorner(String name, String numbers) {
        double[] outline = Arrays.stream(numbers.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        for (int shift = 0; shift < outline.length; shift += 2) {
            int start = shift;
            double[] turned = IntStream.range(0, outline.length)
                    .mapToDouble(i -> outline[(i + start) % outline.length])
                    .toArray();
            assertThatCode(() -> assertCoversExactly(turned, new Matrix4d()))
                    .as("%s from corner %d", name, shift / 2)
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TRIANGLES, 012 345",
        "TRIANGLE_STRIP, 012 213 234 435",
        "TRIANGLE_FAN, 012 023 034 045",
        "QUADS, 0123",
        "QUAD_STRIP, 0132 2354",
        "POLYGON, 012345",
        "LINES, 01 23 45",
        "LINE_STRIP, 01 12 23 34 45",
        "LINE_LOOP, 01 12 23 34 45 50",
        "POINTS, 0 1 2 3 4 5"
    })
    void sixVerticesGiveOpenGlsElementsInEachMode(Mode mode, String expected) {
        Elements elements =
                mesh(new double[18], new PrimitiveSet.Range(mode, 0, 6)).elements(mode.kind());
        assertThat(IntStream.range(0, elements.count())
                        .mapToObj(e -> IntStream.range(elements.start(e), elements.start(e + 1))
                                .mapToObj(c -> "" + elements.vertex(c))
                                .collect(Collectors.joining()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @Test
    void threeQuadsOnOneEdgeMakeItNonManifold() {
        Mesh mesh = mesh(
                new double[24],
                new PrimitiveSet.Indexed(Mode.QUADS, new int[] {0, 1, 2, 3, 1, 0, 4, 5, 0, 1, 6, 7}, 1));
        Edges edges = Edges.of(mesh);
        assertThat(edges.firstCorners().stream().map(edges::faceCount).toArray())
                .containsExactly(3, 1, 1, 1, 1, 1, 1, 1, 1, 1);
    }

    @Test
    void withoutNormalsFacesAreFlatOnScreenAndSmoothInAFile() {
        double[] roof = {0, 0, 0, 0, 1, 0, 1, 0, -1, -1, 0, -1};
        Mesh mesh = mesh(roof, new PrimitiveSet.Indexed(Mode.TRIANGLES, new int[] {0, 2, 1, 0, 1, 3}, 1));
        Vector3d flat =
                CornerNormals.of(mesh, CornerNormals.Smoothing.IN_GROUPS).get(0, new Vector3d());
        Vector3d smooth =
                CornerNormals.of(mesh, CornerNormals.Smoothing.UNLESS_STATED).get(0, new Vector3d());
        assertThat(flat.distance(Math.sqrt(0.5), 0, Math.sqrt(0.5))).isLessThan(1e-6);
        assertThat(smooth.distance(0, 0, 1)).isLessThan(1e-6);
    }
}
