package scenelens.format.abc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static scenelens.format.abc.Archives.compound;
import static scenelens.format.abc.Archives.floats;
import static scenelens.format.abc.Archives.geometry;
import static scenelens.format.abc.Archives.instance;
import static scenelens.format.abc.Archives.ints;
import static scenelens.format.abc.Archives.row;
import static scenelens.format.abc.Archives.xform;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.format.abc.Archives.Obj;
import scenelens.format.abc.Archives.Prop;
import scenelens.format.io.FileException;
import scenelens.geometry.hair.Grooms;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.FaceNormals;
import scenelens.scene.finding.FileRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.graph.Listing;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Lens;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.StrandAttribute;
import scenelens.work.Progress;

class AbcReaderTest {
    private static final double[] MOVE = row(1);

    @TempDir
    Path folder;

    /** Clockwise seen from +z. */
    private static Obj triangle(String name, Prop... more) {
        return geometry(
                name,
                "PolyMesh",
                Stream.concat(
                                Stream.of(
                                        floats("P", 3, row(0, 0, 0, 0, 1, 0, 1, 0, 0)),
                                        ints(".faceCounts", row(3)),
                                        ints(".faceIndices", row(0, 1, 2))),
                                Stream.of(more))
                        .toArray(Prop[]::new));
    }

    private static Obj groom() {
        return geometry(
                "groom",
                "Curve",
                floats("P", 3, row(0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 1, 0, 0, 1, 1, 0, 1, 2, 0, 1, 3, 0)),
                ints("nVertices", row(4, 0, 4)),
                Archives.values("curveBasisAndType", Pod.UINT8, 4, row(0, 0, 2, 2)),
                floats("width", 1, row(4, 2, 8, 6)).with("geoScope=var"),
                compound(
                        ".arbGeomParams",
                        ints("clump", row(7, 8, 9)).with("geoScope=uni"),
                        floats("tint", 3, row(0.5, 0, 1)).with("geoScope=con;interpretation=rgb"),
                        floats("odd", 1, row(1, 2)).with("geoScope=vtx")));
    }

    private static Obj growing() {
        double[] one = row(0, 0, 0, 0, 1, 0, 1, 0, 0);
        return geometry(
                "growing",
                "PolyMesh",
                floats("P", 3, one, one, row(0, 0, 0, 0, 3, 0, 1, 0, 0), row(0, 0, 0, 0, 5, 0, 1, 0, 0)),
                ints(".faceCounts", row(3), row(3), row(3), row(3, 3)),
                ints(".faceIndices", row(0, 1, 2), row(0, 1, 2), row(0, 1, 2), row(0, 1, 2, 2, 1, 0)));
    }

    private Asset read(Obj... objects) throws IOException {
        return Formats.read(Archives.write(folder.resolve("made.abc"), objects));
    }

    private static Totals at(Asset asset, double seconds) {
        return Totals.of(Pose.posed(asset, Moment.at(0, seconds)), Progress.NONE);
    }

    private static List<String> shownAt(Asset asset, double seconds) {
        return Pose.posed(asset, Moment.at(0, seconds)).instances().stream()
                .filter(Instance::shown)
                .map(placed -> placed.shape().name())
                .toList();
    }

    @Test
    void facesAreTurnedWithTheirCornersValues() throws IOException {
        Mesh mesh = read(triangle(
                        "t",
                        compound("uv", floats(".vals", 2, row(0.25, 0, 0.75, 0)), ints(".indices", row(0, 0, 1)))
                                .with("geoScope=fvr")))
                .meshes()
                .get(0);

        assertThat(FaceNormals.areaVector(mesh.faces(), mesh.positions(), 0, new Vector3d()).z)
                .isPositive();
        assertThat(mesh.positions().rows(mesh.faces())).containsExactly(2, 1, 0);
        assertThat(Objects.requireNonNull(mesh.attribute(Attribute.Semantic.TEXCOORD, 0))
                        .rows(mesh.faces()))
                .containsExactly(1, 0, 0);
    }

    @Test
    void theSmallestFaceSetNamesAFacesMaterial() throws IOException {
        Asset asset = read(geometry(
                        "m",
                        "PolyMesh",
                        floats("P", 3, row(0, 0, 0, 0, 1, 0, 1, 0, 0)),
                        ints(".faceCounts", row(3, 3)),
                        ints(".faceIndices", row(0, 1, 2, 2, 1, 0)))
                .holding(
                        geometry("lips", "FaceSet", ints(".faces", row(1))),
                        geometry("skin", "FaceSet", ints(".faces", row(0, 1)))));

        assertThat(IntStream.of(0, 1).mapToObj(face -> asset.materials()
                        .get(asset.meshes().get(0).faceMaterial(face))
                        .name()))
                .containsExactly("skin", "lips");
    }

    @Test
    void curvesKeepTheirBasisWidthsColoursAndAttributes() throws IOException {
        Asset asset = read(groom());
        Hair hair = Grooms.only(asset);

        assertThat(hair.starts()).containsExactly(0, 4, 8);
        assertThat(hair.basis()).isEqualTo(Hair.Basis.B_SPLINE);
        assertThat(Objects.requireNonNull(hair.radii()).floats()).containsExactly(2, 2, 1, 1, 4, 4, 3, 3);
        assertThat(Objects.requireNonNull(hair.colors()).get(7, 0))
                .as("linear 0.5 in sRGB")
                .isCloseTo(0.7354, within(1e-4));
        assertThat(hair.attributes()).singleElement().satisfies(clump -> {
            assertThat(clump.perStrand()).isTrue();
            assertThat(clump.array().get(1, 0)).isEqualTo(9);
        });
        assertThat(asset.findings()).singleElement().satisfies(finding -> assertThat(finding.message())
                .contains("\"odd\""));
    }

    @Test
    void curvesAreReadAsBlenderWritesThem() throws IOException {
        Prop points = floats("P", 3, row(0, 0, 0, 0, 1, 0, 1, 2, 0, 1, 3, 0));
        Prop counts = ints("nVertices", row(4));
        Hair hair = Grooms.only(read(geometry(
                "hair",
                "Curve",
                points,
                counts,
                Archives.values("curveBasisAndType", Pod.UINT8, 4, row(1, 0, 3, 1)),
                floats("uv", 2, row(0.25, 0.5)))));
        Hair bezier = Grooms.only(read(geometry(
                "bezier",
                "Curve",
                points,
                counts,
                Archives.values("curveBasisAndType", Pod.UINT8, 4, row(0, 0, 1, 3)),
                floats("width", 1, row(4, 2)).with("geoScope=vtx"))));

        assertThat(hair.basis()).isEqualTo(Hair.Basis.PINNED_CATMULL_ROM);
        assertThat(hair.attributes())
                .as("a root's UV, which states no scope")
                .singleElement()
                .matches(StrandAttribute::perStrand);
        assertThat(Objects.requireNonNull(bezier.radii()).floats())
                .as("handles have no width")
                .containsExactly(2, 2, 1, 1);
    }

    @Test
    void aDamagedLaterSampleNamesItsShapeAndTimeAndSparesTheOthers() throws IOException {
        Asset asset = read(geometry(
                "wig", "Curve", floats("P", 3, row(0, 0, 0, 0, 1, 0)), ints("nVertices", row(2), row(3), row(2))));

        assertThatThrownBy(() -> at(asset, 1.5)).hasMessageContaining("\"wig\" cannot be read at 1.5 s: byte ");
        assertThat(at(asset, 2).segments()).isEqualTo(1);
    }

    @Test
    void pointsBlendBetweenSamplesUnlessTheTopologyChanges() throws IOException {
        Asset asset = read(growing());
        Clip clip = Moment.clips(asset).get(0);

        assertThat(List.of(clip.start(), clip.end())).containsExactly(1.0, 2.5);
        assertThat(DoubleStream.of(0, 1.25, 1.75, 1.99999, 2.25, 9)
                        .map(time -> at(asset, time).bounds().maxY())
                        .toArray())
                .containsExactly(1, 1, 2, 3, 3, 5);
        assertThat(at(asset, 2.5).triangles()).isEqualTo(2);
    }

    @Test
    void theLastOperationActsFirstAndATurnTakesTheShortWay() throws IOException {
        Asset asset = read(xform("x", true, row(1, 6, 0), row(10, 0, 0, 170, 2, 2, 2), row(20, 0, 0, -170, 2, 2, 2))
                .holding(triangle("t")));

        assertThat(at(asset, 1.25).bounds().toArray()).containsExactly(row(13, -2, 0, 15, 0, 0), within(1e-9));
    }

    @Test
    void aTransformThatDoesNotInheritStaysWhileItsParentMoves() throws IOException {
        Asset asset = read(xform("x", true, MOVE, row(5, 0, 0), row(9, 0, 0))
                .holding(xform("y", false, MOVE, row(0, 0, 1)).holding(triangle("t"))));

        assertThat(at(asset, 1.5).bounds().toArray()).containsExactly(0, 0, 1, 1, 1, 1);
    }

    @Test
    void anExpresslyVisibleChildShowsBelowAHiddenParent() throws IOException {
        Asset asset = read(xform("x", true, MOVE, row(0, 0, 0))
                .visible(0, 1, 0)
                .holding(triangle("follows").visible(-1), triangle("own").visible(1, 0, 0)));

        assertThat(shownAt(asset, 1.4)).containsExactly("own");
        assertThat(shownAt(asset, 1.5)).containsExactly("follows");
        assertThat(shownAt(asset, 2)).isEmpty();
    }

    @Test
    void anInstanceSharesItsSourcesShapeAtEveryTime() throws IOException {
        Asset asset = read(
                xform("a", true, MOVE, row(0, 0, 0)).holding(growing()),
                xform("b", true, MOVE, row(4, 0, 0)).holding(instance("copy", "/a")));

        assertThat(Pose.posed(asset, Moment.at(0, 2.5)).shapes()).hasSize(1);
        assertThat(at(asset, 2.5).triangles()).isEqualTo(4);
        assertThat(at(asset, 2.5).bounds().maxX()).isEqualTo(5);
    }

    @Test
    void brokenObjectsAreReportedAndTheRestIsShown() throws IOException {
        Asset asset = read(xform("a", true, MOVE, row(0, 0, 0))
                .holding(
                        instance("loop", "/a"),
                        instance("lost", "/gone"),
                        triangle("sound"),
                        geometry("short", "Curve", floats("P", 3, row(0, 0, 0)), ints("nVertices", row(2)))));

        assertThat(asset.shapes()).extracting(Shape::name).containsExactly("sound");
        assertThat(asset.findings())
                .hasSize(3)
                .allMatch(finding -> finding.rule() == FileRules.DAMAGED && finding.location() != null);
    }

    @Test
    void aCameraGetsTheAngleOfItsFilmBack() throws IOException {
        Asset asset = read(geometry(
                "c",
                "Camera",
                Archives.values(
                        ".core", Pod.FLOAT64, 16, row(12, 3.6, 0, 2.4, 0, 1, 0, 0, 0, 0, 5.6, 5, 0, 0, 0.1, 500))));

        assertThat(Objects.requireNonNull(asset.root().children().get(0).rigging())
                        .camera())
                .isEqualTo(new Lens("c", false, Math.PI / 2, 1.5, 0.1, 500));
    }

    @Test
    void theListingLeadsToAShapeAndItsArrays() throws IOException {
        Asset asset = read(growing());
        Listing listing = Objects.requireNonNull(asset.source().listing(Progress.NONE));
        Listing.Row row = listing.rows().get((int) listing.links().line(new Reference.ToArray(0)) - 1);

        assertThat(row.text().strip()).isEqualTo("float32[3] array P = 0, 0, 0, 0, 1, 0, 1, 0, 0");
        assertThat(row.note()).isEqualTo("4 samples from 1 to 2.5 s");
    }

    @Test
    void aReplacedFileIsNotReadAsIfItWereTheOldOne() throws IOException {
        Asset asset = read(growing());
        read(groom());

        assertThatThrownBy(() -> at(asset, 2)).hasMessageContaining("has changed");
    }

    @Test
    void theOldContainerAndAnUnfinishedFileAreRefusedByName() throws IOException {
        Path old = Files.writeString(folder.resolve("old.abc"), "\u0089HDF\r\n", StandardCharsets.ISO_8859_1);
        Path open = Files.writeString(folder.resolve("open.abc"), "Ogawa\0\0\1" + "\0".repeat(8));

        assertThatThrownBy(() -> Formats.read(old))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("HDF5");
        assertThatThrownBy(() -> Formats.read(open))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("did not finish");
    }

    @Test
    void damageEndsInASceneOrAClearError() throws IOException {
        Damage.assertSurvives(Archives.write(
                folder.resolve("all.abc"),
                xform("x", true, row(1, 6), row(1, 0, 0, 0), row(2, 0, 0, 90))
                        .visible(1, 0)
                        .holding(groom(), growing().holding(geometry("s", "FaceSet", ints(".faces", row(0))))),
                instance("copy", "/x")));
    }
}
