package scenelens.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

/** What is usual in healthy files is told briefly, and as no fault. */
class NotesTest {
    @TempDir
    Path folder;

    @Test
    void seamsCountAsBoundaryEdgesButAreNotShownAsHoles() throws IOException {
        Asset split = Cases.obj(folder, Cases.SQUARE + Cases.SQUARE + "f 1 2 3;f 5 7 8");

        assertThat(Checker.check(split, Progress.NONE))
                .filteredOn(finding -> finding.rule() == MeshRules.BOUNDARY_EDGE)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.count()).isEqualTo(6);
                    assertThat(finding.message())
                            .startsWith("4 edges border holes")
                            .endsWith("With 2 edges on seams, which are not holes, that makes 6 boundary edges.");
                    assertThat(((Reference.ToParts) finding.subject()).indices().values())
                            .containsExactly(0, 1, 4, 5);
                });
    }

    @Test
    void backslashesInPathsThatResolveAreOneNote() throws IOException {
        Cases.png(folder.resolve("art/a.png"), 1, 1);
        Cases.png(folder.resolve("b.png"), 1, 1);
        Cases.write(folder.resolve("case.mtl"), "newmtl a;map_Kd art\\a.png;map_Ks .\\b.png");
        Asset asset = Cases.obj(folder, "mtllib case.mtl;usemtl a;" + Cases.CUBE);

        assertThat(Checker.check(asset, Progress.NONE))
                .filteredOn(finding -> finding.rule().id().contains("path"))
                .extracting(Finding::severity, Finding::count)
                .containsExactly(tuple(Severity.INFO, 2L));
    }
}
