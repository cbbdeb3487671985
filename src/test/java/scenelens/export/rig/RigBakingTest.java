package scenelens.export.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static scenelens.format.fbx.Fbx.p;
import static scenelens.format.fbx.Fbx.property;
import static scenelens.format.fbx.Fbx.rec;
import static scenelens.format.fbx.Scenes.assertCorner;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.operation.AxesAndScale;
import scenelens.export.operation.ClipChoice;
import scenelens.format.Formats;
import scenelens.format.fbx.Fbx;
import scenelens.format.fbx.Scenes;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.pose.Moment;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Track;
import scenelens.work.Progress;

/** FBX to GLB and back in. The files count in metres unless a test says otherwise. */
class RigBakingTest {
    @TempDir
    Path folder;

    private Outcome outcome;

    private Asset exported(Fbx file, Settings settings) throws IOException {
        Path target = folder.resolve("out.glb");
        outcome = Conversion.run(file.read(folder, Fbx.Form.TEXT), target, settings, Progress.NONE)
                .outcome();
        return Formats.read(target);
    }

    private Asset exported(Fbx file) throws IOException {
        return exported(file.setting("UnitScaleFactor", 100.0), Settings.DEFAULTS);
    }

    private static List<Track> tracks(Asset asset, int clip) {
        return Moment.clips(asset).get(clip).tracks();
    }

    @Test
    void inchesWithZUpBecomeMetresWithYUp() throws IOException {
        Fbx file = Scenes.square(p("Lcl Translation", 0.0, 0.0, 100.0))
                .setting("UnitScaleFactor", 2.54)
                .setting("UpAxis", 2)
                .setting("FrontAxis", 1)
                .setting("FrontAxisSign", -1);
        assertCorner(exported(file, Settings.DEFAULTS), Moment.DEFAULT, 2, 0.0254, 2.54, -0.0254);
        Settings kept =
                Settings.DEFAULTS.with(AxesAndScale.SCALE, 1.0).with(AxesAndScale.UP_AXIS, AxesAndScale.Up.KEEP);
        assertCorner(exported(file, kept), Moment.DEFAULT, 2, 1, 1, 100);
    }

    @Test
    void aCamerasPlanesAreInMetresToo() throws IOException {
        Fbx file = Scenes.square()
                .object("Model", 3, "eye", "Camera")
                .link(3, 0)
                .object("NodeAttribute", 4, "", "Camera", p("NearPlane", 10.0), p("FarPlane", 500.0))
                .link(4, 3);
        assertThat(exported(file, Settings.DEFAULTS).root().distinctNodes().stream()
                        .flatMap(node -> Stream.ofNullable(node.rigging()))
                        .flatMap(rigging -> Stream.ofNullable(rigging.camera()))
                        .map(lens -> List.of((float) lens.near(), (float) lens.far())))
                .containsExactly(List.of(0.1f, 5f));
    }

    @Test
    void straightRunsKeepOnlyTheirEnds() throws IOException {
        Asset asset = exported(
                Scenes.square().take(40, "slide", 0, 4).keys(41, 1, "Lcl Translation", "X", 0, 0, 1, 1, 3, 3, 4, 0));
        assertThat(tracks(asset, 0))
                .singleElement()
                .satisfies(track -> assertThat(track.times().floats()).containsExactly(0, 3, 4));
    }

    @Test
    void twoTurnsAboutAPivotAreBaked() throws IOException {
        Asset asset = exported(Scenes.square(p("RotationPivot", 1.0, 0.0, 0.0))
                .take(40, "spin", 0, 8)
                .keys(41, 1, "Lcl Rotation", "Z", 0, 0, 8, 720));
        assertCorner(asset, Moment.at(0, 1), 0, 1, -1, 0);
        assertCorner(asset, Moment.at(0, 7), 0, 1, 1, 0);
    }

    @Test
    void scaleCompensationThatShearsGetsASecondNode() throws IOException {
        Asset asset = exported(new Fbx()
                .model(3, "parent", 0)
                .model(
                        1,
                        "child",
                        3,
                        p("InheritType", 2),
                        p("Lcl Translation", 1.0, 0.0, 0.0),
                        p("Lcl Rotation", 0.0, 0.0, 45.0))
                .square(2, 1)
                .take(40, "stretch", 0, 1)
                .keys(41, 3, "Lcl Scaling", "Y", 0, 1, 1, 3));
        assertCorner(asset, Moment.DEFAULT, 2, 1, Math.sqrt(2), 0);
        assertCorner(asset, Moment.at(0, 1), 2, 1, Math.sqrt(2), 0);
        assertThat(outcome.losses()).noneMatch(loss -> loss.contains("shear"));
    }

    @Test
    void verticesWithoutWeightsStayWithTheirNode() throws IOException {
        Asset asset = exported(Scenes.skinned().take(40, "bend", 0, 2).keys(41, 11, "Lcl Rotation", "Z", 0, 0, 2, 180));
        assertCorner(asset, Moment.at(0, 1), 2, 0, 2, 0);
        assertCorner(asset, Moment.at(0, 1), 1, 1, 0, 0);
        Influences influences = new Influences(asset.meshes().get(0));
        assertThat(IntStream.range(0, influences.rows()).mapToDouble(influences::sum))
                .containsOnly(1.0);
    }

    @Test
    void inBetweensBecomeNamedTargets() throws IOException {
        Asset asset = exported(Scenes.withInBetween(25)
                .take(40, "talk", 0, 4)
                .keys(41, 21, "DeformPercent", "DeformPercent", 0, 0, 4, 100));
        assertCorner(asset, Moment.DEFAULT, 2, 1.5, 1, 0);
        assertCorner(asset, Moment.at(0, 3), 2, 1.5, 1, 1);
        assertThat(asset.root().children().get(0).rigging().blendShapes().stream()
                        .map(NodeRig.BlendShape::name))
                .containsExactly("smile", "smile at 50%");
    }

    @Test
    void animatedVisibilityBecomesAScaleOfNothing() throws IOException {
        Asset asset = exported(Scenes.square(p("Visibility", 0.0))
                .take(40, "pop", 0, 2)
                .curve(41, 1, "Visibility", "Visibility", 0x2, 0, 0, 1, 1, 2, 1));
        assertCorner(asset, Moment.at(0, 0.9), 2, 0, 0, 0);
        assertCorner(asset, Moment.at(0, 1), 2, 1, 1, 0);
        assertThat(asset.instances()).allMatch(Instance::shown);
    }

    @Test
    void hiddenNodesAndCustomPropertiesAreCarried() throws IOException {
        Asset asset = exported(Scenes.square(p("Visibility", 0.0), property("health", "int", "A+U", 7)));
        assertThat(asset.instances()).singleElement().matches(instance -> !instance.shown());
        assertThat(Files.readString(folder.resolve("out.glb"), StandardCharsets.ISO_8859_1))
                .contains("\"extras\":{\"health\":7}");
    }

    @Test
    void clipsAreChosenSampledAndHeldAtRest() throws IOException {
        Fbx file = Scenes.square()
                .take(40, "ease", 0, 1)
                .curve(41, 1, "Lcl Translation", "X", 0x408, 0, 0, 1, 1)
                .take(50, "grow", -1, 1)
                .keys(51, 1, "Lcl Scaling", "X", -1, 1, 1, 2);
        Asset both = exported(file, Settings.DEFAULTS.with(RigBaking.RATE, 5.0));
        assertThat(tracks(both, 0).stream().map(Track::keys)).containsExactly(6, 1);
        Asset one = exported(file, Settings.DEFAULTS.with(ClipChoice.CLIPS, List.of("grow")));
        assertThat(Moment.clips(one).stream().map(Clip::name)).containsExactly("grow");
        assertThat(tracks(one, 0).get(0).times().floats()).containsExactly(0, 2);
        assertThatThrownBy(() -> exported(file, Settings.DEFAULTS.with(ClipChoice.CLIPS, List.of("run"))))
                .hasMessageContaining("--clips")
                .hasMessageContaining("ease");
    }

    @Test
    void whatCannotBeBakedIsNamed() throws IOException {
        exported(Scenes.skinned(rec("SkinningType", "DualQuaternion")).take(40, "idle", 0, 1));
        assertThat(outcome.losses())
                .anyMatch(loss -> loss.contains("dual-quaternion"))
                .anyMatch(loss -> loss.contains("idle"));
    }

    @Test
    void factorsMultiplyBackToAnyMatrix() {
        SplittableRandom random = new SplittableRandom(16);
        Factoring factoring = new Factoring();
        for (int round = 0; round < 500; round++) {
            Matrix4d matrix = new Matrix4d()
                    .set(new Matrix3d().set(random.doubles(9, -2, 2).toArray()))
                    .scale(round % 3 == 0 ? 0 : 1, round % 4 == 0 ? 0 : 1, round % 5 == 0 ? 0 : 1);
            Factoring.Factors factors = factoring.next(matrix);
            assertThat(factors.outer().matrix().rotate(factors.inner()).get(new double[16]))
                    .containsExactly(matrix.get(new double[16]), within(1e-4));
        }
    }
}
