package scenelens.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.diff.Diff;
import scenelens.export.Conversion;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;
import scenelens.work.Services;

class FixesTest {
    @TempDir
    Path folder;

    @Test
    void removingFacesKeepsTheOthersWithTheirMaterialsUvsAndLines() throws IOException {
        Asset asset =
                Cases.obj(folder, Cases.SQUARE + "vt 0 0;vt 1 1;usemtl a;f 1 1 2;f 1 2 3;usemtl b;f 1/2 3/1 4/2;l 1 2");
        Fix.Plan plan = plan(asset, MeshRules.DEGENERATE_FACE);

        assertThat(plan.changes()).isEqualTo("Removes 1 face without area.");
        assertThat(plan.renumbersVertices()).isFalse();
        assertThat(lines(plan.result(), "usemtl|f|l"))
                .containsExactly("usemtl a", "f 1 2 3", "usemtl b", "f 1/2 3/1 4/2", "l 1 2");
    }

    @Test
    void aGroupThatHeldOnlyDuplicatesGoes() throws IOException {
        Asset result = plan(Cases.obj(folder, Cases.SQUARE + "g a;f 1 2 3;g b;f 3 2 1"), MeshRules.DUPLICATE_FACE)
                .result();

        assertThat(result.shapes()).extracting(Shape::name).containsExactly("a");
    }

    @Test
    void removingUnusedVerticesRenumbersAllGroupsAndTakesColoursAlong() throws IOException {
        Asset asset =
                Cases.obj(folder, "v 9 9 9 1 1 1;v 0 0 0 1 0 0;v 1 0 0 0 1 0;v 0 1 0 0 0 1;g a;f 2 3 4;g b;l 4 2");
        Fix.Plan plan = plan(asset, MeshRules.UNUSED_VERTEX);

        assertThat(plan.renumbersVertices()).isTrue();
        assertThat(lines(plan.result(), "v|f|l"))
                .containsExactly("v 0 0 0 1 0 0", "v 1 0 0 0 1 0", "v 0 1 0 0 0 1", "f 1 2 3", "l 3 1");
    }

    @Test
    void removingOnlyTheLastVertexRenumbersNothing() throws IOException {
        assertThat(plan(Cases.obj(folder, Cases.SQUARE + "f 1 2 3"), MeshRules.UNUSED_VERTEX)
                        .renumbersVertices())
                .isFalse();
    }

    @Test
    void weldingClosesTheSeamAndKeepsUvs() throws IOException {
        Asset asset = Cases.obj(
                folder, "v 0 0 0;v 1 0 0;v 1 1 0;v -0 0 0;v 1 1 0;v 0 1 0;vt 0 0;vt 1 1;f 1/1 2/1 3/1;f 4/2 5/2 6/2");
        Fix.Plan plan = plan(asset, MeshRules.UNWELDED_VERTEX);

        assertThat(plan.renumbersVertices()).isTrue();
        assertThat(lines(plan.result(), "f")).containsExactly("f 1/1 2/1 3/1", "f 1/2 3/2 4/2");
    }

    @Test
    void weldingStripsWithoutIndicesGivesEachItsOwnSet() throws IOException {
        Attribute positions =
                Cases.values(Attribute.Semantic.POSITION, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0);
        Asset asset =
                Cases.asset(Cases.mesh(new PrimitiveSet.Runs(Mode.TRIANGLE_STRIP, 0, new int[] {0, 3, 6}), positions));
        Mesh welded =
                (Mesh) plan(asset, MeshRules.UNWELDED_VERTEX).result().shapes().get(0);

        assertThat(welded.positions().array().rows()).isEqualTo(4);
        assertThat(welded.sets())
                .map(set -> ((PrimitiveSet.Indexed) set).indices())
                .containsExactly(new int[] {0, 1, 2}, new int[] {2, 1, 3});
    }

    @Test
    void unifyingTurnsAClosedShellOutwardsWhicheverFacesWereWrong() throws IOException {
        Asset cube = Cases.obj(folder, Cases.CUBE);
        for (int wrong = 1; wrong < 64; wrong += 2) {
            StringBuilder text = new StringBuilder(Cases.CUBE_POSITIONS);
            for (int face = 0; face < 6; face++) {
                text.append(((wrong >> face & 1) == 1 ? Cases.INWARD : Cases.OUTWARD).split(";")[face])
                        .append(';');
            }
            Fix.Plan plan = plan(Cases.obj(folder, text.toString()), MeshRules.INCONSISTENT_WINDING);

            assertThat(plan.changes()).startsWith("Reverses " + Integer.bitCount(wrong) + " face");
            assertThat(Diff.between(cube, plan.result(), Progress.NONE)).isEmpty();
        }
    }

    @Test
    void unifyingAnOpenShellFollowsMostFacesAndTurnsTheNormalsToo() throws IOException {
        Asset asset = Cases.obj(
                folder,
                Cases.SQUARE + "v -1 0 0;vn 0 0 -1;vn 0 0 1;f 1//1 3//1 2//1;f 1//2 3//2 4//2;f 1//2 4//2 5//2");
        Fix.Plan plan = plan(asset, MeshRules.INCONSISTENT_WINDING);

        assertThat(plan.changes()).startsWith("Reverses 1 face,");
        assertThat(lines(plan.result(), "vn")).containsOnly("vn 0 0 1");
    }

    @Test
    void aStripThatLosesAFaceBecomesAList() throws IOException {
        Mesh mesh = new Mesh(
                "",
                List.of(Cases.ladder()),
                List.of(Cases.indexed(Mode.TRIANGLE_FAN, 0, 1, 2), Cases.indexed(Mode.TRIANGLE_STRIP, 0, 1, 2, 3)));
        Fix.Plan plan = plan(Cases.asset(mesh), MeshRules.DUPLICATE_FACE);
        List<PrimitiveSet> sets = ((Mesh) plan.result().shapes().get(0)).sets();

        assertThat(plan.changes()).contains("become lists");
        assertThat(sets).extracting(PrimitiveSet::mode).containsExactly(Mode.TRIANGLE_FAN, Mode.TRIANGLES);
        assertThat(((PrimitiveSet.Indexed) sets.get(1)).indices()).containsExactly(2, 1, 3);
    }

    @Test
    void recomputingNormalsKeepsHardEdgesAndSoundNormals() throws IOException {
        Asset asset = Cases.obj(
                folder,
                Cases.CUBE_POSITIONS
                        + "vn nan 0 0;vn 0 -3 0;vn 0.8 0 0.6;f 5//1 6//1 7//1;f 1//2 2//2 6//2;f 2//3 3//3 7//3");
        Asset result = plan(asset, MeshRules.NON_FINITE).result();

        assertThat(lines(result, "vn")).containsExactly("vn 0 0 1", "vn 0 -1 0", "vn 0.8 0 0.6");
        assertThat(Cases.count(result, MeshRules.NON_FINITE)).isZero();
    }

    @Test
    void aFlippedFaceTurnsIfItsShellSaysSoAndOtherwiseItsNormalsDo() throws IOException {
        String fan = Cases.SQUARE + "v -1 0 0;vn 0 0 1;vn 0 0 -1;f 1//1 3//1 4//1;f 1//1 4//1 5//1;";
        Fix.Plan backwards = plan(Cases.obj(folder, fan + "f 1//1 3//1 2//1"), MeshRules.FLIPPED_NORMAL);
        Fix.Plan misled = plan(Cases.obj(folder, fan + "f 1//2 2//2 3//2"), MeshRules.FLIPPED_NORMAL);

        assertThat(backwards.changes()).startsWith("Reverses 1 face");
        assertThat(Cases.count(backwards.result(), MeshRules.INCONSISTENT_WINDING))
                .isZero();
        assertThat(misled.changes()).startsWith("Recomputes");
        assertThat(List.of(backwards, misled))
                .allMatch(plan -> Cases.count(plan.result(), MeshRules.FLIPPED_NORMAL) == 0);
    }

    @Test
    void aSmallFaceInAFoldIsClearedAlthoughLargeOnesOutweighIt() throws IOException {
        Asset fold = Cases.obj(
                folder,
                "v 0 0 0;v 1 0 0;v 0 1 0;v 0 9 1;v 9 0 1;v -5 -5 1;vn 0 0 1;"
                        + "f 1//1 3//1 2//1;f 1//1 2//1 4//1;f 3//1 1//1 5//1;f 2//1 3//1 6//1");
        assertThat(Cases.count(fold, MeshRules.FLIPPED_NORMAL)).isOne();

        assertThat(Cases.count(plan(fold, MeshRules.FLIPPED_NORMAL).result(), MeshRules.FLIPPED_NORMAL))
                .isZero();
    }

    @Test
    void noFixIsOfferedForAPositionThatIsNoNumber() throws IOException {
        Fix fix = Fixes.forRule(MeshRules.NON_FINITE).orElseThrow();

        assertThat(fix.suits(MeshRules.NON_FINITE, Cases.obj(folder, Cases.SQUARE + "vn nan 0 0;f 1//1 2//1 3//1")))
                .isTrue();
        assertThat(fix.suits(MeshRules.NON_FINITE, Cases.obj(folder, Cases.SQUARE + "v nan 0 0;f 1 2 5")))
                .isFalse();
    }

    @Test
    void relinkingPrefersTheFolderThatWasWrittenAndLeavesTheRestMissing() throws IOException {
        Cases.png(folder.resolve("art/Wood.PNG"), 1, 1);
        Cases.png(folder.resolve("art/old/oak/wood.png"), 1, 1);
        Cases.write(folder.resolve("case.mtl"), "newmtl a;map_Kd D:\\oak\\wood.png;map_Ks gone.png");
        Asset asset = Cases.obj(folder, "mtllib case.mtl;usemtl a;" + Cases.CUBE);
        Fix fix = Fixes.forRule(MaterialRules.TEXTURE_MISSING).orElseThrow();
        Fix.Plan plan = Fixes.plan(fix, asset, Settings.DEFAULTS.with(Fix.FOLDER, folder.toString()), Progress.NONE)
                .orElseThrow();

        assertThat(plan.changes()).endsWith("1 texture stays missing.");
        assertThat(plan.result().materials().get(0).maps().get(0).image().name())
                .isEqualTo("art/old/oak/wood.png");
        assertThat(plan.result().findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("gone.png");
    }

    @Test
    void noFixChangesACleanModel() throws IOException {
        Asset cube = Cases.obj(folder, Cases.CUBE);
        for (Fix fix : Services.load(Fix.class)) {
            assertThat(fix.plan(cube, Settings.DEFAULTS.with(Fix.FOLDER, folder.toString()), Progress.NONE))
                    .as(fix.title())
                    .isEmpty();
        }
    }

    private static Fix.Plan plan(Asset asset, Rule rule) throws IOException {
        return Fixes.plan(Fixes.forRule(rule).orElseThrow(), asset, Settings.DEFAULTS, Progress.NONE)
                .orElseThrow();
    }

    private List<String> lines(Asset asset, String keywords) throws IOException {
        Path saved = folder.resolve("saved.obj");
        Conversion.run(asset, saved, Settings.DEFAULTS, Progress.NONE);
        return Files.readAllLines(saved).stream()
                .filter(line -> line.matches("(" + keywords + ") .*"))
                .toList();
    }
}
