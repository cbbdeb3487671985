package scenelens.format.fbx;

import static org.assertj.core.api.Assertions.assertThat;
import static scenelens.format.fbx.Fbx.layer;
import static scenelens.format.fbx.Fbx.p;
import static scenelens.format.fbx.Fbx.reals;
import static scenelens.format.fbx.Fbx.rec;
import static scenelens.format.fbx.Fbx.wholes;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.scene.finding.ImportRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Rules;

/** For each rule on importing, a file that trips it and a near miss. */
class ImportRulesTest {
    private record Case(Rule rule, Fbx trips, Fbx passes) {}

    private static final List<Case> CASES = List.of(
            new Case(
                    ImportRules.UNIT_SCALE,
                    Scenes.square().setting("UnitScaleFactor", 2.54),
                    Scenes.square().setting("UnitScaleFactor", 100.0)),
            new Case(ImportRules.UNFROZEN_SCALE, scaled(100), scaled(-1)),
            new Case(ImportRules.NEGATIVE_SCALE, scaled(-1), scaled(2)),
            new Case(
                    ImportRules.GEOMETRIC_TRANSFORM,
                    Scenes.square(p("GeometricRotation", 0.0, 9.0, 0.0)),
                    Scenes.square(p("RotationPivot", 0.0, 9.0, 0.0))),
            new Case(
                    ImportRules.SCALE_COMPENSATION,
                    scaled(2).model(3, "joint", 1, p("InheritType", 2)),
                    scaled(1).model(3, "joint", 1, p("InheritType", 2))),
            new Case(
                    ImportRules.DUPLICATE_NAME,
                    Scenes.square().model(3, "card", 1),
                    Scenes.square().model(3, "Card", 1)),
            new Case(
                    ImportRules.NAMESPACE,
                    Scenes.square().model(3, "rig:hip", 0),
                    Scenes.square().model(3, "rig_hip", 0)),
            new Case(ImportRules.NO_NORMALS, Scenes.square(), normals("ByPolygon")),
            new Case(
                    ImportRules.NO_SMOOTHING,
                    Scenes.square(),
                    new Fbx()
                            .model(1, "card", 0)
                            .square(2, 1, layer("Smoothing", "ByPolygon", "Direct", rec("Smoothing", (Object)
                                    wholes(1))))),
            new Case(ImportRules.SHORT_LAYER, normals("ByPolygonVertex"), normals("AllSame")),
            new Case(ImportRules.EMPTY_TAKE, Scenes.square().take(40, "idle", 0, 1), sliding()),
            new Case(
                    ImportRules.ANIMATION_LAYERS, layered().keys(42, 1, "Lcl Translation", "Y", 0, 0, 1, 1), layered()),
            new Case(ImportRules.BIND_POSE, posed(2), posed(1)),
            new Case(
                    ImportRules.BROKEN_DEFORMER,
                    Scenes.skinned().cluster(12, 10, new Matrix4d(), 4),
                    Scenes.skinned().cluster(12, 10, new Matrix4d(), 3)));

    private static Fbx scaled(double x) {
        return Scenes.square(p("Lcl Scaling", x, 1.0, 1.0));
    }

    private static Fbx normals(String mapping) {
        return new Fbx().model(1, "card", 0).square(2, 1, layer("Normal", mapping, "Direct", rec("Normals", (Object)
                reals(0, 0, 1))));
    }

    private static Fbx sliding() {
        return Scenes.square().take(40, "slide", 0, 1).keys(41, 1, "Lcl Translation", "X", 0, 0, 1, 1);
    }

    private static Fbx layered() {
        return sliding().object("AnimationLayer", 42, "Top", "").link(42, 40);
    }

    private static Fbx posed(double height) {
        double[] matrix = new Matrix4d().translation(0, height, 0).get(new double[16]);
        return Scenes.skinned()
                .object("Pose", 50, "bind", "BindPose", rec("PoseNode", rec("Node", 11L), rec("Matrix", (Object)
                        matrix)));
    }

    @TestFactory
    Stream<DynamicTest> eachRuleTripsOnItsCaseAndNotOnTheNearMiss(@TempDir Path folder) {
        return CASES.stream()
                .map(one -> DynamicTest.dynamicTest(one.rule.id(), () -> {
                    assertThat(Cases.count(one.trips.read(folder, Fbx.Form.TEXT), one.rule))
                            .isPositive();
                    assertThat(Cases.count(one.passes.read(folder, Fbx.Form.TEXT), one.rule))
                            .isZero();
                }));
    }

    @Test
    void everyRuleHasACase() {
        assertThat(CASES.stream().map(Case::rule))
                .containsAll(Rules.all().stream()
                        .filter(rule -> rule.id().startsWith("import."))
                        .toList());
    }
}
