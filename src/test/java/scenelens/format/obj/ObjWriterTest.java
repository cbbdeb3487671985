package scenelens.format.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static scenelens.format.obj.ObjFiles.SQUARE;
import static scenelens.format.obj.ObjFiles.contents;
import static scenelens.format.obj.ObjFiles.mesh;
import static scenelens.format.obj.ObjFiles.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.operation.AxesAndScale;
import scenelens.export.operation.Triangulation;
import scenelens.format.Formats;
import scenelens.format.TextureFiles;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.FaceNormals;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

class ObjWriterTest {
    @TempDir
    Path folder;

    private Outcome outcome;

    private Asset roundTrip(Asset asset, Settings settings) throws IOException {
        Path target = Files.createTempDirectory(folder, "out").resolve("copy.obj");
        outcome = Conversion.run(asset, target, settings.with(Conversion.REWRITE, true), Progress.NONE)
                .outcome();
        return Formats.read(target);
    }

    @Test
    void anyObjReadsBackTheSame() throws IOException {
        for (long seed = 0; seed < 40; seed++) {
            Asset asset = read(folder, ObjFiles.random(seed), "newmtl a\nnewmtl b c\n");
            assertThat(contents(roundTrip(asset, Settings.DEFAULTS)))
                    .as("seed %d", seed)
                    .isEqualTo(contents(asset));
            assertThat(outcome.losses()).isEmpty();
        }
    }

    @Test
    void coloursWeightsDepthsAndTagsAreKept() throws IOException {
        for (String vertices : List.of(
                "v 0 0 0 1 0.5 0\nv 1 0 0 0 0 1\nv 0 1 0 0 0 0\n",
                "v 0 0 0 255 7 0\nv 1 0 0 0 0 9\nv 0 1 0 1 1 1\n",
                "v 0 0 0 2\nv 1 0 0\nv 0 1 0\n")) {
            Asset asset = read(folder, vertices + "vt 0 1 0.5\ng a\nf 1/1 2/1 3/1\nt crease 2/1/0 0 1 4.7\n");
            assertThat(contents(roundTrip(asset, Settings.DEFAULTS))).isEqualTo(contents(asset));
        }
    }

    @Test
    void aGroupWithoutColoursGetsNone() throws IOException {
        Asset asset = read(
                folder, SQUARE + "g plain\nf 1 2 3\ng painted\nv 0 0 1 1 0 0\nv 1 0 1 0 1 0\nv 0 1 1 0 0 1\nf 5 6 7\n");
        assertThat(contents(roundTrip(asset, Settings.DEFAULTS))).isEqualTo(contents(asset));
    }

    @Test
    void materialsKeepWhatTheyStateAndTheirTexturesStillWork() throws IOException {
        Path texture = folder.resolve("a b.png");
        Cases.png(texture, 1, 1);
        Asset asset = read(
                folder,
                SQUARE + "usemtl m\nf 1 2 3\n",
                "newmtl unused\nnewmtl m\nKd 0.1 0.2 0.3\nTr 0.25\nglow 3\nmap_Kd A B.PNG -s 2 2\n");
        for (TextureFiles.Handling handling : TextureFiles.Handling.values()) {
            Material copy = roundTrip(asset, Settings.DEFAULTS.with(TextureFiles.OPTION, handling))
                    .materials()
                    .get(1);
            assertThat(copy)
                    .usingRecursiveComparison()
                    .ignoringFields("location", "maps.location", "stated.maps.fileName")
                    .ignoringFieldsOfTypes(TextureImage.External.class)
                    .isEqualTo(asset.materials().get(1));
            Path found = ((TextureImage.External) copy.maps().get(0).image()).path();
            assertThat(found).hasSameBinaryContentAs(texture);
            assertThat(Files.isSameFile(found, texture)).isEqualTo(handling == TextureFiles.Handling.LINK);
        }
    }

    @Test
    void aMirroredInstanceIsBakedWithItsFrontOutward() throws IOException {
        Asset square = read(folder, SQUARE + "vn 0 0 1\nf 1//1 2//1 3//1 4//1\n");
        AssetNode mirrored = AssetNode.builder("two\nlines", "MatrixTransform")
                .transform(new Matrix4d().translate(0, 0, 5).scale(1, 1, -2))
                .shapes(square.shapes())
                .build();
        Mesh mesh = mesh(roundTrip(square.withRoot(mirrored), Settings.DEFAULTS), 0);
        assertThat(mesh.name()).isEqualTo("two lines");
        assertThat(mesh.positions().array().get(2, new Vector3d())).isEqualTo(new Vector3d(2, 3, 5));
        assertThat(FaceNormals.areaVector(mesh.faces(), mesh.positions(), 0, new Vector3d()).z)
                .isEqualTo(-12);
        assertThat(mesh.attribute(Attribute.Semantic.NORMAL, 0).array().get(0, 2))
                .isEqualTo(-1);
    }

    @Test
    void triangulatingKeepsAConcavePolygonsAreaAndMaterial() throws IOException {
        Asset dart = read(folder, "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nusemtl m\nf 1 2 3 4\nl 1 2\n", "newmtl m\n");
        Asset copy = roundTrip(dart, Settings.DEFAULTS.with(Triangulation.TRIANGULATE, true));
        assertThat(Totals.of(copy, Progress.NONE).area()).isEqualTo(4);
        assertThat(contents(copy)).endsWith("POLYGON 3 m 0", "POLYGON 3 m 0", "LINE_STRIP 2 m 0");
    }

    @Test
    void axesAndScaleAreBakedIn() throws IOException {
        Settings settings =
                Settings.DEFAULTS.with(AxesAndScale.UP_AXIS, AxesAndScale.Up.Z).with(AxesAndScale.SCALE, 10.0);
        Asset copy = roundTrip(read(folder, "v 1 2 3\np 1\n"), settings);
        assertThat(copy.arrays().get(0).floats()).containsExactly(10, -30, 20);
    }

    @Test
    void whatCannotBeKeptIsSaid() throws IOException {
        roundTrip(read(folder, SQUARE + "f 1 2 3\nf 1 2 9\ncstype bezier\n"), Settings.DEFAULTS);
        assertThat(outcome.losses())
                .hasSize(2)
                .anyMatch(loss -> loss.contains("out of range"))
                .anyMatch("1 \"cstype\" statement."::equals);
    }
}
