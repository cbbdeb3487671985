package scenelens.format.osg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.image.Images;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureMap;
import scenelens.scene.shape.Attribute;
import scenelens.work.Progress;

/** One scene with every known kind of node and state, as OpenSceneGraph itself writes it in each form. */
class OsgClassesTest {
    @TempDir
    Path folder;

    static List<String> forms() {
        return OsgFiles.CLASSES;
    }

    private Asset read(String name) throws IOException {
        return Formats.read(OsgFiles.fixture(folder, name));
    }

    /** Where the square's corner (1, 0, 1) lands below a node. */
    private static void assertCorner(AssetNode node, double x, double y, double z) {
        assertThat(node.transform().transformPosition(new Vector3d(1, 0, 1)).distance(x, y, z))
                .as(node.name())
                .isLessThan(1e-4);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void transformsPlaceOneSharedSquare(String name) throws IOException {
        Asset asset = read(name);
        assertThat(asset.root().name()).isEqualTo("every \"class\" {");
        assertThat(asset.shapes()).hasSize(1);
        assertThat(asset.instances()).hasSize(15);
        assertCorner(OsgFiles.node(asset, "mirror"), -3, 0, 1);
        assertCorner(OsgFiles.node(asset, "turned"), 0, 10, 1);
        assertCorner(OsgFiles.node(asset, "joint"), 1, 0, 6);
        assertCorner(OsgFiles.node(asset, "label"), 1, 0, -1);
        assertCorner(OsgFiles.node(asset, "trees").children().get(1), 1, 2, 1);
        assertThat(Totals.of(asset, Progress.NONE).area()).isCloseTo(13 + 2 + 3, within(1e-6));
        assertThat(OsgFiles.rules(asset)).containsExactly("file.missing-reference", "file.missing-reference");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void nodesThatChooseSayWhatTheyShow(String name) throws IOException {
        Asset asset = read(name);
        Map.of("switch", "{1}", "sets", "{1}", "far first", "{1}", "frames", "{0}", "tile", "{0}")
                .forEach((node, shown) -> assertThat(OsgFiles.node(asset, node).shownChildren())
                        .as(node)
                        .hasToString(shown));
        assertThat(OsgFiles.node(asset, "far first").stated().properties())
                .contains(new Property("RangeList", "50 1000, 0 50"), new Property("UserCenter", "1 2 3 4"));
        assertThat(OsgFiles.node(asset, "frames").stated().properties())
                .contains(new Property("TimeList", "0.5, 0.25"), new Property("LoopMode", "SWING"));
        assertThat(OsgFiles.node(asset, "lamp").stated().properties()).contains(new Property("NodeMask", "0xf0"));
        assertThat(asset.root().stated().properties())
                .contains(new Property("Description", "One unit square, shared, under each kind of node."));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void referencesAreFoundBesideTheFileOrMissing(String name) throws IOException {
        Path finer = Files.createFile(folder.resolve("finer tile.osgb"));
        Asset asset = read(name);
        assertThat(OsgFiles.node(asset, "tile").externalFiles())
                .containsExactly(new AssetNode.ExternalFile("finer tile.osgb", finer));
        assertThat(OsgFiles.node(asset, "proxy").externalFiles())
                .containsExactly(new AssetNode.ExternalFile("elsewhere.osg", null));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void setsAndArraysStayAsStored(String name) throws IOException {
        Asset asset = read(name);
        assertThat(new OsgFormat().describe(asset, Progress.NONE))
                .isEqualTo(Map.of(
                        "geometries",
                        1,
                        "vertices",
                        4L,
                        "primitiveSets",
                        Map.of(
                                "DrawElementsUShort/QUADS",
                                1L,
                                "DrawArrayLengths/LINE_STRIP",
                                1L,
                                "DrawArrays/POINTS",
                                1L)));
        List<Attribute> attributes = OsgFiles.mesh(asset).attributes();
        assertThat(attributes)
                .extracting(each ->
                        each.label() + " " + each.binding() + " " + each.array().storedType())
                .containsExactly(
                        "Position PER_VERTEX Vec3Array",
                        "Normal OVERALL Vec3Array",
                        "Colour PER_PRIMITIVE_SET Vec4ubArray",
                        "UV 1 PER_VERTEX Vec2Array");
        assertThat(attributes.get(2).array().floats()).containsExactly(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0.2f);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void stateIsInheritedWithItsTexture(String name) throws IOException {
        assertState(read(name));
    }

    static void assertState(Asset asset) throws IOException {
        Material material = asset.instances().get(0).material(-1);
        assertThat(material.name()).isEqualTo("paint");
        assertThat(material.stated().properties())
                .contains(Property.color("Diffuse", new Rgb(0.8, 0.4, 0.2), 0.8, 0.4, 0.2, 0.5));
        assertThat(material.surface().value(Channel.SHININESS)).isEqualTo(32);
        assertThat(material.surface().opacity()).isEqualTo(0.5);
        assertThat(asset.materials().get(0).stated().properties())
                .extracting(each -> each.name() + ": " + each.text())
                .contains(
                        "GL_CULL_FACE: OVERRIDE",
                        "Mode 2848: ON",
                        "AlphaFunc: Function GREATER, ReferenceValue 0.5",
                        "CullFace: Mode FRONT",
                        "BlendFunc: SourceRGB ONE, SourceAlpha ONE, DestinationRGB DST_COLOR, DestinationAlpha DST_COLOR",
                        "FrontFace: Mode CLOCKWISE",
                        "ShadeModel: Mode FLAT",
                        "LineWidth: Width 3",
                        "Point: Size 4",
                        "PolygonOffset: Factor 1, Units 2",
                        "PolygonMode: Mode UseFrontAndBack FALSE Front LINE Back POINT",
                        "Depth: Function LEQUAL, ZFar 0.5, WriteMask FALSE",
                        "LightModel: TwoSided TRUE",
                        "Unit 1 TexEnv: Mode DECAL",
                        "Unit 1 TexGen: Mode EYE_LINEAR, PlaneS 0 0 2 0",
                        "RenderingHint: 2",
                        "RenderBinMode: USE_RENDERBIN_DETAILS",
                        "BinNumber: 10");
        TextureMap map = material.maps().get(0);
        assertThat(map.use().uvSet()).isEqualTo(1);
        assertThat(map.use().transform()).isEqualTo(new Matrix3x2d(2, 0, 0, 3, 0.5, 0.25));
        assertThat(map.use().sampler().wrapV()).isEqualTo(Sampler.Wrap.MIRROR);
        assertThat(Images.read(map.image(), 2).argb()).containsExactly(0xFF0000FF, 0xFFFFFF00, 0xFFFF0000, 0xFF00FF00);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classes.osg", "classes.osgt", "classes.osgb", "classes-zlib.osgb", "classes-v91.osgb"})
    void damageEndsInASceneOrAnError(String name) throws IOException {
        Damage.assertSurvives(OsgFiles.fixture(folder, name));
    }
}
