package scenelens.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static scenelens.render.Squares.FRONT;
import static scenelens.render.Squares.asset;
import static scenelens.render.Squares.everywhere;
import static scenelens.render.Squares.image;
import static scenelens.render.Squares.square;
import static scenelens.render.Squares.surface;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.joml.Matrix3x2d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.check.Cases;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.section.SectionPlane;
import scenelens.geometry.spatial.Ray;
import scenelens.render.ChannelShader.Shown;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.work.Progress;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StillPictureTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = 0xFFFFFFFF;
    private static final Surface PLAIN = surface(Alpha.OPAQUE, Map.of(Channel.BASE_COLOR, Input.of(1)));
    private final Environment furnace = new Environment(direction -> 0.5);

    @Test
    void aTextureStandsUprightAndWrapsOnEachAxisAsItSays() {
        TextureUse use = image("four", 2, RED, GREEN, BLUE, WHITE);
        assertThat(draw(painted(use), Shown.BASE_COLOR, 2)).containsExactly(RED, GREEN, BLUE, WHITE);
        TextureUse beyond = use.with(new Sampler(Sampler.Wrap.MIRROR, Sampler.Wrap.CLAMP, true))
                .mapped(0, new Matrix3x2d().translate(1, 1));
        assertThat(draw(painted(beyond), Shown.BASE_COLOR, 2)).containsExactly(GREEN, RED, GREEN, RED);
    }

    @Test
    void aFinePatternAveragesInLinearLight() {
        int[] checks = IntStream.range(0, 64 * 64)
                .map(at -> (at + at / 64) % 2 == 0 ? WHITE : 0xFF000000)
                .toArray();
        assertThat(draw(painted(image("checks", 64, checks)), Shown.BASE_COLOR, 4))
                .containsOnly(0xFFBCBCBC);
    }

    @Test
    void factorVertexColourAndTextureMultiply() {
        Asset asset = asset(
                surface(
                        Alpha.OPAQUE,
                        Map.of(
                                Channel.BASE_COLOR,
                                Input.of(new LinearRgb(1, 1, 0.5)).with(image("white", 1, WHITE)))),
                everywhere(Attribute.Semantic.COLOR, "colour", 1, 0.5f, 0.5f));
        assertThat(draw(asset, Shown.BASE_COLOR, 2)).containsOnly(0xFFFFBC89);
    }

    @Test
    void translucentLayersBlendByDepthAndOnlyOnceAlongASharedEdge() {
        Asset asset = asset(List.of(square(2), square(0), square(1)), half(RED), half(BLUE), half(GREEN));
        // Shares of 1/2, 1/4 and 1/8 make an alpha of 7/8, and the colour 4/7, 2/7, 1/7.
        assertThat(draw(asset, Shown.BASE_COLOR, 8))
                .containsOnly(0xDF000000 | new LinearRgb(4 / 7.0, 2 / 7.0, 1 / 7.0).argb() & 0xFFFFFF);
    }

    @Test
    void aMaskShowsWhatIsBehindItAndTheAlphaChannelShowsTheMask() {
        TextureUse use = image("holes", 2, RED, 0x40FF0000, 0xC0FF0000, 0);
        Surface masked = surface(
                Alpha.mask(0.5),
                Map.of(
                        Channel.BASE_COLOR,
                        Input.of(1).with(use),
                        Channel.OPACITY,
                        Input.of(1).with(use.alpha())));
        Asset asset = asset(List.of(square(1), square(0)), masked, PLAIN);
        assertThat(draw(asset, Shown.BASE_COLOR, 2)).containsExactly(RED, WHITE, RED, WHITE);
        assertThat(draw(asset, Shown.ALPHA, 2)).containsExactly(WHITE, 0xFF404040, 0xFFC0C0C0, 0xFF000000);
    }

    @Test
    void packedChannelsAreShownAsTheirNumbers() {
        Asset asset = asset(packed());
        assertThat(draw(asset, Shown.ROUGHNESS, 1)).containsOnly(0xFF404040);
        assertThat(draw(asset, Shown.METALLIC, 1)).containsOnly(0xFFC8C8C8);
        assertThat(draw(asset, Shown.OCCLUSION, 1)).as("1 + 0.5 (55/255 - 1)").containsOnly(0xFF9B9B9B);
    }

    @Test
    void aNormalMapTiltsTowardsTheImagesRightAndTopHoweverThatLies() {
        TextureUse use = image("tilt", 1, 0xFFD5AAD5).reading(TextureUse.Components.RGB, ColorSpace.LINEAR);
        assertTilt(bumpy(use), 2, 1);
        assertTilt(bumpy(use.mapped(0, new Matrix3x2d().scale(-1, 1))), -2, 1);
        assertTilt(bumpy(use.mapped(0, new Matrix3x2d().rotate(Math.PI / 2))), 1, -2);
        assertTilt(bumpy(use, everywhere(Attribute.Semantic.OTHER, "TANGENT", 0, 1, 0, -1)), 1, 2);
        Asset plain = bumpy(use);
        AssetNode mirrored = AssetNode.builder("mirrored", "Group")
                .transform(new Matrix4d().translate(1, 0, 0).scale(-1, 1, 1))
                .shapes(plain.root().shapes())
                .build();
        assertTilt(plain.withRoot(mirrored), -2, 1);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 0.5", "0, 1", "1, 0", "1, 0.5", "1, 1"})
    void aWhiteSurfaceInEvenLightNeitherGainsNorLoses(double metallic, double roughness) {
        Asset asset = asset(metal(metallic, roughness));
        // The tone curve takes 0.04 from the light, which is 0.5 and then 0.25.
        assertThat(lit(asset, furnace, FRONT, 0, 0))
                .isEqualTo(LinearRgb.grey(0.46).argb());
        assertThat(lit(asset, furnace, FRONT, 0, -1))
                .isEqualTo(LinearRgb.grey(0.21).argb());
    }

    @Test
    void aMirrorShowsTheLightBehindTheCameraUntilThatIsTurnedAndAMattFaceItsCosineWeightedShare() {
        Environment cap = new Environment(direction -> direction.z() > Math.sqrt(0.5) ? 0.6 : 0);
        assertThat(lit(asset(metal(1, 0)), cap, FRONT, 0, 0))
                .isEqualTo(LinearRgb.grey(0.56).argb());
        assertThat(lit(asset(metal(1, 0)), cap, FRONT, 90, 0)).isEqualTo(0xFF000000);
        // A cap of 45 degrees gives the square of its sine.
        assertThat(lit(asset(metal(0, 1)), cap, FRONT, 0, 0) & 255)
                .isCloseTo(ColorSpace.srgbLevel(0.3 - 0.04), within(2));
    }

    @Test
    void aSingleSidedSurfaceIsNotLitFromBehind() {
        Camera behind = new Camera(new Vector3d(0.5, 0.5, -5), FRONT.target(), FRONT.up(), 35, 1);
        assertThat(lit(asset(metal(0, 1)), furnace, behind, 0, 0)).isZero();
        assertThat(lit(asset(Surface.of(metal(0, 1).inputs())), furnace, behind, 0, 0))
                .isEqualTo(LinearRgb.grey(0.46).argb());
    }

    @Test
    void aFloorThatRunsBehindTheCameraEndsAtTheHorizon() {
        Mesh floor = Cases.mesh(
                Cases.indexed(Mode.TRIANGLES, 0, 1, 2),
                Cases.values(Attribute.Semantic.POSITION, -1e4f, 0, -1e4f, 1e4f, 0, -1e4f, 0, 0, 1e4f));
        Camera level = new Camera(FRONT.eye(), FRONT.target(), FRONT.up(), 60, 0);
        int[] argb = draw(
                asset(List.of(floor), PLAIN),
                new ChannelShader(Shown.BASE_COLOR),
                new StillView(level, 20, 20, null, true));
        assertThat(Arrays.copyOfRange(argb, 0, 200)).containsOnly(0);
        assertThat(Arrays.copyOfRange(argb, 200, 400)).containsOnly(WHITE);
    }

    @Test
    void theClippingPlaneRemovesItsSide() {
        SectionPlane plane = new SectionPlane(new Vector3d(0.5, 0, 0), new Vector3d(1, 0, 0));
        assertThat(draw(asset(PLAIN), new ChannelShader(Shown.BASE_COLOR), new StillView(FRONT, 2, 2, plane, true)))
                .containsExactly(WHITE, 0, WHITE, 0);
    }

    @Test
    void seededViewsOfAClosedBoxFromInsideHaveNoCracks(@TempDir Path folder) throws IOException {
        Asset box = Cases.obj(folder, Cases.CUBE);
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            Vector3d eye = new Vector3d(random.nextDouble(0.2, 0.8), random.nextDouble(0.2, 0.8), 0.5);
            Vector3d target =
                    new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).add(eye);
            StillView view = new StillView(new Camera(eye, target, FRONT.up(), 90, 0), 40, 30, null, true);
            assertThat(draw(box, new ChannelShader(Shown.BASE_COLOR), view)).doesNotContain(0);
        }
    }

    @Test
    void theProbeGivesTheTexelAndWhatItComesTo() throws IOException {
        Map<Channel, Input> inputs = new HashMap<>(packed().inputs());
        inputs.put(Channel.BASE_COLOR, Input.of(0.5).with(image("four", 2, RED, GREEN, BLUE, WHITE)));
        StillScene scene = Squares.scene(asset(surface(Alpha.OPAQUE, inputs)), Set.copyOf(MaterialProbe.CHANNELS));
        StillView view = new StillView(FRONT, 10, 10, null, true);
        Function<Double, Ray> at = x -> Ray.of(new Vector3d(x, 0.8, 5), new Vector3d(0, 0, -1));

        MaterialProbe probe = MaterialProbe.along(at.apply(0.7), scene, view, new PhongShader(), Progress.NONE);

        assertThat(probe.readings())
                .extracting(MaterialProbe.Reading::channel)
                .containsExactly(Channel.BASE_COLOR, Channel.METALLIC, Channel.ROUGHNESS, Channel.OCCLUSION);
        MaterialProbe.Reading color = probe.readings().get(0);
        assertThat(List.of(
                        color.texel().column(),
                        color.texel().row(),
                        color.texel().argb()))
                .containsExactly(1, 0, GREEN);
        assertThat(color.value()).isEqualTo(new Vector3d(0, 0.5, 0));
        assertThat(probe.readings().get(2).value().x()).isCloseTo(0.5 * 128 / 255, within(1e-6));
        assertThat(MaterialProbe.along(at.apply(1.1), scene, view, new PhongShader(), Progress.NONE))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"0.0002, 400", "0.002, 100", "0.04, 5"})
    void strandsCoverTheirTrueShareHoweverThinAndAMeshHidesThem(float radius, int count) {
        float[] points = new float[6 * count];
        float[] radii = new float[2 * count];
        Arrays.fill(radii, radius);
        for (int i = 0; i < count; i++) {
            System.arraycopy(new float[] {(i + 0.5f) / count, -1, 0, (i + 0.5f) / count, 2, 0}, 0, points, 6 * i, 6);
        }
        Hair hair = new Hair(
                "comb",
                DataArray.of("points", 3, points),
                IntStream.rangeClosed(0, count).map(i -> 2 * i).toArray(),
                DataArray.of("radii", 1, radii),
                null,
                Stated.NONE);

        DoubleUnaryOperator coverage = z -> {
            StillPicture picture = new StrandPicture(
                    List.of(StrandPicture.Groom.of(hair, new Matrix4d(), new int[2 * count])),
                    Squares.scene(asset(List.of(square((float) z)), PLAIN), Set.of()),
                    new StillView(FRONT, 203, 203, null, true));
            for (int pass = 0; pass < 16; pass++) {
                picture.addPass(Progress.NONE);
            }
            return Arrays.stream(picture.develop(Progress.NONE).argb())
                            .map(argb -> argb >>> 24)
                            .average()
                            .orElseThrow()
                    / 255;
        };
        assertThat(coverage.applyAsDouble(-1)).isCloseTo(2.0 * radius * count, Percentage.withPercentage(10));
        assertThat(coverage.applyAsDouble(1)).isZero();
    }

    /** The map holds the direction 2, 1, 2. */
    private static void assertTilt(Asset asset, int x, int y) {
        int argb = draw(asset, Shown.MAPPED_NORMAL, 1)[0];
        assertThat(new double[] {argb >> 16 & 255, argb >> 8 & 255, argb & 255})
                .containsExactly(new double[] {127.5 * (1 + x / 3.0), 127.5 * (1 + y / 3.0), 212.5}, within(1.5));
    }

    private static Asset bumpy(TextureUse use, Attribute... further) {
        return asset(surface(Alpha.OPAQUE, Map.of(Channel.NORMAL, Input.of(1).with(use))), further);
    }

    private static Surface packed() {
        TextureUse use = image("packed", 1, 0xFF3780C8);
        return surface(
                Alpha.OPAQUE,
                Map.of(
                        Channel.OCCLUSION,
                                Input.of(0.5).with(use.reading(TextureUse.Components.RED, ColorSpace.LINEAR)),
                        Channel.ROUGHNESS,
                                Input.of(0.5).with(use.reading(TextureUse.Components.GREEN, ColorSpace.LINEAR)),
                        Channel.METALLIC,
                                Input.of(1).with(use.reading(TextureUse.Components.BLUE, ColorSpace.LINEAR))));
    }

    private static Surface metal(double metallic, double roughness) {
        return surface(
                Alpha.OPAQUE,
                Map.of(
                        Channel.BASE_COLOR,
                        Input.of(1),
                        Channel.METALLIC,
                        Input.of(metallic),
                        Channel.ROUGHNESS,
                        Input.of(roughness)));
    }

    private static Surface half(int argb) {
        return surface(
                Alpha.BLEND, Map.of(Channel.BASE_COLOR, Input.of(LinearRgb.of(argb)), Channel.OPACITY, Input.of(0.5)));
    }

    private static Asset painted(TextureUse use) {
        return asset(
                surface(Alpha.OPAQUE, Map.of(Channel.BASE_COLOR, Input.of(1).with(use))));
    }

    private static int lit(Asset asset, Environment light, Camera camera, double turn, double exposure) {
        return draw(asset, new LitShader(light, UpAxis.Y, turn, exposure), new StillView(camera, 1, 1, null, true))[0];
    }

    private static int[] draw(Asset asset, Shown shown, int side) {
        return draw(asset, new ChannelShader(shown), new StillView(FRONT, side, side, null, true));
    }

    private static int[] draw(Asset asset, Shader shader, StillView view) {
        StillPicture picture = new SurfacePicture(Squares.scene(asset, shader.channels()), view, shader);
        picture.addPass(Progress.NONE);
        return picture.develop(Progress.NONE).argb();
    }
}
