package scenelens.geometry.pose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.cli.Run;
import scenelens.export.Drawn;
import scenelens.format.Formats;
import scenelens.format.gltf.GltfFiles;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.DataArray;
import scenelens.work.Progress;

class PoseTest {
    private static final Path WORM = Path.of("samples/inchworm.glb");

    @TempDir
    Path folder;

    private Asset square(String from, String to) throws IOException {
        Path file = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 3, 4);
        return Formats.read(GltfFiles.write(file, Files.readString(file).replace(from.replace('\'', '"'), to)));
    }

    private static double[] bounds(Asset asset, Moment moment) {
        return Totals.of(Pose.posed(asset, moment), Progress.NONE).bounds().toArray();
    }

    private static Track track(Track.Target target, Track.Interpolation interpolation, int width, float... values) {
        return new Track(
                new NodeKey(""),
                target,
                interpolation,
                DataArray.of("", 1, new float[] {1, 3}),
                DataArray.of("", width, values));
    }

    @ParameterizedTest
    @CsvSource({"STEP,0,2", "STEP,2.9,2", "STEP,3,6", "LINEAR,0,2", "LINEAR,1.5,3", "LINEAR,9,6"})
    void keysHoldOutsideTheirTimes(Track.Interpolation interpolation, double time, double expected) {
        assertThat(track(Track.Target.WEIGHTS, interpolation, 1, 2, 6).sample(time))
                .containsExactly(expected);
    }

    @Test
    void aSplinesTangentsAreScaledByTheInterval() {
        // At the middle: the mean of the values, plus an eighth of the interval times the tangents' difference.
        assertThat(track(Track.Target.WEIGHTS, Track.Interpolation.CUBIC_SPLINE, 1, 99, 2, 5, 1, 6, 99)
                        .sample(2))
                .containsExactly(4 + 2 * (5 - 1) / 8.0);
    }

    @Test
    void rotationsGoTheShortWayAtAnEvenPace() {
        double[] q = track(
                        Track.Target.ROTATION,
                        Track.Interpolation.LINEAR,
                        4,
                        0,
                        0,
                        0,
                        1,
                        0,
                        0,
                        -(float) Math.sqrt(0.5),
                        -(float) Math.sqrt(0.5))
                .sample(1.5);
        assertThat(2 * Math.atan(q[2] / q[3])).isCloseTo(Math.PI / 8, within(1e-6));
    }

    @Test
    void aSkinFollowsItsJointAndNotItsNode() throws IOException {
        Asset asset = square(
                "'skin': 0, 'extensions': {'STUDIO_notes': {'ok': true}}}, {'name': 'hip'",
                "'skin': 0, 'scale': [0.01, 0.01, 0.01]}, {'translation': [10, 0, 0], 'scale': [2, 2, 2]");
        assertThat(bounds(asset, Moment.DEFAULT)).containsExactly(new double[] {10, 0, 0, 12, 2, 0}, within(1e-4));
        assertThat(bounds(asset, Moment.at(0, 0.5)))
                .as("blended first")
                .containsExactly(new double[] {10, 0, 0, 12, 2, 5}, within(1e-4));
        assertThat(bounds(asset, new Moment(0, null, true, Map.of())))
                .containsExactly(new double[] {0, 0, 0, 1, 1, 0}, within(1e-4));
    }

    @Test
    void blendWeightsComeFromTheClipOrElseTheNodeAndAreNotClamped() throws IOException {
        Asset asset = square("'skin': 0,", "'weights': [-2],");
        NodeKey node = asset.root().children().get(0).rigging().key();
        assertThat(bounds(asset, Moment.DEFAULT)[2]).isEqualTo(-10);
        assertThat(bounds(asset, Moment.at(0, 0.2))[5]).isCloseTo(1, within(1e-6));
        assertThat(bounds(asset, new Moment(0, 0.2, false, Map.of(node, Map.of(0, 3.0))))[5])
                .isEqualTo(15);
        assertThat(bounds(Pose.posed(asset, Moment.DEFAULT), Moment.DEFAULT)[2])
                .as("posed once")
                .isEqualTo(-10);
    }

    @Test
    void hiddenNodesDoNotCountAndInstancesDo() throws IOException {
        assertThat(Totals.of(
                                square("'STUDIO_notes': {'ok': true}", "'KHR_node_visibility': {'visible': false}"),
                                Progress.NONE)
                        .triangles())
                .isZero();
        Totals instanced = Totals.of(
                square(
                        "'skin': 0, 'extensions': {'STUDIO_notes': {'ok': true}",
                        "'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}"),
                Progress.NONE);
        assertThat(instanced.triangles()).isEqualTo(7 * 2);
        assertThat(instanced.centroid().distance(0.5 + 13 / 7.0, 0.5 + 12 / 7.0, 0))
                .isLessThan(1e-9);
    }

    @Test
    void theCommandsTakeAClipByNumberOrName() throws IOException {
        JsonNode byName = Run.of("info", "--json", "--time=1.5", "--clip=Look around", WORM)
                .json()
                .get(0);
        assertThat(byName.path("rig")).hasToString("{\"joints\":8,\"blendShapes\":2,\"clips\":2}");
        assertThat(byName)
                .isEqualTo(Run.of("info", "--json", "--time=1.5", "--clip=1", WORM)
                        .json()
                        .get(0));
        // The head's end lies 0.75 from the joint that is raised by 0.8 radians, and the worm is 0.11 thick.
        assertThat(byName.at("/totals/bounds/4").asDouble())
                .isBetween(0.11 + 0.75 * Math.sin(0.8), 0.3 + 0.75 * Math.sin(0.8));
        assertThat(Run.of("info", "--clip=Run", WORM).err()).contains("0 \"Arch\" and 1 \"Look around\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"obj", "glb", "osgb"})
    void convertWritesThePoseThatIsAskedFor(String extension) throws IOException {
        Path target = folder.resolve("posed." + extension);
        assertThat(Run.of("convert", WORM, target, "--time=1").err()).contains("Not kept: 2 animations.");
        assertThat(bounds(Formats.read(target), Moment.DEFAULT))
                .containsExactly(bounds(Formats.read(WORM), Moment.at(0, 1)), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--rewrite", "--shapes=body"})
    void aRebuiltGltfMovesAsBefore(String flag) throws IOException {
        Path target = folder.resolve("rebuilt.glb");
        assertThat(Run.of("convert", WORM, target, flag).err()).doesNotContain("Not kept");
        for (Moment moment : List.of(Moment.at(0, 0.7), Moment.at(1, 1.1))) {
            assertThat(Drawn.of(Pose.posed(Formats.read(target), moment)))
                    .isEqualTo(Drawn.of(Pose.posed(Formats.read(WORM), moment)));
        }
        if (flag.equals("--rewrite")) {
            assertThat(Run.of("diff", WORM, target).out()).isEmpty();
        }
    }
}
