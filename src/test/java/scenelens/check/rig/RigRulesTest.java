package scenelens.check.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.check.Budget;
import scenelens.check.Checker;
import scenelens.check.Policy;
import scenelens.export.Saving;
import scenelens.format.Formats;
import scenelens.format.gltf.GltfFiles;
import scenelens.geometry.pose.Influences;
import scenelens.option.Settings;
import scenelens.scene.finding.RigRules;
import scenelens.scene.finding.SceneRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.work.Progress;

class RigRulesTest {
    @TempDir
    Path folder;

    private static double[] weights(Asset asset, int vertex) {
        Influences influences = new Influences(asset.meshes().get(0));
        return IntStream.range(0, 8)
                .mapToDouble(joint -> influences.weightOf(vertex, joint))
                .toArray();
    }

    @Test
    void theSampleIsSoundAndItsJointsCameraAndLightAreNoEmptyGroups() throws IOException {
        assertThat(Worm.found(Worm.read())).isEmpty();
    }

    @Test
    void aWrongSumIsFoundMendedAndSavedWithNothingElse() throws IOException {
        Path planted = folder.resolve("planted.glb");
        Saving.save(
                Worm.with(Worm.read(), Semantic.WEIGHTS, 3, 0.5f, 0, 0, 0), planted, Settings.DEFAULTS, Progress.NONE);
        Asset asset = Formats.read(planted);
        assertThat(Worm.found(asset)).containsExactly("rig.weight-sum 1");
        assertThat(Checker.check(asset, Progress.NONE).get(0).subject())
                .isEqualTo(Reference.parts(asset.instances().get(0).path(), Reference.Domain.VERTEX, 3));

        Saving.save(Worm.fixed(asset, RigRules.WEIGHT_SUM), planted, Settings.DEFAULTS, Progress.NONE);
        assertThat(planted).hasSameBinaryContentAs(Path.of("samples/inchworm.glb"));
    }

    @Test
    void aVertexWithoutWeightOrWithAnAbsentJointIsFound() throws IOException {
        assertThat(Worm.found(Worm.with(Worm.read(), Semantic.WEIGHTS, 3, 0, 0, 0, 0)))
                .containsExactly("rig.unweighted-vertex 1");
        assertThat(Worm.found(Worm.with(Worm.read(), Semantic.JOINTS, 3, 8, 0, 0, 0)))
                .containsExactly("rig.joint-out-of-range 1");
        assertThat(Worm.found(Worm.with(Worm.read(), Semantic.JOINTS, 3, 0, 8, 0, 0)))
                .isEmpty();
    }

    @Test
    void aTailVertexThatFollowsTheHeadIsStrayAndOneThatFollowsTheNextJointIsNot() throws IOException {
        Asset shared = Worm.with(Worm.read(), Semantic.WEIGHTS, 3, 0.9f, 0.1f, 0, 0);
        Asset stray = Worm.with(shared, Semantic.JOINTS, 3, 0, 7, 0, 0);

        assertThat(Worm.found(Worm.with(shared, Semantic.JOINTS, 3, 0, 1, 0, 0)))
                .isEmpty();
        assertThat(Worm.found(stray)).containsExactly("rig.stray-weight 1");
        assertThat(weights(Worm.fixed(stray, RigRules.STRAY_WEIGHT), 3)).containsExactly(1, 0, 0, 0, 0, 0, 0, 0);
    }

    @Test
    void limitingKeepsTheFourLargestWeightsInTheFirstSet() throws IOException {
        Asset asset = Worm.with(
                        Worm.with(Worm.read(), Semantic.WEIGHTS, 3, 0.2f, 0.15f, 0.05f, 0.2f),
                        Semantic.JOINTS,
                        3,
                        0,
                        1,
                        2,
                        3)
                .mapMeshes(mesh -> {
                    float[] joints = new float[4 * mesh.positions().length()];
                    float[] weights = joints.clone();
                    joints[13] = 4;
                    weights[13] = 0.4f;
                    return mesh.withAttributes(Stream.concat(
                                    mesh.attributes().stream(),
                                    Stream.of(
                                            new Attribute(
                                                    Semantic.JOINTS,
                                                    1,
                                                    DataArray.of("", 4, joints),
                                                    Attribute.Binding.PER_VERTEX,
                                                    null),
                                            new Attribute(
                                                    Semantic.WEIGHTS,
                                                    1,
                                                    DataArray.of("", 4, weights),
                                                    Attribute.Binding.PER_VERTEX,
                                                    null)))
                            .toList());
                });
        Asset limited = Worm.fixed(asset, RigRules.TOO_MANY_INFLUENCES);

        assertThat(Worm.found(asset)).contains("rig.too-many-influences 1");
        assertThat(new Policy(Set.of(), Map.of(), Map.of(Budget.INFLUENCES, 4L, Budget.JOINTS, 7L))
                        .check(asset, Progress.NONE))
                .filteredOn(finding -> finding.rule() == SceneRules.OVER_BUDGET)
                .hasSize(2);
        assertThat(weights(limited, 3))
                .containsExactly(
                        new double[] {0.2 / 0.95, 0.15 / 0.95, 0, 0.2 / 0.95, 0.4 / 0.95, 0, 0, 0}, within(1e-6));
        assertThat(limited.meshes()
                        .get(0)
                        .attribute(Semantic.WEIGHTS, 1)
                        .array()
                        .floats())
                .containsOnly(0);
    }

    @Test
    void idleJointsAndEmptyBlendShapesAreFound() throws IOException {
        Asset headless = Worm.edit(Worm.read(), Semantic.JOINTS, joints -> IntStream.range(0, joints.length)
                .forEach(at -> joints[at] = Math.min(joints[at], 5)));
        assertThat(Worm.found(headless)).containsExactly("rig.unused-joint 2");
        assertThat(Worm.found(Worm.edit(Worm.read(), Semantic.BLEND_SHAPE, offsets -> Arrays.fill(offsets, 0))))
                .containsExactly("rig.empty-blend-shape 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1, 1.02, 1|true", "-1, -1, -1|true", "2, 2, 2.01|false"})
    void aJointsScaleMustBeUniformAndPositive(String scale, boolean found) throws IOException {
        Path file = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3);
        GltfFiles.write(file, Files.readString(file).replace("\"hip\"", "'hip', 'scale': [" + scale + "]"));
        assertThat(Worm.found(Formats.read(file)).contains("rig.joint-scale 1")).isEqualTo(found);
    }

    private static List<String> foundWith(UnaryOperator<Rig> change) throws IOException {
        Asset asset = Worm.read();
        return Worm.found(asset.withRoot(
                asset.root().toBuilder().rig(change.apply(asset.root().rig())).build()));
    }

    @Test
    void aFlatBindPoseIsFound() throws IOException {
        assertThat(foundWith(rig -> new Rig(
                        List.of(new Skin("", rig.joints().subList(0, 1), List.of(new Matrix4d().scale(1, 0, 1)), null)),
                        List.of(),
                        0,
                        false)))
                .containsExactly("rig.singular-bind 1");
    }

    /** The first clip with one more track, a rotation about z by the keys' z and w. */
    private static List<String> foundWithTrack(float[] times, float... zw) throws IOException {
        float[] values = new float[2 * zw.length];
        IntStream.range(0, zw.length).forEach(i -> values[i / 2 * 4 + 2 + i % 2] = zw[i]);
        return foundWith(rig -> {
            Track track = new Track(
                    rig.joints().get(0),
                    Track.Target.ROTATION,
                    Track.Interpolation.LINEAR,
                    DataArray.of("", 1, times),
                    DataArray.of("", 4, values));
            return new Rig(
                    rig.skins(),
                    List.of(new Clip(
                            "",
                            Stream.concat(rig.clips().get(0).tracks().stream(), Stream.of(track))
                                    .toList())),
                    2,
                    false);
        });
    }

    @Test
    void faultyKeysAreFound() throws IOException {
        float[] times = {0, 1, 2};
        assertThat(foundWithTrack(times, 0, 1, 0.6f, 0.8f, 0, 1)).isEmpty();
        assertThat(foundWithTrack(new float[] {0, 2, 2}, 0, 1, 0.6f, 0.8f, 0, 1))
                .containsExactly("animation.unordered-keys 1");
        assertThat(foundWithTrack(times, 0, 1, Float.NaN, 0.8f, 0, 1)).containsExactly("animation.non-finite-key 1");
        assertThat(foundWithTrack(times, 0, 1, -0.6f, -0.8f, 0, -1)).containsExactly("animation.rotation-flip 1");
        assertThat(foundWithTrack(times, 0, 1, 0.6f, 0.8f, 0.6f, 0.8f)).containsExactly("animation.loop-pop 1");
    }
}
