package scenelens.format.mitsuba;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;
import scenelens.check.Cases;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.hair.HairStyle;
import scenelens.format.Formats;
import scenelens.format.hair.CurveForm;
import scenelens.format.hair.HairOptions;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.hair.Grooms;
import scenelens.image.Images;
import scenelens.option.Settings;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

class MitsubaWriterTest {
    private static final Settings OLD = Settings.DEFAULTS.with(MitsubaOptions.VERSION, MitsubaVersion.V0_6);
    private static final String QUAD =
            "mtllib in.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0.25\nvn 0 0 1\nusemtl m\nf 1/1/1 2/1/1 3/1/1 4/1/1\n";

    @TempDir
    Path folder;

    @Test
    void aMeshThatInheritsANormalMapInOnePlaceOnlyIsWrittenInBothWays() throws Exception {
        Cases.png(folder.resolve("n.png"), 1, 1);
        Asset plain = quad("Kd 1 1 1");
        List<Material> materials =
                List.of(plain.materials().get(0), quad("norm n.png").materials().get(0));
        List<Mesh> shared = List.of(plain.meshes().get(0).withMaterials(IntRuns.constant(-1)));
        List<AssetNode> places = IntStream.range(0, 2)
                .mapToObj(material -> AssetNode.builder("", "g")
                        .material(material)
                        .shapes(shared)
                        .build())
                .toList();
        write(
                plain.withMaterials(materials)
                        .withRoot(AssetNode.builder("", "g").children(places).build()),
                Settings.DEFAULTS);

        List<Float> vs = new ArrayList<>();
        for (int shape = 1; shape <= 2; shape++) {
            byte[] ply =
                    Files.readAllBytes(folder.resolve(find("(//shape[@type='ply'])[" + shape + "]/string/@value")));
            int body = new String(ply, StandardCharsets.ISO_8859_1).indexOf("end_header\n") + 11;
            vs.add(ByteBuffer.wrap(ply).order(ByteOrder.LITTLE_ENDIAN).getFloat(body + 28));
        }
        assertThat(vs).containsExactly(0.75f, 0.25f);
    }

    @Test
    void versionThreeGetsCurvesAndSnakeCase() throws Exception {
        write(
                Grooms.asset(Grooms.field(4, 3)),
                Settings.DEFAULTS
                        .with(CameraOptions.EYE, new Vector3d(1, 2, 30))
                        .with(CameraOptions.FOV, 20.0));
        assertThat(find("/scene/@version")).isEqualTo("3.0.0");
        assertThat(find("//sensor/transform[@name='to_world']/lookat/@origin")).isEqualTo("1, 2, 30");
        assertThat(find("concat(//float[@name='fov']/@value, //string[@name='fov_axis']/@value)"))
                .isEqualTo("20y");
        assertThat(find("//bsdf[@id=//shape/ref/@id]/@type")).isEqualTo("hair");
        assertThat(Formats.read(folder.resolve(find("//shape[@type='linearcurve']/string/@value")))
                        .format())
                .isEqualTo("mitsuba-curves");
    }

    @Test
    void theOldVersionGetsBinaryHairAndCamelCase() throws Exception {
        write(Grooms.asset(Grooms.field(4, 3)), OLD.with(HairStyle.RADIUS, 0.25).with(HairOptions.SHARE, 0.5));
        assertThat(find("count(//*[contains(@name, '_')])")).isEqualTo("0");
        assertThat(find("//shape[@type='hair']/float[@name='radius']/@value")).isEqualTo("0.5");
        assertThat(Grooms.only(Formats.read(folder.resolve(find("//shape/string/@value"))))
                        .strandCount())
                .isEqualTo(2);
        assertThat(MitsubaVersion.V0_6.spell("int_ior")).isEqualTo("intIOR");
    }

    @Test
    void anOrthographicSensorIsScaledToHalfThePicturesWidth() throws Exception {
        write(Grooms.asset(Grooms.field(1, 2)), Settings.DEFAULTS.with(CameraOptions.ORTHO, 6.0));
        assertThat(find("//sensor[@type='orthographic']/transform/scale/@y")).isEqualTo("4");
    }

    @Test
    void aSharedGroomIsWrittenOnceAndInstanced() throws Exception {
        List<Hair> shared = List.of(Grooms.field(2, 2));
        AssetNode moved = AssetNode.builder("", "t")
                .transform(new Matrix4d().translate(5, 6, 7))
                .shapes(shared)
                .build();
        Outcome outcome = write(
                Grooms.asset(AssetNode.builder("", "g")
                        .shapes(shared)
                        .children(List.of(moved))
                        .build()),
                OLD);
        assertThat(outcome.files()).hasSize(2);
        assertThat(find("count(//shape[@type='instance'][ref/@id=//shape[@type='shapegroup']/@id])"))
                .isEqualTo("2");
        assertThat(find("//shape[@type='instance']//matrix/@value")).isEqualTo("1 0 0 5 0 1 0 6 0 0 1 7 0 0 0 1");
    }

    @Test
    void aSharedLampIsRepeatedSinceEmittersCannotBeInstanced() throws Exception {
        Asset lamp = quad("Ke 5 5 5");
        write(
                lamp.withRoot(AssetNode.builder("", "g")
                        .children(List.of(lamp.root(), lamp.root()))
                        .build()),
                Settings.DEFAULTS);
        assertThat(find("count(/scene/shape[@type='ply']/emitter[@type='area'])"))
                .isEqualTo("2");
        assertThat(find("count(//shape[@type='shapegroup'])")).isEqualTo("0");
    }

    @Test
    void onlyVersionThreeLetsALightBeSeenThrough() throws Exception {
        Asset glowing = quad("Ke 5 5 5\nd 0.5");

        assertThat(write(glowing, OLD).losses()).anyMatch(loss -> loss.contains("opaque"));
        assertThat(find("/scene/bsdf/@type")).isEqualTo("twosided");
        write(glowing, Settings.DEFAULTS);
        assertThat(find("/scene/bsdf/@type")).isEqualTo("mask");
    }

    @Test
    void aTexturedQuadSharesItsVerticesAndTurnsVOver() throws Exception {
        try (OutputStream out = Files.newOutputStream(folder.resolve("$a b.png"))) {
            Images.writePng(new TextureImage.Pixels("", 1, 1, new int[] {-1}), out);
        }
        write(quad("d 0.5\nmap_Kd -s 2 3 1 -o 0.5 0.25 0 $a b.png"), OLD);
        String texture =
                "/scene/bsdf[@type='mask']/bsdf[@type='twosided']/bsdf[@type='diffuse']/texture[@name='reflectance']";
        assertThat(folder.resolve(find(texture + "/string/@value")))
                .hasFileName("out-_a_b.png")
                .hasSameBinaryContentAs(folder.resolve("$a b.png"));

        byte[] ply = Files.readAllBytes(folder.resolve(find("//shape/string/@value")));
        int body = new String(ply, StandardCharsets.ISO_8859_1).indexOf("end_header\n") + 11;
        assertThat(ply).hasSize(body + 4 * 32 + 2 * 13);
        assertThat(ByteBuffer.wrap(ply).order(ByteOrder.LITTLE_ENDIAN).getFloat(body + 28))
                .as("1 - (3 x 0.25 + 0.25), with the texture's scale and offset applied")
                .isEqualTo(0f);
    }

    @Test
    void aNormalMappedMeshKeepsItsVAndTheTextureTurnsIt() throws Exception {
        try (OutputStream out = Files.newOutputStream(folder.resolve("n.png"))) {
            Images.writePng(new TextureImage.Pixels("", 1, 1, new int[] {0xFF8080FF}), out);
        }
        write(quad("norm n.png"), Settings.DEFAULTS);
        assertThat(find("//texture[@name='normalmap']/transform[@name='to_uv']/matrix/@value"))
                .isEqualTo("1 0 0 0 0 -1 0 1 0 0 1 0 0 0 0 1");
        byte[] ply = Files.readAllBytes(folder.resolve(find("//shape/string/@value")));
        int body = new String(ply, StandardCharsets.ISO_8859_1).indexOf("end_header\n") + 11;
        assertThat(ByteBuffer.wrap(ply).order(ByteOrder.LITTLE_ENDIAN).getFloat(body + 28))
                .isEqualTo(0.25f);
        write(quad("norm n.png"), OLD);
        assertThat(find("concat(//float[@name='vscale']/@value, ' ', //float[@name='voffset']/@value)"))
                .isEqualTo("-1 1");
    }

    @Test
    void blackHairAbsorbsThroughTheScaleAndTheMaterialIsAsGiven() throws Exception {
        write(
                Grooms.asset(Grooms.field(1, 2)),
                new Settings(Map.of(
                        "hair-color",
                        "#00ff00",
                        "hair-roughness",
                        "0.4",
                        "hair-radial-roughness",
                        "1",
                        "hair-tilt",
                        "3",
                        "hair-ior",
                        "1.4")));
        assertThat(find("//rgb[@name='sigma_a']/@value")).isEqualTo("1, 0, 1");
        assertThat(Double.parseDouble(find("//float[@name='scale']/@value")))
                .as("(ln 0.0001 / 3.375) squared")
                .isCloseTo(7.447, within(1e-3));
        Map<String, String> material = Map.of(
                "longitudinal_roughness", "0.4", "azimuthal_roughness", "1", "scale_tilt", "3", "int_ior", "1.4");
        for (Map.Entry<String, String> parameter : material.entrySet()) {
            assertThat(find("//bsdf[@type='hair']/float[@name='" + parameter.getKey() + "']/@value"))
                    .isEqualTo(parameter.getValue());
        }
    }

    @Test
    void aBSplineKeepsItsControlPointsUnlessLinearCurvesAreAskedFor() throws Exception {
        Hair spline = Grooms.field(1, 5).withBasis(Hair.Basis.B_SPLINE);
        write(Grooms.asset(spline), Settings.DEFAULTS);
        assertThat(curves("//shape[@type='bsplinecurve']").points().floats())
                .containsExactly(spline.points().floats());
        write(Grooms.asset(spline), Settings.DEFAULTS.with(HairOptions.CURVE, CurveForm.LINEAR));
        assertThat(curves("//shape[@type='linearcurve']").size(0)).isEqualTo(2 * 4 + 1);
    }

    @Test
    void eachColourBecomesAShapeUpToTheLimit() throws Exception {
        Asset tinted = Grooms.asset(Grooms.field(3, 2)
                .withColors(DataArray.of("", 3, new float[] {1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0})));
        assertThat(write(tinted, OLD).losses()).isEmpty();
        assertThat(curves("//shape[ref/@id=//bsdf[rgb/@value='1, 0, 0']/@id]").strandCount())
                .isEqualTo(2);
        assertThat(curves("//shape[ref/@id=//bsdf[rgb/@value='0, 0, 1']/@id]").strandCount())
                .isEqualTo(1);
        assertThat(write(tinted, OLD.with(MitsubaOptions.HAIR_COLORS, 1)).losses())
                .singleElement()
                .asString()
                .contains("reduced to 1");
        assertThat(curves("//shape").strandCount()).isEqualTo(3);
    }

    @Test
    void aSplineThatChangesColourIsCutIntoPiecesThatMeet() throws Exception {
        Hair spline = Grooms.field(1, 5)
                .withBasis(Hair.Basis.B_SPLINE)
                .withColors(DataArray.of("", 3, new float[] {1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1}));
        write(Grooms.asset(spline), Settings.DEFAULTS);
        assertThat(List.of(
                        curves("//shape[1]").points().floats(),
                        curves("//shape[2]").points().floats()))
                .containsExactlyInAnyOrder(
                        Arrays.copyOfRange(spline.points().floats(), 0, 12),
                        Arrays.copyOfRange(spline.points().floats(), 3, 15));
    }

    @Test
    void aMissingTextureIsLeftOutAndReported() throws Exception {
        assertThat(write(quad("Kd 2 -1 0.5\nmap_Kd gone.png"), OLD).losses())
                .anyMatch(loss -> loss.contains("gone.png"));
        assertThat(find("//rgb[@name='reflectance']/@value")).isEqualTo("1, 0, 0.21404114");
    }

    @Test
    void anyNameGivesASafeAndUniqueFile() throws Exception {
        Hair hair = Grooms.field(1, 2);
        Shape[] shapes = Stream.of("../A\"<", "../a\"<")
                .map(name -> new Hair(name, hair.points(), hair.starts(), null, null, Stated.NONE))
                .toArray(Shape[]::new);
        assertThat(write(Grooms.asset(shapes), OLD).files())
                .extracting(written -> folder.relativize(written.file()).toString())
                .containsExactly("out.xml", "out-.._A_.hair", "out-.._a_-2.hair");
    }

    @Test
    void aCancelledExportLeavesNothing() {
        Progress cancelledOnceWriting = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return Objects.requireNonNull(folder.toFile().list()).length > 0;
            }
        };
        assertThatThrownBy(() -> Conversion.run(
                        Grooms.asset(Grooms.field(2, 2), Grooms.field(2, 2)),
                        folder.resolve("out.xml"),
                        OLD,
                        cancelledOnceWriting))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    private Hair curves(String shape) throws IOException, XPathExpressionException {
        return Grooms.only(Formats.read(folder.resolve(find(shape + "/string/@value"))));
    }

    private Asset quad(String material) throws IOException {
        Files.writeString(folder.resolve("in.mtl"), "newmtl m\n" + material + "\n");
        return Formats.read(Files.writeString(folder.resolve("in.obj"), QUAD));
    }

    private Outcome write(Asset asset, Settings settings) throws IOException {
        return Conversion.run(asset, folder.resolve("out.xml"), settings, Progress.NONE)
                .outcome();
    }

    private String find(String path) throws XPathExpressionException {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path, new InputSource(folder.resolve("out.xml").toUri().toString()));
    }
}
