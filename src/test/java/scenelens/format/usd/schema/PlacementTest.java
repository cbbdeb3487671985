package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;

class PlacementTest extends StageFixture {
    private static final String POINT = "def Points 'P' { point3f[] points = [(1, 2, 3)] }\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'xformOp:translate', 'xformOp:scale'  | 12 | 4 | 6",
                "'xformOp:scale', 'xformOp:translate'  | 22 | 4 | 6",
                "'xformOp:rotateXYZ'                   | 2 | -3 | -1",
                "'xformOp:rotateZYX'                   | 3 | 1 | 2",
                "'xformOp:orient'                      | -1 | -2 | 3",
                "'xformOp:transform'                   | 1 | 7 | 3",
                "'xformOp:translate', 'xformOp:rotateZ:a', '!invert!xformOp:translate' | 8 | -9 | 3",
                "'xformOp:missing'                     | 1 | 2 | 3"
            })
    void theLastListedOperationActsFirst(String order, double x, double y, double z) throws IOException {
        assertBounds(read("""
                def Xform 'A' {
                double3 xformOp:translate = (10, 0, 0); float3 xformOp:scale = (2, 2, 2); float xformOp:rotateZ:a = 90
                float3 xformOp:rotateXYZ = (90, 90, 0); float3 xformOp:rotateZYX = (90, 90, 0); quatf xformOp:orient = (0, 0, 0, 1)
                matrix4d xformOp:transform = ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 5, 0, 1))
                uniform token[] xformOpOrder = [%s]
                %s}""".formatted(order, POINT)), x, y, z, x, y, z);
    }

    @Test
    void aResetUndoesMovingAncestorsInEachInstance() throws IOException {
        Asset asset = read(
                "class 'C' { def Xform 'R' { uniform token[] xformOpOrder = ['!resetXformStack!']\n" + POINT + "} }\n"
                        + "def Xform 'A' (instanceable = true; inherits = </C>) {" + moved(5, 0, 0) + "}\n"
                        + "def Xform 'B' (instanceable = true; inherits = </C>) { double xformOp:rotateX.timeSamples = {0: 0, 24: 90}; uniform token[] xformOpOrder = ['xformOp:rotateX'] }");

        assertBounds(at(asset, 0.5), 1, 2, 3, 1, 2, 3);
    }

    @Test
    void theStageStandsAtItsStartAndItsSamplesAreAClipInSeconds() throws IOException {
        Asset asset = read(
                "(startTimeCode = 10; endTimeCode = 30; timeCodesPerSecond = 20; upAxis = 'Z'; metersPerUnit = 2)\n"
                        + "def Xform 'A' { double3 xformOp:translate.timeSamples = {0: (0, 0, 0), 40: (8, 0, 0)}; uniform token[] xformOpOrder = ['xformOp:translate']\n"
                        + "token visibility.timeSamples = {0: 'inherited', 30: 'invisible'}\n" + POINT + "}");
        Clip clip = Moment.clips(asset).get(0);

        assertThat(asset.conventions())
                .extracting(Conventions::upAxis, Conventions::metresPerUnit)
                .containsExactly(UpAxis.Z, 2.0);
        assertThat(List.of(
                        clip.start(),
                        clip.end(),
                        Objects.requireNonNull(clip.motion()).rate()))
                .containsExactly(0.5, 1.5, 20.0);
        assertThat(clip.tracks())
                .extracting(Track::property, track -> track.time(1), track -> track.value(1, 0))
                .containsExactly(tuple("xformOp:translate", 2.0, 8.0), tuple("visibility", 1.5, 0.0));
        assertBounds(asset, 3, 2, 3, 3, 2, 3);
        assertBounds(at(asset, 1), 5, 2, 3, 5, 2, 3);
        assertThat(shown(at(asset, 1.5))).isEmpty();
    }

    @Test
    void theNearestPurposeHoldsAndNothingShowsBelowAnInvisiblePrim() throws IOException {
        Asset asset = read("""
                def Scope 'A' { uniform token purpose = 'proxy'
                def Cube 'Proxy' {}
                def Cube 'Render' { uniform token purpose = 'render' } }
                def Xform 'B' { token visibility = 'invisible'
                def Cube 'Hidden' { token visibility = 'inherited' } }""");

        assertThat(shown(asset)).extracting(instance -> instance.shape().name()).containsExactly("Render");
        assertThat(asset.shapes()).extracting(Shape::name).containsExactly("Render", "Hidden");
    }

    @Test
    void instancesShareTheirNodesAndEvenInOtherMaterialsTheirMesh() throws IOException {
        Asset asset = read("class 'C' { def Mesh 'M' {" + TRIANGLE + "} }\n" + material("Red", "", "")
                + "def 'A' (instanceable = true; inherits = </C>) {}\ndef 'B' (instanceable = true; inherits = </C>) {}\n"
                + "def 'D' (instanceable = true; inherits = </C>) { rel material:binding = </Red> }");

        assertThat(asset.shapes()).hasSize(1);
        assertThat(asset.instances().get(0).node())
                .isSameAs(asset.instances().get(1).node());
        assertThat(asset.instances())
                .extracting(instance -> instance.inherited().name())
                .containsExactly("", "", "Red");
    }

    private static List<String> places(Asset asset) {
        return shown(asset).stream()
                .map(instance -> instance.shape().name() + " "
                        + Words.numbers(
                                Arrays.stream(Totals.of(instance).bounds().toArray())
                                        .limit(3)
                                        .map(x -> Math.rint(x * 1000) / 1000 + 0.0)
                                        .toArray()))
                .toList();
    }

    @Test
    void anInstancerScalesTurnsAndMovesItsSharedPrototype() throws IOException {
        Asset asset = read("def PointInstancer 'I' (inactiveIds = [8]) {" + moved(0, 0, 100) + """
                rel prototypes = <Kept/A>; int[] protoIndices = [0, 0, 0, 0]; int64[] ids = [5, 6, 7, 8]; int64[] invisibleIds = [7]
                point3f[] positions = [(0, 0, 0), (10, 0, 0), (0, 0, 0), (0, 0, 0)]
                quath[] orientations = [(1, 0, 0, 0), (0, 0, 0, 1), (1, 0, 0, 0), (1, 0, 0, 0)]
                float3[] scales = [(1, 1, 1), (2, 1, 1), (1, 1, 1), (1, 1, 1)]
                over 'Kept' { def Xform 'A' {""" + moved(1, 0, 0)
                + POINT + "} } }");

        assertThat(places(asset)).containsExactly("P " + Words.numbers(2, 2, 103), "P " + Words.numbers(6, -2, 103));
        assertThat(asset.shapes()).hasSize(1);
    }

    @Test
    void particlesAreBornChangePrototypeAndFollowTheirVelocities() throws IOException {
        Asset asset = read("""
                def PointInstancer 'I' { rel prototypes = [<P>, <Q>]
                int[] protoIndices.timeSamples = {0: [0], 24: [1, 0]}
                point3f[] positions.timeSamples = {0: [(0, 0, 0)], 24: [(10, 0, 0), (20, 0, 0)]}
                vector3f[] velocities.timeSamples = {0: [(4, 0, 0)], 24: [(0, 0, 0), (0, 0, 0)]}
                """ + POINT + POINT.replace("'P'", "'Q'") + "}");

        assertThat(places(at(asset, 0.5))).containsExactly("P " + Words.numbers(3, 2, 3));
        assertThat(places(at(asset, 1)))
                .containsExactly("P " + Words.numbers(21, 2, 3), "Q " + Words.numbers(11, 2, 3));
    }

    @Test
    void instancersThatMultiplyEndAtALimit() {
        String level = "def PointInstancer 'I' { rel prototypes = <I>; int[] protoIndices = [" + "0, ".repeat(100)
                + "]; point3f[] positions = [" + "(0, 0, 0), ".repeat(100) + "]\n";

        assertThatThrownBy(() -> read(level.repeat(12) + "def Cube 'I' {}" + "}".repeat(12)))
                .hasMessageStartingWith("the number of placed nodes and shapes is");
    }
}
