package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.image.Images;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.NodeKey;
import scenelens.work.Progress;

class SkeletonTest extends StageFixture {
    private static String shifts(double... ys) {
        return Arrays.stream(ys)
                .mapToObj(y -> "((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, " + y + ", 0, 1))")
                .collect(Collectors.joining(", "));
    }

    /** The knee, bound at y = 2, turns a quarter about z in a second. The skeleton stands at z = 5. */
    private static String leg(String specifier, String skin) {
        return specifier
                + " 'Leg' { def SkelRoot 'Root' { rel skel:skeleton = <Skel>; rel skel:animationSource = <Anim>\n"
                + "def Points 'Skin' {" + moved(99, 0, 0) + skin + "}\n"
                + "def Skeleton 'Skel' { uniform token[] joints = ['Hip', 'Hip/Knee']\n" + moved(0, 0, 5)
                + "uniform matrix4d[] bindTransforms = [" + shifts(1, 2) + "]; uniform matrix4d[] restTransforms = ["
                + shifts(1, 1) + "] }\n" + """
                def SkelAnimation 'Anim' { uniform token[] joints = ['Hip/Knee']; float3[] translations = [(0, 1, 0)]; half3[] scales = [(1, 1, 1)]
                quatf[] rotations.timeSamples = {0: [(1, 0, 0, 0)], 24: [(0.70710678, 0, 0, 0.70710678)]}
                uniform token[] blendShapes = ['other', 'bulge']; float[] blendShapeWeights.timeSamples = {0: [1, 0], 24: [1, 1]} } } }
                """;
    }

    private static final String FOOT = """
            point3f[] points = [(0, 1, 0)]; uniform token[] skel:joints = ['Hip/Knee', 'Hip']
            int[] primvars:skel:jointIndices = [0, 1] (elementSize = 2; interpolation = 'vertex')
            float[] primvars:skel:jointWeights = [0.75, 0.25] (elementSize = 2; interpolation = 'vertex')
            matrix4d primvars:skel:geomBindTransform =""" + shifts(3) + "\n";

    @Test
    void jointsAreMatchedByPathAndTheSkeletonPlacesTheSkin() throws IOException {
        Asset asset = read(leg("def", FOOT));

        assertBounds(asset, 0, 4, 5, 0, 4, 5);
        // Three quarters of the way from (0, 4) to (-2, 2).
        assertBounds(at(asset, 1), -1.5, 2.5, 5, -1.5, 2.5, 5);
        assertThat(Objects.requireNonNull(asset.root().rig()).joints())
                .extracting(NodeKey::label)
                .containsExactly("Hip", "Knee");
    }

    @Test
    void eachInstanceHasASkeletonOfItsOwn() throws IOException {
        Asset asset = read(leg("class", FOOT)
                + "def Xform 'A' (instanceable = true; inherits = </Leg>) {}\ndef Xform 'B' (instanceable = true; inherits = </Leg>) {"
                + moved(10, 0, 0) + "}");

        assertBounds(at(asset, 1), -1.5, 2.5, 5, 8.5, 2.5, 5);
        assertThat(Objects.requireNonNull(asset.root().rig()).joints()).hasSize(4);
    }

    @Test
    void aBlendShapePassesThroughItsInBetween() throws IOException {
        Asset asset = read(leg("def", """
                point3f[] points = [(0, 0, 0), (0, 0, 0)]; uniform token[] skel:blendShapes = ['bulge']; rel skel:blendShapeTargets = <B>
                def BlendShape 'B' { uniform int[] pointIndices = [1]; uniform vector3f[] offsets = [(0, 8, 0)]
                uniform vector3f[] inbetweens:half = [(0, 0, 4)] (weight = 0.5) }"""));

        assertBounds(at(asset, 0.25), 99, 0, 0, 99, 0, 2);
        assertBounds(at(asset, 0.75), 99, 0, 0, 99, 4, 2);
    }

    @Test
    void withoutASkelRootNothingIsBound() throws IOException {
        assertBounds(at(read(leg("def", FOOT).replace("SkelRoot", "Xform")), 1), 99, 1, 0, 99, 1, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scene.usda", "scene.usdc", "scene.usdz"})
    void everyFormGivesTheSameScene(String name) throws IOException {
        Asset asset = Formats.read(Path.of("src/test/resources/usd", name));

        assertBounds(at(asset, 0.5), 0, 0, 0, 4, 1, 1.5);
        assertThat(Images.read(asset.images().get(0), 1).argb()).containsExactly(0xFFFF0000);
    }

    @Test
    void aSkinnedPrototypeMovesAtEachPointAlsoInGltf() throws IOException {
        Asset asset = read(
                "(metersPerUnit = 1)\ndef PointInstancer 'I' { rel prototypes = <Leg>; int[] protoIndices = [0, 0]; point3f[] positions = [(10, 0, 0), (20, 0, 0)]\n"
                        + leg("def", FOOT) + "}");
        Conversion.run(asset, folder.resolve("out.glb"), Settings.DEFAULTS, Progress.NONE);

        assertBounds(at(asset, 1), 8.5, 2.5, 5, 18.5, 2.5, 5);
        assertBounds(at(Formats.read(folder.resolve("out.glb")), 1), 8.5, 2.5, 5, 18.5, 2.5, 5);
    }
}
