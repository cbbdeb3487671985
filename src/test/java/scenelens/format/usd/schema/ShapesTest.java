package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.check.Cases;
import scenelens.format.Formats;
import scenelens.geometry.hair.Splines;
import scenelens.scene.LinearRgb;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.grid.Grid;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Volume;

class ShapesTest extends StageFixture {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "constant    | 7             |               | 7 7 7 7 7 7 7",
                "uniform     | 7, 8          |               | 7 7 7 7 8 8 8",
                "uniform     | 7, 8          | 1, 0          | 8 8 8 8 7 7 7",
                "vertex      | 5, 6, 7, 8, 9 |               | 5 6 7 8 6 9 7",
                "varying     | 7, 8          | 0, 1, 0, 1, 1 | 7 8 7 8 8 8 7",
                "faceVarying | 1, 2, 3, 4, 5, 6, 7 |         | 1 2 3 4 5 6 7",
                "faceVarying | 7, 8 | 0, 0, 0, 1, 1, 1, 0    | 7 7 7 8 8 8 7"
            })
    void aPrimvarReachesTheCornersThatItsInterpolationMeans(
            String interpolation, String values, @Nullable String indices, String expected) throws IOException {
        Mesh mesh = mesh(TWO_FACES + "float[] primvars:x = [" + values + "] (interpolation = '" + interpolation + "')\n"
                + (indices == null ? "" : "int[] primvars:x:indices = [" + indices + "]"));

        assertThat(corners(mesh, Attribute.Semantic.OTHER, 0, 0))
                .isEqualTo(Stream.of(expected.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray());
    }

    @Test
    void aLeftHandedMeshIsTurnedWithItsPrimvars() throws IOException {
        Mesh mesh = mesh(
                TWO_FACES
                        + "uniform token orientation = 'leftHanded'\nfloat[] primvars:x = [1, 2, 3, 4, 5, 6, 7] (interpolation = 'faceVarying')");

        assertThat(mesh.positions().rows(mesh.faces())).containsExactly(0, 3, 2, 1, 1, 2, 4);
        assertThat(corners(mesh, Attribute.Semantic.OTHER, 0, 0)).containsExactly(1, 4, 3, 2, 5, 7, 6);
    }

    @Test
    void normalsAsAPrimvarWinAndOnlyACageWithoutThemIsSmooth() throws IOException {
        Mesh mesh = mesh(TRIANGLE
                + "normal3f[] normals = [(1, 0, 0), (1, 0, 0), (1, 0, 0)]\nnormal3f[] primvars:normals = [(0, 0, 1)]");

        assertThat(corners(mesh, Attribute.Semantic.NORMAL, 0, 2)).containsOnly(1);
        assertThat(mesh(TRIANGLE).isFlat()).isTrue();
        assertThat(mesh(TWO_FACES).isFlat()).isFalse();
    }

    @Test
    void displayColorIsLinearInheritedAndTakesItsAlphaFromDisplayOpacity() throws IOException {
        Mesh mesh = read("def Xform 'A' { color3f[] primvars:displayColor = [(0.5, 0, 0)]\ndef Mesh 'M' {" + TWO_FACES
                        + "float[] primvars:displayOpacity = [1, 0.25] (interpolation = 'uniform') } }")
                .meshes()
                .get(0);

        assertThat(Objects.requireNonNull(mesh.attribute(Attribute.Semantic.COLOR, 0))
                        .array()
                        .color(6))
                .isEqualTo(new LinearRgb(0.5, 0, 0));
        assertThat(corners(mesh, Attribute.Semantic.COLOR, 0, 3)).containsExactly(1, 1, 1, 1, 0.25, 0.25, 0.25);
    }

    @Test
    void aHoleIsAFaceThatCannotBeSeen() throws IOException {
        Instance instance = read("def Mesh 'M' {" + TWO_FACES + "int[] holeIndices = [1] }")
                .instances()
                .get(0);

        assertThat(IntStream.of(0, 1)
                        .mapToDouble(face -> instance.material(((Mesh) instance.shape()).faceMaterial(face))
                                .surface()
                                .opacity()))
                .containsExactly(1.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Cube     | double size = 4                              | 2 | 2 | 2   | 96",
                "Sphere   | double radius = 2                            | 2 | 2 | 2   | 50.27",
                "Cylinder | double height = 6; uniform token axis = 'X'  | 3 | 1 | 1   | 43.98",
                "Cone     | double height = 4; double radius = 3; uniform token axis = 'Y' | 3 | 2 | 3 | 75.40",
                "Capsule  | double height = 1                            | 0.5 | 0.5 | 1 | 6.283",
                "Plane    | double width = 4; uniform token axis = 'X'   | 0 | 1 | 2   | 8",
                "Plane    | double width = 4; uniform token axis = 'Y'   | 2 | 0 | 1   | 8"
            })
    void anImplicitShapeHasItsSizeAndAreaAndFacesOutwards(
            String type, String body, double x, double y, double z, double area) throws IOException {
        Asset asset = read("def " + type + " 'S' { " + body + " }");

        assertBounds(asset, -x, -y, -z, x, y, z);
        assertThat(totals(asset).area()).isCloseTo(area, within(area / 100));
        for (Rule rule : List.of(MeshRules.INSIDE_OUT, MeshRules.INCONSISTENT_WINDING, MeshRules.DEGENERATE_FACE)) {
            assertThat(Cases.count(asset, rule)).as(rule.id()).isZero();
        }
    }

    @Test
    void curvesAreHairWithHalfTheirWidths() throws IOException {
        Hair hair = (Hair) read("""
                def BasisCurves 'C' {
                int[] curveVertexCounts = [4, 0, 4]
                point3f[] points = [(0, 0, 0), (0, 1, 0), (0, 2, 0), (0, 3, 0), (1, 0, 0), (1, 1, 0), (1, 2, 0), (1, 3, 0)]
                float[] widths = [8, 6, 4, 2] (interpolation = 'varying')
                int[] primvars:clump = [5, 6, 7] (interpolation = 'uniform')
                color3f[] primvars:displayColor = [(0.5, 0, 0)]
                }""").shapes().get(0);

        assertThat(hair.basis()).isEqualTo(Hair.Basis.BEZIER);
        assertThat(hair.starts()).containsExactly(0, 4, 8);
        assertThat(Objects.requireNonNull(hair.radii()).floats()).containsExactly(4, 4, 3, 3, 2, 2, 1, 1);
        assertThat(hair.attributes().get(0).array().floats()).containsExactly(5, 7);
        assertThat(Objects.requireNonNull(hair.colors()).get(7, 0)).isCloseTo(0.7354, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({
        "bspline, pinned, 0, 3",
        "bspline, nonperiodic, 1, 2",
        "catmullRom, pinned, 0, 3",
        "catmullRom, nonperiodic, 1, 2"
    })
    void onlyAPinnedCurveReachesItsEnds(String basis, String wrap, double root, double tip) throws IOException {
        DataArray points = Splines.flattened(
                        (Hair) read("""
                def BasisCurves 'C' { uniform token basis = '%s'; uniform token wrap = '%s'
                int[] curveVertexCounts = [4]; point3f[] points = [(0, 0, 0), (0, 1, 0), (0, 2, 0), (0, 3, 0)] }""".formatted(basis, wrap)).shapes().get(0))
                .points();

        assertThat(new double[] {points.get(0, 1), points.get(points.rows() - 1, 1)})
                .containsExactly(new double[] {root, tip}, within(1e-6));
    }

    @Test
    void pointsMayComeIntoBeingLater() throws IOException {
        Asset asset = read("def Points 'P' { point3f[] points.timeSamples = {0: [], 24: [(1, 2, 3), (4, 5, 6)]} }");

        assertThat(totals(asset).points()).isZero();
        assertBounds(at(asset, 1), 1, 2, 3, 4, 5, 6);
    }

    @Test
    void aVolumeHasTheGridsThatItsFieldsNameWhereTheyPutThem() throws IOException {
        Path file = Files.copy(Path.of("samples/campfire.vdb"), folder.resolve("fire.vdb"));
        Grid stored = ((Volume) Formats.read(file).shapes().get(0)).grids().get(1);
        Asset asset = read(
                "def Volume 'V' { rel field:heat = <F>\ndef OpenVDBAsset 'F' { asset filePath = @fire.vdb@; token fieldName = '"
                        + stored.name() + "'\n" + moved(10, 0, 0) + "} }");

        assertThat(((Volume) asset.shapes().get(0)).grids())
                .extracting(Grid::name, grid -> grid.tree().activeVoxels())
                .containsExactly(tuple("heat", stored.tree().activeVoxels()));
        assertBounds(
                asset,
                stored.bounds()
                        .transformed(new Matrix4d().translation(10, 0, 0))
                        .toArray());
        assertThat(asset.companions()).contains(file);
    }

    @Test
    void camerasAndLightsAreInTheModelsTerms() throws IOException {
        List<NodeRig> rigs = read("""
                (metersPerUnit = 1)
                def Camera 'A' { float focalLength = 10; float verticalAperture = 20; float horizontalAperture = 40; float2 clippingRange = (2, 30) }
                def Camera 'B' { token projection = 'orthographic'; float verticalAperture = 50 }
                def SphereLight 'C' { float inputs:intensity = 10; float inputs:exposure = 2; float inputs:radius = 2 }
                def DiskLight 'D' { float intensity = 5; bool normalize = true; float shaping:cone:angle = 45 }
                """).root().children().stream()
                .map(node -> Objects.requireNonNull(node.rigging()))
                .toList();

        assertThat(rigs.get(0).camera()).isEqualTo(new Lens("A", false, Math.PI / 2, 2, 2, 30));
        assertThat(rigs.get(1).camera())
                .extracting(Lens::parallel, Lens::height)
                .containsExactly(true, 5.0);
        assertThat(rigs.get(2).light())
                .extracting(Light::kind, Light::intensity)
                .containsExactly(Light.Kind.POINT, 40 * (Math.PI * 4));
        assertThat(rigs.get(3).light())
                .extracting(Light::kind, Light::intensity, Light::outerCone)
                .containsExactly(Light.Kind.SPOT, 5.0, Math.PI / 4);
    }

    @Test
    void theVerticesOfPlainTrianglesAreTheirPoints() throws IOException {
        Mesh mesh = mesh(
                TRIANGLE
                        + "uniform token orientation = 'leftHanded'\nfloat[] primvars:x = [7, 8] (interpolation = 'vertex'); int[] primvars:x:indices = [0, 0, 1]");

        assertThat(mesh.positions().indices()).isNull();
        assertThat(corners(mesh, Attribute.Semantic.POSITION, 0, 1)).containsExactly(0, 1, 0);
        assertThat(corners(mesh, Attribute.Semantic.OTHER, 0, 0)).containsExactly(7, 8, 7);
    }

    @Test
    void manySiblingsAreAllRead() throws IOException {
        Asset asset = read(IntStream.range(0, 300)
                .mapToObj(i -> "def Mesh 'M" + i + "' {" + TRIANGLE + moved(i, 0, 0) + "}\n")
                .collect(Collectors.joining()));

        assertThat(totals(asset).area()).isEqualTo(150);
        assertBounds(asset, 0, 0, 0, 300, 1, 0);
    }
}
