package scenelens.format.osg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

class OsgReaderTest {
    @TempDir
    Path folder;

    private Asset old(String text) throws IOException {
        return OsgFiles.read(folder, "a.osg", text);
    }

    private Asset stream(String text) throws IOException {
        return OsgFiles.read(folder, "a.osgt", OsgFiles.HEADER + text);
    }

    @ParameterizedTest
    @CsvSource({
        "POINTS,0,0,8",
        "LINES,0,4,0",
        "LINE_LOOP,0,8,0",
        "LINE_STRIP,0,7,0",
        "TRIANGLES,2,0,0",
        "TRIANGLE_STRIP,6,0,0",
        "TRIANGLE_FAN,6,0,0",
        "QUADS,4,0,0",
        "QUAD_STRIP,6,0,0",
        "POLYGON,6,0,0"
    })
    void everyTypeOfSetDrawsEveryMode(String mode, long triangles, long segments, long points) throws IOException {
        String list = " 8 { 0 1 2 3 4 5 6 7 }\n";
        Totals totals = Totals.of(
                old("Geometry { PrimitiveSets 5 { DrawArrays " + mode + " 0 8\nDrawArrayLengths " + mode
                        + " 0 1 { 8 }\n"
                        + "DrawElementsUByte " + mode + list + "DrawElementsUShort " + mode + list + "DrawElementsUInt "
                        + mode + list
                        + "} VertexArray Vec2Array 8 { 0 1 0 0 1 1 1 0 2 1 2 0 3 1 3 0 } }"),
                Progress.NONE);
        assertThat(List.of(totals.triangles(), totals.segments(), totals.points()))
                .containsExactly(5 * triangles, 5 * segments, 5 * points);
    }

    @Test
    void indexArraysAndPerPrimitiveBindingsMeanTheSameInEveryVersion() throws IOException {
        List<Asset> assets = List.of(old("""
                        Geometry { Primitives 1 { DrawArrays LINES 0 4 }
                          VertexIndices UByteArray 4 { 1 0 0 1 } VertexArray 2 { 0 0 0 5 0 0 }
                          ColorArray Vec3Array 2 { 1 0 0 0 1 0 } ColorIndices IntArray 2 { 1 0 } ColorBinding PER_PRIMITIVE }"""), OsgFiles.read(folder, "early.osgt", """
                        #Ascii Scene #Version 80 #Generator test 1
                        osg::Geometry { UniqueID 1 PrimitiveSetList 1 { DrawArrays GL_LINES 0 4 }
                          VertexData { Array TRUE ArrayID 1 Vec3fArray 2 { 0 0 0 5 0 0 } Indices TRUE ArrayID 2 UByteArray 4 { 1 0 0 1 } Binding BIND_PER_VERTEX Normalize 0 }
                          ColorData { Array TRUE ArrayID 3 Vec3fArray 2 { 1 0 0 0 1 0 } Indices TRUE ArrayID 2 Binding BIND_PER_PRIMITIVE Normalize 0 } }"""), stream("""
                        osg::Geometry { UniqueID 1 PrimitiveSetList 1 { osg::DrawArrays { UniqueID 2 Mode LINES Count 4 } }
                          VertexArray TRUE { osg::Vec3Array { UniqueID 3 UserDataContainer TRUE { osg::DefaultUserDataContainer { UniqueID 4
                            UDC_UserData { osg::UByteArray { UniqueID 5 vector 4 { 1 0 0 1 } } } } } vector 2 { 0 0 0 5 0 0 } } }
                          ColorArray TRUE { osg::Vec3Array { UniqueID 6 Binding 3 vector 2 { 0 1 0 1 0 0 } } } }"""));
        for (Asset asset : assets) {
            Mesh mesh = OsgFiles.mesh(asset);
            Attribute colors = mesh.attributes().get(1);
            assertThat(mesh.positions().indices()).containsExactly(1, 0, 0, 1);
            assertThat(colors.array().get(colors.row(mesh.segments(), 0, 0), new Vector3d()))
                    .isEqualTo(new Vector3d(0, 1, 0));
            assertThat(colors.array().get(colors.row(mesh.segments(), 1, 2), new Vector3d()))
                    .isEqualTo(new Vector3d(1, 0, 0));
            assertThat(asset.findings()).isEmpty();
        }
    }

    @Test
    void doublesKeepTheirDigitsAndArraysStayShared() throws IOException {
        Asset asset = old(
                "Geode { Geometry { VertexArray UniqueID v Vec3dArray 1 {6378137.000000001 0 1e-3} } Geometry { VertexArray Use v } }");
        assertThat(asset.shapes()).hasSize(2);
        assertThat(asset.arrays()).hasSize(1);
        assertThat(asset.arrays().get(0).get(0, new Vector3d())).isEqualTo(new Vector3d(6378137.000000001, 0, 0.001));
    }

    @Test
    void anUnknownClassIsListedAndWhatIsBelowItIsRead() throws IOException {
        for (Asset asset : List.of(
                old("my::Fog { name \"mist\" label \"}\" Colour { 1 2 3 } num_children 1 Geode { " + OsgFiles.TRIANGLE
                        + " } }"),
                stream("""
                        my::Fog { UniqueID 1 Name "mist" Label "}" Colour { Name 1 }
                          Spare TRUE { osg::Geometry { UniqueID 2 PrimitiveSetList 1 { osg::DrawArrays { UniqueID 3 Mode TRIANGLES Count 3 } }
                            VertexArray TRUE { osg::Vec3Array { UniqueID 4 vector 3 { 0 0 0 1 0 0 0 0 1 } } } } }
                          Children 1 { osg::Geometry { UniqueID 2 } } }"""))) {
            assertThat(asset.root().kind() + " " + asset.root().name()).isEqualTo("my::Fog mist");
            assertThat(OsgFiles.triangles(asset)).isEqualTo(1);
            assertThat(OsgFiles.rules(asset)).containsExactly("file.skipped");
        }
    }

    @Test
    void theNearestStateWinsUnlessOverridden() throws IOException {
        String state =
                "StateSet TRUE { osg::StateSet { UniqueID %d AttributeList 1 { osg::Material { UniqueID %d Diffuse TRUE Front %d 0 0 1 Back 0 0 0 1 } Value %s } } }";
        for (String[] row :
                new String[][] {{"OFF", "OFF", "0"}, {"ON|OVERRIDE", "ON", "1"}, {"OVERRIDE", "PROTECTED", "0"}}) {
            Asset asset = stream("osg::Geode { UniqueID 1 " + String.format(Locale.ROOT, state, 2, 3, 1, row[0])
                    + " Drawables 1 { osg::Geometry { UniqueID 4 " + String.format(Locale.ROOT, state, 5, 6, 0, row[1])
                    + " } } }");
            assertThat(asset.instances()
                            .get(0)
                            .material(OsgFiles.mesh(asset).materials().get(0))
                            .surface()
                            .color(Channel.BASE_COLOR)
                            .red())
                    .isEqualTo(Double.parseDouble(row[2]));
        }
    }

    @Test
    void aModeAloneSwitchesAnInheritedTextureOff() throws IOException {
        Asset asset = old(
                "Group { StateSet { GL_TEXTURE_2D ON Texture2D { file \"maps\\a.png\" } } Geode { " + OsgFiles.TRIANGLE
                        + " } Geode { StateSet { textureUnit 0 { GL_TEXTURE_2D OFF } } " + OsgFiles.TRIANGLE + " } }");
        assertThat(asset.instances())
                .extracting(each -> each.material(-1).surface().texture(Channel.BASE_COLOR) != null)
                .containsExactly(true, false);
        assertThat(asset.materials().get(0).maps().get(0).image().name()).isEqualTo("maps\\a.png");
        assertThat(OsgFiles.rules(asset)).containsExactly("texture.missing");
    }

    @Test
    void aSphereMapIsAReflectionAndADdsFileStandsOnItsHead() throws IOException {
        TextureMap map =
                old("Node { StateSet { textureUnit 0 { Texture2D { file a.DDS } TexGen { mode SPHERE_MAP } } } }")
                        .materials()
                        .get(0)
                        .maps()
                        .get(0);
        assertThat(map.use().uvSet()).isEqualTo(TextureUse.NO_UVS);
        assertThat(map.use().transform().transformPosition(new Vector2d(0.25, 0.125)))
                .isEqualTo(new Vector2d(0.25, 0.875));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesLeadToPartsAndBack(String lineEnd) throws IOException {
        Asset asset = old("\uFEFF" + """
                Geode {
                  StateSet {
                  }
                  Geometry
                  {
                    PrimitiveSets 2 {
                      DrawArrays POINTS 0 1
                      DrawArrays TRIANGLES 0 3
                    }
                    VertexArray Vec3Array 3 {
                      0 0 0
                      1 0 0
                      0 0 1
                    }
                  }
                }
                """.replace("\n", lineEnd));
        ShapePath shape = new ShapePath(NodePath.ROOT, Id.of(""));
        Map.of(
                        1L,
                        new Reference.ToNode(NodePath.ROOT),
                        2L,
                        new Reference.ToMaterial(0),
                        4L,
                        new Reference.ToShape(shape),
                        8L,
                        Reference.parts(shape, Reference.Domain.PRIMITIVE_SET, 1),
                        10L,
                        new Reference.ToArray(0),
                        12L,
                        Reference.rows(0, 1))
                .forEach((line, reference) -> {
                    assertThat(asset.source().line(reference)).isEqualTo(line);
                    assertThat(asset.source().at(line)).isEqualTo(reference);
                });
        assertThat(asset.source().line(Reference.parts(shape, Reference.Domain.FACE, 0)))
                .isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aLongArrayReadInChunksHasTheSameValuesAndLines(String lineEnd) throws IOException {
        SplittableRandom random = new SplittableRandom(lineEnd.hashCode());
        float[] expected = new float[300_000];
        StringBuilder text = new StringBuilder("Geode { Geometry { VertexArray 100000 {");
        for (int i = 0; i < expected.length; i++) {
            expected[i] = (float) (random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-5, 5)));
            text.append(i % 3 == 0 ? lineEnd + " ".repeat(random.nextInt(20)) : " ")
                    .append(expected[i]);
        }
        String tail = lineEnd + "} } Geometry { VertexArray 1 { 1 2 x } } }" + " ".repeat(300_000);
        Asset asset = old(text + tail);
        assertThat(Arrays.mismatch(asset.arrays().get(0).floats(), expected)).isEqualTo(-1);
        assertThat(asset.source().line(Reference.rows(0, 99_999))).isEqualTo(100_001);
        assertThat(asset.findings())
                .allMatch(finding -> finding.location().line() == 100_002)
                .hasSize(2);

        int point = text.indexOf(".", text.length() / 2);
        Asset comma = old(text.replace(point, point + 1, ",") + tail);
        assertThat(Arrays.mismatch(comma.arrays().get(0).floats(), expected)).isEqualTo(-1);
        assertThat(OsgFiles.rules(comma)).contains("text.decimal-comma");
    }

    @Test
    void theSampleHasWhatOpenSceneGraphFindsInIt() throws IOException {
        Asset asset = Formats.read(Path.of("samples/lighthouse.osgt"));
        assertThat(OsgFiles.triangles(asset)).isEqualTo(2976);
        assertThat(Totals.of(asset, Progress.NONE).area()).isCloseTo(1405.021929, within(1e-4));
        assertThat(asset.findings()).isEmpty();
    }
}
