package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.check.Cases;
import scenelens.image.Images;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.finding.SceneRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;
import scenelens.scene.shape.Mesh;

class MaterialsTest extends StageFixture {
    private static final String TWO = material("A", "", "") + material("B", "", "");
    private static final String TEXTURE =
            "def Shader 'T' { uniform token info:id = 'UsdUVTexture'; asset inputs:file = @a.png@\n";

    private Surface surface(String inputs, String shaders) throws IOException {
        Cases.png(folder.resolve("a.png"), 1, 1);
        return read(material("A", inputs, shaders) + "def Mesh 'M' { rel material:binding = </A>\n" + TRIANGLE
                        + "texCoord2f[] primvars:detail = [(0, 0), (0, 0), (0, 0)] (interpolation = 'vertex')\n"
                        + "texCoord2f[] primvars:st = [(0, 0), (0, 0), (0, 0)] (interpolation = 'vertex') }")
                .instances()
                .get(0)
                .inherited()
                .surface();
    }

    @Test
    void aPreviewSurfaceHasItsOwnDefaults() throws IOException {
        Surface surface = surface("", "");

        assertThat(surface.inputs()).containsOnlyKeys(Channel.BASE_COLOR, Channel.METALLIC, Channel.ROUGHNESS);
        assertThat(List.of(surface.value(Channel.BASE_COLOR), surface.roughness()))
                .containsExactly(0.18, 0.5);
        assertThat(surface)
                .extracting(Surface::alpha, Surface::twoSided, Surface::vertexColors)
                .containsExactly(Alpha.OPAQUE, false, VertexColors.IGNORE);
    }

    @Test
    void valuesPassThroughTheMaterialsInputs() throws IOException {
        Surface surface = surface(
                "color3f inputs:diffuseColor.connect = </A.inputs:tint>; float inputs:opacity = 0.5",
                "color3f inputs:tint = (1, 0.5, 0)");

        assertThat(surface.color(Channel.BASE_COLOR)).isEqualTo(new LinearRgb(1, 0.5, 0));
        assertThat(surface.opacity()).isEqualTo(0.5);
    }

    @Test
    void aTextureHasItsOutputScaleWrapTransformAndUvSet() throws IOException {
        Surface surface = surface("""
                color3f inputs:diffuseColor = (0, 0, 0); color3f inputs:diffuseColor.connect = </A/T.outputs:rgb>
                float inputs:roughness.connect = </A/T.outputs:g>; float inputs:opacity.connect = </A/T.outputs:a>; float inputs:opacityThreshold = 0.25""", TEXTURE + """
                float4 inputs:scale = (1, 0.5, 1, 1); token inputs:wrapS = 'mirror'; float2 inputs:st.connect = </A/X.outputs:result> }
                def Shader 'X' { uniform token info:id = 'UsdTransform2d'; float2 inputs:in.connect = </A/R.outputs:result>
                float2 inputs:scale = (2, 1); float inputs:rotation = 90; float2 inputs:translation = (5, 0) }
                def Shader 'R' { uniform token info:id = 'UsdPrimvarReader_float2'; string inputs:varname = 'detail' }""");
        TextureUse base = Objects.requireNonNull(surface.texture(Channel.BASE_COLOR));

        assertThat(surface.color(Channel.BASE_COLOR)).isEqualTo(new LinearRgb(1, 0.5, 1));
        assertThat(base)
                .extracting(TextureUse::uvSet, TextureUse::space, use -> use.sampler()
                        .wrapU())
                .containsExactly(1, ColorSpace.SRGB, Sampler.Wrap.MIRROR);
        assertThat(base.transform().transformPosition(new Vector2d(1, 0)).distance(5, 2))
                .isLessThan(1e-9);
        assertThat(surface.texture(Channel.ROUGHNESS))
                .isEqualTo(base.reading(TextureUse.Components.GREEN, ColorSpace.LINEAR));
        assertThat(surface.value(Channel.ROUGHNESS)).isEqualTo(0.5);
        assertThat(surface.texture(Channel.OPACITY)).isEqualTo(base.alpha());
        assertThat(surface.alpha()).isEqualTo(Alpha.mask(0.25));
    }

    @Test
    void theUsualScaleAndBiasOfANormalMapAreItsFullStrength() throws IOException {
        Surface surface = surface(
                "normal3f inputs:normal.connect = </A/T.outputs:rgb>",
                TEXTURE + "float4 inputs:scale = (2, 2, 2, 1); float4 inputs:bias = (-1, -1, -1, 0) }");

        assertThat(surface.value(Channel.NORMAL)).isEqualTo(1);
        assertThat(surface.texture(Channel.NORMAL))
                .extracting(TextureUse::space)
                .isEqualTo(ColorSpace.LINEAR);
    }

    @Test
    void aPrimvarReaderChoosesTheVertexColours() throws IOException {
        Instance instance = read(material(
                                "A",
                                "color3f inputs:diffuseColor.connect = </A/R.outputs:result>",
                                "def Shader 'R' { uniform token info:id = 'UsdPrimvarReader_float3'; token inputs:varname = 'paint' }")
                        + "def Mesh 'M' { rel material:binding = </A>; color3f[] primvars:displayColor = [(1, 0, 0)]; float3[] primvars:paint = [(0, 0, 1)]\n"
                        + TRIANGLE + "}")
                .instances()
                .get(0);
        Surface surface = instance.inherited().surface();

        assertThat(surface.tint(surface.colorsOf((Mesh) instance.shape()), 0)).isEqualTo(new LinearRgb(0, 0, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "rel material:binding = </A>                                                | int unbound | A",
                "rel material:binding = </A>                                                | rel material:binding = </B> | B",
                "rel material:binding = </A> (bindMaterialAs = 'strongerThanDescendants')   | rel material:binding = </B> | A",
                "rel material:binding:preview = </A>                                        | rel material:binding = </B> | A",
                "rel material:binding = </A>                                                | rel material:binding:full = </B> | A",
                "rel material:binding = </A>                                                | rel material:binding = </Gone> | A",
                "rel material:binding = </A>; rel material:binding:collection:c = [</P.collection:c>, </B>]; rel collection:c:includes = </P/M> | int unbound | B",
                "rel material:binding = </A>; rel material:binding:collection:c = [</P.collection:c>, </B>]; rel collection:c:includes = </P>; rel collection:c:excludes = </P/M> | int unbound | A"
            })
    void theBindingThatWins(String onParent, String onShape, String winner) throws IOException {
        Asset asset = read(TWO + "def 'P' { " + onParent + "\ndef Cube 'M' { " + onShape + " } }");

        assertThat(asset.instances().get(0).inherited().name()).isEqualTo(winner);
    }

    @Test
    void aSubsetBindsItsFacesAndSidednessIsTheMeshes() throws IOException {
        Asset asset = read(
                TWO + "def Mesh 'M' { rel material:binding = </A>; uniform bool doubleSided = true\n" + TWO_FACES
                        + "def GeomSubset 'S' { int[] indices = [1]; rel material:binding = </B> } }\ndef Cube 'C' { rel material:binding = </A> }");
        Instance mesh = asset.instances().get(0);

        assertThat(IntStream.of(0, 1).mapToObj(face -> mesh.material(((Mesh) mesh.shape()).faceMaterial(face))))
                .extracting(Material::name, material -> material.surface().twoSided())
                .containsExactly(tuple("A", true), tuple("B", true));
        assertThat(asset.instances().get(1).inherited().surface().twoSided()).isFalse();
        assertThat(Cases.count(asset, SceneRules.EMPTY_GROUP)).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "float inputs:roughness      | r   | -1, -1, -1, -1 | 1, 1, 1, 1      | ROUGHNESS  | FF00FFFF",
                "normal3f inputs:normal      | rgb | 2, -2, 2, 1    | -1, 1, -1, 0    | NORMAL     | FFFFFF00",
                "color3f inputs:diffuseColor | rgb | 0.5, 1, 1, 1   | 0, 0.5, 0, 0    | BASE_COLOR | FFBCBC00"
            })
    void aBiasIsWorkedIntoACopyOfTheImage(
            String input, String output, String scale, String bias, Channel channel, String argb) throws IOException {
        Files.copy(Path.of("src/test/resources/usd/red.png"), folder.resolve("red.png"));
        Surface surface = surface(
                input + ".connect = </A/T.outputs:" + output + ">",
                TEXTURE.replace("a.png", "red.png") + "float4 inputs:scale = (" + scale + "); float4 inputs:bias = ("
                        + bias + ") }");

        assertThat(surface.color(channel)).isEqualTo(LinearRgb.WHITE);
        assertThat(Images.read(Objects.requireNonNull(surface.texture(channel)).image(), 1)
                        .argb())
                .containsExactly(Integer.parseUnsignedInt(argb, 16));
    }

    @Test
    void aSurfaceMayPassOnTheDisplayColourAndOpacity() throws IOException {
        String reader =
                "def Shader '%s' { uniform token info:id = 'UsdPrimvarReader_float'; token inputs:varname = '%<s' }\n";
        Instance instance = read(material(
                                "A",
                                "color3f inputs:diffuseColor.connect = </A/displayColor.outputs:result>; float inputs:opacity.connect = </A/displayOpacity.outputs:result>",
                                reader.formatted("displayColor") + reader.formatted("displayOpacity"))
                        + "def Cube 'M' { rel material:binding = </A>; color3f[] primvars:displayColor = [(1, 0, 0)]; float[] primvars:displayOpacity = [0.2] }")
                .instances()
                .get(0);
        Surface surface = instance.inherited().surface();

        assertThat(surface.argb(surface.colorsOf((Mesh) instance.shape()), 0)).isEqualTo(0x33FF0000);
    }
}
