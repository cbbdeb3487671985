package scenelens.format.fbx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static scenelens.format.fbx.Fbx.layer;
import static scenelens.format.fbx.Fbx.p;
import static scenelens.format.fbx.Fbx.reals;
import static scenelens.format.fbx.Fbx.rec;
import static scenelens.format.fbx.Fbx.wholes;
import static scenelens.format.fbx.Scenes.assertCorner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import scenelens.check.Cases;
import scenelens.check.Checker;
import scenelens.check.diff.Change;
import scenelens.check.diff.Diff;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Light;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Expected places are worked out by hand from the FBX SDK's documented formulas. */
class FbxReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, true", "0, false"})
    void aSoftEdgeJoinsItsFacesInOneSmoothingGroup(int soft, boolean joined) throws IOException {
        Mesh mesh = new Fbx()
                .model(1, "roof", 0)
                .object(
                        "Geometry",
                        2,
                        "roof",
                        "Mesh",
                        rec("Vertices", (Object) reals(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1)),
                        rec("PolygonVertexIndex", (Object) wholes(0, 1, ~2, 2, 1, ~3)),
                        rec("Edges", (Object) wholes(0, 1, 2, 4, 5)),
                        layer("Smoothing", "ByEdge", "Direct", rec("Smoothing", (Object) wholes(1, soft, 1, 1, 1))))
                .link(2, 1)
                .read(folder, Fbx.Form.TEXT)
                .meshes()
                .get(0);
        assertThat(mesh.smoothingGroups().get(0) == mesh.smoothingGroups().get(1))
                .isEqualTo(joined);
    }

    @Test
    void aLineIsCutIntoStripsAtItsNegativeIndices() throws IOException {
        Asset asset = new Fbx()
                .model(1, "wire", 0)
                .object(
                        "Geometry",
                        2,
                        "wire",
                        "Line",
                        rec("Points", (Object) reals(0, 0, 0, 1, 0, 0, 1, 2, 0, 5, 5, 5)),
                        rec("PointsIndex", (Object) wholes(0, 1, ~2, 3, ~0)))
                .link(2, 1)
                .read(folder, Fbx.Form.BINARY_7500);
        Mesh mesh = asset.meshes().get(0);
        assertThat(mesh.positions().rows(mesh.segments())).containsExactly(0, 1, 1, 2, 3, 0);
    }

    @Test
    void aSpotHasItsIntensityInPercentAndItsConeWhole() throws IOException {
        Asset asset = new Fbx()
                .object("Model", 1, "spot", "Light")
                .link(1, 0)
                .object(
                        "NodeAttribute",
                        2,
                        "spot",
                        "Light",
                        p("LightType", 2),
                        p("Intensity", 250.0),
                        p("InnerAngle", 30.0),
                        p("OuterAngle", 90.0),
                        p("Color", 1.0, 0.5, 0.0))
                .link(2, 1)
                .read(folder, Fbx.Form.TEXT);
        assertThat(asset.root().distinctNodes().stream()
                        .flatMap(node -> Stream.ofNullable(node.rigging()))
                        .flatMap(rigging -> Stream.ofNullable(rigging.light())))
                .containsExactly(new Light(
                        "spot",
                        Light.Kind.SPOT,
                        new LinearRgb(1, 0.5, 0),
                        2.5,
                        Double.POSITIVE_INFINITY,
                        Math.toRadians(15),
                        Math.PI / 4));
    }

    @ParameterizedTest
    @EnumSource
    void thePivotStackAppliesInOrder(Fbx.Form form) throws IOException {
        Asset asset = Scenes.square(
                        p("Lcl Translation", 10.0, 0.0, 0.0),
                        p("RotationActive", 1),
                        p("PreRotation", 90.0, 0.0, 0.0),
                        p("Lcl Rotation", 0.0, 0.0, 90.0),
                        p("RotationPivot", 1.0, 0.0, 0.0),
                        p("Lcl Scaling", 2.0, 3.0, 1.0),
                        p("ScalingPivot", 0.0, 2.0, 0.0))
                .read(folder, form);
        // (1, 1, 0) is scaled to (2, -1, 0), lies (1, -1, 0) from the pivot, and is turned to (1, 1, 0), then (1, 0,
        // 1).
        assertCorner(asset, Moment.DEFAULT, 2, 12, 0, 1);
    }

    @Test
    void aRotationOrderCountsOnlyWhereItIsActive() throws IOException {
        for (int active = 0; active < 2; active++) {
            Asset asset = Scenes.square(
                            p("RotationActive", active), p("RotationOrder", 5), p("Lcl Rotation", 90.0, 0.0, 90.0))
                    .read(folder, Fbx.Form.TEXT);
            assertCorner(asset, Moment.DEFAULT, 1, 0, 1 - active, active);
        }
    }

    @Test
    void aGeometricTransformMovesTheMeshAndNotTheChildren() throws IOException {
        Asset asset = new Fbx()
                .model(1, "parent", 0, p("GeometricTranslation", 0.0, 0.0, 5.0))
                .square(2, 1)
                .model(3, "child", 1)
                .link(2, 3)
                .read(folder, Fbx.Form.TEXT);
        assertThat(asset.instances().stream().map(instance -> instance.world().m32()))
                .containsExactlyInAnyOrder(0.0, 5.0);
        assertThat(asset.shapes()).hasSize(1);
    }

    @Test
    void eachInheritTypeTakesTheParentsScaleInItsOwnWay() throws IOException {
        // The child stands at x = 1 and is turned a quarter, so that its corner 1 points along y.
        double[] reach = {2, 3, 1};
        for (int type = 0; type < reach.length; type++) {
            Asset asset = new Fbx()
                    .model(3, "parent", 0, p("Lcl Scaling", 2.0, 3.0, 1.0))
                    .model(
                            1,
                            "child",
                            3,
                            p("InheritType", type),
                            p("Lcl Translation", 1.0, 0.0, 0.0),
                            p("Lcl Rotation", 0.0, 0.0, 90.0))
                    .square(2, 1)
                    .read(folder, Fbx.Form.TEXT);
            assertCorner(asset, Moment.DEFAULT, 1, 2, reach[type], 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void layerElementsKeepTheirMappingAndIndices(Fbx.Form form) throws IOException {
        Mesh mesh = new Fbx()
                .model(1, "card", 0)
                .square(
                        2,
                        1,
                        layer("Normal", "ByPolygon", "Direct", rec("Normals", (Object) reals(0, 0, 1))),
                        layer(
                                "UV",
                                "ByPolygonVertex",
                                "IndexToDirect",
                                rec("UV", (Object) reals(0, 0, 0.25, 0.75)),
                                rec("UVIndex", (Object) wholes(0, 0, 1, 0))),
                        layer("Color", "ByVertice", "Direct", rec("Colors", (Object)
                                reals(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0.5, 1, 1, 1, 1))))
                .read(folder, form)
                .meshes()
                .get(0);
        assertThat(atThirdCorner(mesh, Attribute.Semantic.NORMAL)).containsExactly(0, 0, 1);
        assertThat(atThirdCorner(mesh, Attribute.Semantic.TEXCOORD)).containsExactly(0.25f, 0.75f);
        assertThat(atThirdCorner(mesh, Attribute.Semantic.COLOR)).containsExactly(0, 0, 1, 0.5f);
        assertThat(mesh.attribute(Attribute.Semantic.TEXCOORD, 0).indices()).containsExactly(0, 0, 1, 0);
    }

    private static float[] atThirdCorner(Mesh mesh, Attribute.Semantic semantic) {
        Attribute attribute = mesh.attribute(semantic, 0);
        return attribute
                .array()
                .select(new int[] {attribute.row(mesh.faces(), 0, 2)})
                .floats();
    }

    @ParameterizedTest
    @EnumSource
    void anEmbeddedImageWinsOverItsPath(Fbx.Form form) throws IOException {
        Path png = folder.resolve("made.png");
        Cases.png(png, 3, 2);
        Surface surface = textured(Files.readAllBytes(png))
                .read(folder, form)
                .materials()
                .get(0)
                .surface();
        TextureImage image = surface.inputs().get(Channel.BASE_COLOR).texture().image();
        assertThat(image).isInstanceOf(TextureImage.Encoded.class);
        assertThat(((TextureImage.Encoded) image).bytes()).isEqualTo(Files.readAllBytes(png));
        assertThat(surface.value(Channel.OPACITY)).isCloseTo(0.25, within(1e-6));
    }

    private static Fbx textured(byte[] image) {
        return Scenes.skinned()
                .object(
                        "Material",
                        30,
                        "paint",
                        "",
                        p("TransparentColor", 1.0, 1.0, 1.0),
                        p("TransparencyFactor", 0.75))
                .link(30, 1)
                .object("Texture", 31, "map", "", rec("RelativeFilename", "maps\\gone.png"))
                .link(31, 30, "DiffuseColor")
                .object("Video", 32, "map", "Clip", rec("RelativeFilename", "maps\\gone.png"), rec("Content", (Object)
                        image))
                .link(32, 31);
    }

    @ParameterizedTest
    @EnumSource
    void aTakeMovesASkin(Fbx.Form form) throws IOException {
        Asset asset = Scenes.skinned()
                .take(40, "bend", 0, 2)
                .keys(41, 11, "Lcl Rotation", "Z", 0, 0, 2, 180)
                .read(folder, form);
        assertCorner(asset, Moment.DEFAULT, 2, 1, 1, 0);
        assertCorner(asset, Moment.at(0, 1), 2, 0, 2, 0);
        assertCorner(asset, Moment.at(0, 1), 1, 1, 0, 0);
    }

    @Test
    void curvesStepRunStraightOrEase() throws IOException {
        // Flat tangents give 3t\u00b2 - 2t\u00b3.
        Map<Integer, Double> atAQuarter = Map.of(0x2, 0.0, 0x4, 8.0, 0x408, 5.0);
        for (Map.Entry<Integer, Double> kind : atAQuarter.entrySet()) {
            Asset asset = Scenes.square()
                    .take(40, "slide", 0, 1)
                    .curve(41, 1, "Lcl Translation", "X", kind.getKey(), 0, 0, 1, 32)
                    .read(folder, Fbx.Form.TEXT);
            assertCorner(asset, Moment.at(0, 0.25), 0, kind.getValue(), 0, 0);
        }
    }

    @Test
    void dualQuaternionsKeepTheLengthThatLinearBlendingLoses() throws IOException {
        for (String method : List.of("Linear", "DualQuaternion")) {
            Asset asset = Scenes.skinned(rec("SkinningType", method))
                    .cluster(12, 10, new Matrix4d(), 2)
                    .take(40, "twist", 0, 1)
                    .keys(41, 11, "Lcl Rotation", "Y", 0, 0, 1, 90)
                    .read(folder, Fbx.Form.TEXT);
            double each = method.equals("Linear") ? 0.5 : Math.sqrt(0.5);
            assertCorner(asset, Moment.at(0, 1), 2, each, 1, -each);
        }
    }

    @Test
    void inBetweensFadeIntoEachOther() throws IOException {
        assertCorner(Scenes.withInBetween(25).read(folder, Fbx.Form.TEXT), Moment.DEFAULT, 2, 1.5, 1, 0);
        assertCorner(Scenes.withInBetween(75).read(folder, Fbx.Form.TEXT), Moment.DEFAULT, 2, 1.5, 1, 1);
    }

    @Test
    void aQuadKeepsItsDiagonalWhenAPoseMakesItConcave() throws IOException {
        Asset asset = Scenes.square()
                .model(10, "pull", 0, p("Lcl Translation", -0.9, 0.9, 0.0))
                .object("Deformer", 12, "skin", "Skin")
                .link(12, 2)
                .cluster(12, 10, new Matrix4d(), 1)
                .read(folder, Fbx.Form.TEXT);
        // Corner 1 has crossed the diagonal to (0.1, 0.9), and its triangle of 0.4 folds over the other of 0.5.
        Asset posed = Pose.posed(asset, Moment.DEFAULT);
        int[] rows = new int[6];
        Triangles.of(posed.meshes().get(0)).rows(0, 2, rows);
        assertThat(rows).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(Totals.of(posed, Progress.NONE).area()).isCloseTo(0.1, within(1e-6));
    }

    @Test
    void version6KeepsMeshesInModelsAndKeysInTakes() throws IOException {
        Asset asset = Formats.read(Files.writeString(folder.resolve("old.fbx"), """
                ; FBX 6.1.0 project file
                FBXHeaderExtension:  {
                    FBXVersion: 6100
                }
                Objects:  {
                    Model: "Model::card", "Mesh" {
                        Properties60:  {
                            Property: "Lcl Scaling", "Lcl Scaling", "A+",2,2,2
                        }
                        Vertices: 0,0,0,1,0,0
                        ,1,1,0
                        PolygonVertexIndex: 0,1,-3
                    }
                }
                Connections:  {
                    Connect: "OO", "Model::card", "Model::Scene"
                }
                Takes:  {
                    Take: "rise" {
                        LocalTime: 0,46186158000
                        Model: "Model::card" {
                            Channel: "Transform" {
                                Channel: "T" {
                                    Channel: "Z" {
                                        Default: 0
                                        KeyVer: 4005
                                        KeyCount: 2
                                        Key: 0,0,L,46186158000,8,L
                                    }
                                }
                            }
                        }
                    }
                }
                """));
        assertCorner(asset, Moment.at(0, 0.5), 2, 2, 2, 4);
    }

    @ParameterizedTest
    @EnumSource
    void recordsAndTheSelectionLeadToEachOther(Fbx.Form form) throws IOException {
        Asset asset = textured(new byte[1]).read(folder, form);
        Reference material = new Reference.ToMaterial(0);
        Listing listing = asset.source().listing(Progress.NONE);
        SourceIndex links = form == Fbx.Form.TEXT ? asset.source() : listing.links();
        List<String> lines = form == Fbx.Form.TEXT
                ? Files.readAllLines(asset.file())
                : listing.rows().stream().map(Listing.Row::text).toList();
        assertThat(lines.get((int) links.line(material) - 1)).contains("Material: 30", "paint");
        assertThat(links.at(links.line(material))).isEqualTo(material);
    }

    @ParameterizedTest
    @EnumSource
    void damageEndsInASceneOrAMessage(Fbx.Form form) throws IOException {
        Damage.assertSurvives(textured(new byte[9])
                .take(40, "bend", 0, 2)
                .keys(41, 11, "Lcl Rotation", "Z", 0, 0, 2, 180)
                .write(folder, form));
    }

    @Test
    void aCutFileShowsItsMeshesAndSaysSo() throws IOException {
        Path file = Scenes.square().write(folder, Fbx.Form.BINARY_7400);
        byte[] whole = Files.readAllBytes(file);
        Asset asset = Formats.read(Files.write(file, Arrays.copyOf(whole, whole.length - 110)));
        assertThat(asset.meshes()).hasSize(1);
        assertThat(Formats.unreadPart(asset)).isPresent();
    }

    @Test
    void aSkeletonWithoutAMeshIsNoFault() throws IOException {
        Asset asset = new Fbx()
                .object("Model", 1, "hips", "LimbNode")
                .link(1, 0)
                .take(40, "walk", 0, 1)
                .keys(41, 1, "Lcl Translation", "Z", 0, 0, 1, 1)
                .read(folder, Fbx.Form.TEXT);
        assertThat(Checker.check(asset, Progress.NONE)).isEmpty();
    }

    @Test
    void diffSeesAnotherKeyOrTangentAndNotAnotherForm() throws IOException {
        Asset before = eased(0x408, 32).read(folder, Fbx.Form.TEXT);
        assertThat(Diff.between(before, eased(0x408, 32).read(folder, Fbx.Form.BINARY_7500), Progress.NONE))
                .isEmpty();
        for (Fbx other : List.of(eased(0x408, 33), eased(0x4, 32))) {
            assertThat(Diff.between(before, other.read(folder, Fbx.Form.TEXT), Progress.NONE).stream()
                            .map(Change::kind))
                    .containsExactly(Change.Kind.ANIMATION);
        }
    }

    private static Fbx eased(int flags, double end) {
        return Scenes.skinned().take(40, "slide", 0, 1).curve(41, 11, "Lcl Translation", "X", flags, 0, 0, 1, end);
    }
}
