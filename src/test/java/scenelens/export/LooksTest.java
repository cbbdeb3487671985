package scenelens.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.check.Cases;
import scenelens.format.Formats;
import scenelens.format.gltf.GltfFiles;
import scenelens.geometry.spatial.Totals;
import scenelens.image.Texels;
import scenelens.option.Settings;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.Variants;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Materials by value, from each format and into each. Linear 0.5 is 188 in sRGB, and sRGB 0.5 is linear 0.214. */
class LooksTest {
    private static final String TEXTURED = "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0%s}%s}";
    private static final String TRIANGLE =
            "v 0 0 0;v 1 0 0;v 0 1 0;vt 0 0;vt 1 0;vt 0 1;mtllib a.mtl;usemtl m;f 1/1 2/2 3/3";

    @TempDir
    Path folder;

    private List<String> losses = List.of();

    private Asset gltf(String material, String sampler, boolean colored) throws IOException {
        return Formats.read(GltfFiles.square(folder.resolve("a.gltf"), material, sampler, colored));
    }

    private Asset obj(String material) throws IOException {
        Cases.write(folder.resolve("a.mtl"), "newmtl m;" + material);
        return Formats.read(Cases.write(folder.resolve("a.obj"), TRIANGLE));
    }

    private Path export(Asset asset, String extension) throws IOException {
        Path target = Files.createTempDirectory(folder, "out").resolve("b." + extension);
        losses = Conversion.run(asset, target, Settings.DEFAULTS.with(Conversion.REWRITE, true), Progress.NONE)
                .outcome()
                .losses();
        return target;
    }

    private static Surface surface(Asset asset) {
        Instance first = asset.instances().get(0);
        return first.material(((Mesh) first.shape()).faceMaterial(0)).surface();
    }

    /** What shows at a place on the first triangle, given by its shares of the second and third corners. */
    private static int[] rgba(Asset asset, double second, double third) throws IOException {
        Mesh mesh = asset.meshes().get(0);
        Surface surface = surface(asset);
        Attribute colors = surface.colorsOf(mesh);
        int row = colors == null ? -1 : colors.row(mesh.faces(), 0, mesh.faces().vertex(0));
        LinearRgb color = surface.tint(colors, row);
        double alpha = surface.tintAlpha(colors, row);
        for (Channel channel : List.of(Channel.BASE_COLOR, Channel.OPACITY)) {
            TextureUse use = surface.texture(channel);
            if (use != null) {
                Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, use.uvSet());
                Vector3d uv = new Vector3d();
                double[] shares = {1 - second - third, second, third};
                IntStream.range(0, 3)
                        .forEach(k -> uv.fma(
                                shares[k], uvs.array().get(uvs.row(mesh.faces().vertex(k)), new Vector3d())));
                Texels texels = Texels.of(use, 64);
                color = channel == Channel.BASE_COLOR ? color.times(texels.color(texels.at(uv.x, uv.y))) : color;
                alpha *= channel == Channel.OPACITY ? texels.valueAt(uv.x, uv.y) : 1;
            }
        }
        int argb = color.argb();
        return new int[] {
            argb >> 16 & 255,
            argb >> 8 & 255,
            argb & 255,
            Rgb.level(surface.alpha().coverage(alpha))
        };
    }

    private void assertLooksEverywhere(Asset asset, double second, double third, int... expected) throws IOException {
        assertThat(rgba(asset, second, third)).as("as read").containsExactly(expected);
        for (String extension : List.of("glb", "obj", "osgt", "osgb", "osg", "ply")) {
            int[] got = rgba(Formats.read(export(asset, extension)), second, third);
            for (int c = expected[3] == 0 ? 3 : 0; c < 4; c++) {
                assertThat(got[c]).as(extension + " " + Arrays.toString(got)).isCloseTo(expected[c], within(1));
            }
        }
    }

    @Test
    void gltfFactorsAreLinearAndOpaqueIgnoresAlpha() throws IOException {
        assertLooksEverywhere(
                gltf("'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0, 1, 0]}", "", false),
                0.2,
                0.2,
                188,
                0,
                255,
                255);
    }

    @Test
    void factorVertexColourAndTextureMultiplyInLinearLight() throws IOException {
        assertLooksEverywhere(
                gltf(TEXTURED.formatted("", ", 'baseColorFactor': [0.5, 1, 1, 1]"), "", true),
                0.25,
                0.2,
                137,
                0,
                0,
                255);
    }

    @ParameterizedTest
    @CsvSource({"OPAQUE,0.5,255", "BLEND,0.5,64", "MASK,0.5,0", "MASK,0.2,255"})
    void alphaModesDecideWhatTheTexturesAlphaMeans(String mode, double cutoff, int alpha) throws IOException {
        assertLooksEverywhere(
                gltf(TEXTURED.formatted("", "") + ", 'alphaMode': '" + mode + "', 'alphaCutoff': " + cutoff, "", false),
                0.75,
                0.1,
                0,
                0,
                255,
                alpha);
    }

    @ParameterizedTest
    @CsvSource({"10497,255,0", "33648,0,255", "33071,0,255"})
    void aTextureIsMovedAndThenWrapped(int wrap, int red, int blue) throws IOException {
        String moved = ", 'extensions': {'KHR_texture_transform': {'offset': [1, 0]}}";
        assertLooksEverywhere(
                gltf(TEXTURED.formatted(moved, ""), "'wrapS': " + wrap, false), 0.25, 0.2, red, 0, blue, 255);
    }

    @Test
    void aQuarterTurnTakesUFromV() throws IOException {
        // The extension's matrix gives u' = u cos + v sin, and v is 0.25 here, three quarters up.
        String turned = ", 'extensions': {'KHR_texture_transform': {'rotation': 1.5707963}}";
        assertLooksEverywhere(gltf(TEXTURED.formatted(turned, ""), "", false), 0.1, 0.75, 255, 0, 0, 255);
    }

    @Test
    void aTextureReadsItsOwnUvSet() throws IOException {
        assertLooksEverywhere(gltf(TEXTURED.formatted(", 'texCoord': 1", ""), "", false), 0.75, 0.1, 255, 0, 0, 255);
    }

    @Test
    void specularGlossinessGivesItsDiffuseColour() throws IOException {
        Asset asset = gltf(
                "'extensions': {'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [0, 0.5, 0, 1], 'specularFactor': [0, 0, 0]}}",
                "",
                false);
        assertLooksEverywhere(asset, 0.2, 0.2, 0, 188, 0, 255);
        assertThat(surface(asset).value(Channel.METALLIC)).isZero();
    }

    @Test
    void gltfsDefaultsAreWhiteMetal() throws IOException {
        Asset asset = gltf("", "", false);
        assertThat(export(asset, "obj").resolveSibling("b.mtl")).content().contains("Kd 1 1 1", "Pm 1");
        assertThat(export(asset, "xml")).content().contains("roughconductor");
    }

    @Test
    void anObjsColoursAreSrgbAndItIsNoMetal() throws IOException {
        Cases.png(folder.resolve("ambient.png"), 1, 1);
        Asset asset = obj("Kd 0.5 0 1;d 0.5;Ke 0 0.5 0;map_Ka ambient.png");
        assertLooksEverywhere(asset, 0.2, 0.2, 128, 0, 255, 128);

        JsonNode material = GltfFiles.json(export(asset, "gltf")).at("/materials/0");
        assertThat(losses).anyMatch(loss -> loss.contains("ambient.png"));
        assertThat(material.at("/pbrMetallicRoughness/baseColorFactor/0").asDouble())
                .isCloseTo(0.21404, within(1e-4));
        assertThat(material.at("/emissiveFactor/1").asDouble()).isCloseTo(0.21404, within(1e-4));
        assertThat(material.at("/pbrMetallicRoughness/metallicFactor").asDouble(1))
                .isZero();
        assertThat(material.path("alphaMode").asText()).isEqualTo("BLEND");
        assertThat(material.has("occlusionTexture")).isFalse();
        assertThat(export(asset, "xml")).content().contains("0.214");
    }

    @Test
    void aRebuiltGltfKeepsSamplersStrengthsAndTheCutoff() throws IOException {
        JsonNode json = GltfFiles.json(export(
                gltf(
                        "'normalTexture': {'index': 0, 'scale': 0.1}, 'alphaMode': 'MASK', 'alphaCutoff': 0.0001",
                        "'wrapS': 33648, 'magFilter': 9728",
                        false),
                "gltf"));
        assertThat(json.at("/materials/0/normalTexture/scale").asDouble()).isEqualTo(0.1);
        assertThat(json.at("/materials/0/alphaCutoff").asDouble()).isEqualTo(0.0001);
        assertThat(json.at("/samplers/0")).hasToString("{\"wrapS\":33648,\"magFilter\":9728}");
    }

    @Test
    void materialVariantsAreRebuiltOrNamedAsLost() throws IOException {
        Path file = GltfFiles.square(
                folder.resolve("a.gltf"), "'doubleSided': true}, {'name': 'spare'}, {'name': 'blue'", "", false);
        Asset asset = Formats.read(
                GltfFiles.write(
                        file,
                        Files.readString(file)
                                .replace(
                                        "\"mode\"",
                                        "'extensions': {'KHR_materials_variants': {'mappings': [{'material': 2, 'variants': [1]}]}}, 'mode'")
                                .replace(
                                        "\"scenes\"",
                                        "'extensions': {'KHR_materials_variants': {'variants': [{'name': 'Day'}, {'name': 'Night'}]}}, 'scenes'")));

        assertThat(asset.usedMaterials().stream()).containsExactly(0, 2);
        assertThat(Variants.of(Formats.read(export(asset, "glb"))
                                .shapes()
                                .get(0)
                                .stated())
                        .get("Night")
                        .name())
                .isEqualTo("blue");
        export(asset, "obj");
        assertThat(losses).contains("The material variants.");
    }

    @ParameterizedTest
    @CsvSource({"OFF,255,0", "AMBIENT_AND_DIFFUSE,0,255"})
    void anOsgsColorModeChoosesBetweenMaterialAndVertices(String mode, int red, int green) throws IOException {
        assertLooksEverywhere(
                Formats.read(Files.writeString(folder.resolve("a.osg"), """
Geode { StateSet { Material { ColorMode %s diffuseColor 1 0 0 1 } }
  Geometry { PrimitiveSets 1 { DrawArrays TRIANGLES 0 3 } VertexArray 3 { 0 0 0 1 0 0 0 0 1 }
    ColorBinding OVERALL ColorArray Vec4Array 1 { 0 1 0 1 } } }""".formatted(mode))),
                0.2,
                0.2,
                red,
                green,
                0,
                255);
    }

    @Test
    void aPlysAndAnStlsColoursAreSrgb() throws IOException {
        Asset ply = Formats.read(
                Cases.write(
                        folder.resolve("a.ply"),
                        "ply;format ascii 1.0;element vertex 3;property float x;property float y;property float z;"
                                + "element face 1;property list uchar int vertex_indices;property uchar red;property uchar green;property uchar blue;end_header;0 0 0;1 0 0;0 1 0;3 0 1 2 132 0 255"));
        assertLooksEverywhere(ply, 0.2, 0.2, 132, 0, 255, 255);

        Path stl = export(ply, "stl");
        assertThat(Files.readAllBytes(stl)).as("five bits each, blue lowest").endsWith(0x1F, 0xC0);
        assertLooksEverywhere(Formats.read(stl), 0.2, 0.2, 132, 0, 255, 255);
    }

    @Test
    void filesOfOneSceneKeepTheirOwnMeaningsAndFindings() throws IOException {
        Asset plain = Formats.read(Cases.write(folder.resolve("plain.obj"), Cases.SQUARE + "curv 0 1 1 2;f 1 2 3"));
        Asset both = Formats.read(export(Combination.of(List.of(gltf("", "", false), plain)), "glb"));
        assertThat(both.instances())
                .extracting(each -> each.material(((Mesh) each.shape()).faceMaterial(0))
                        .surface()
                        .value(Channel.METALLIC))
                .containsExactly(1.0, 0.0);
        assertThat(losses).contains("1 \"curv\" statement.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "osgb", "ply"})
    void surveyCoordinatesKeepTheirMillimetres(String extension) throws IOException {
        Asset far = Cases.obj(
                folder, "v 500000.001 5400000.002 7;v 500001.001 5400000.002 7;v 500000.001 5400001.002 7;f 1 2 3");
        assertThat(Totals.of(Formats.read(export(far, extension)), Progress.NONE)
                        .bounds()
                        .toArray())
                .containsExactly(new double[] {500000.001, 5400000.002, 7, 500001.001, 5400001.002, 7}, within(1e-6));
    }

    @Test
    void aPathNamesTheSameShapeAfterAGroupIsAddedBeforeIt() throws IOException {
        ShapePath roof = Cases.obj(folder, Cases.SQUARE + "g door;f 1 2 3;g roof;f 1 3 4")
                .instances()
                .get(1)
                .path();
        assertThat(Cases.obj(folder, Cases.SQUARE + "g wall;f 1 2 4;g door;f 1 2 3;g roof;f 1 3 4")
                        .shape(roof)
                        .name())
                .isEqualTo("roof");
    }
}
