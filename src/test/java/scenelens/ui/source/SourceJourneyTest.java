package scenelens.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.export.Conversion;
import scenelens.option.Settings;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;
import scenelens.work.Progress;

class SourceJourneyTest extends PanelJourney {
    @Test
    void linesAndElementsLeadToEachOtherThroughALongFile() throws IOException {
        Document document = open("a.obj", "\uFEFF" + Cases.SQUARE + "# filler;".repeat(100_000) + "f 1 2 3\r;f 1 3 4");
        ShapePath shape = fromUi(document::asset).instances().get(0).path();
        select(document, Reference.parts(shape, Domain.FACE, 1));
        keys(KeyCode.F4);
        assertThat(sourceLine()).isEqualTo("Line 100006: f 1 3 4");
        click("f 1 2 3");
        assertThat(selected()).isEqualTo(Reference.parts(shape, Domain.FACE, 0));
        enter("#source-go-to", "3");
        assertThat(selected()).isEqualTo(Reference.rows(0, 2));
        keys(KeyCode.HOME);
        assertThat(sourceLine()).isEqualTo("Line 1: v 0 0 0");
    }

    @Test
    void aMaterialIsShownInItsLibrary() throws IOException {
        Cases.write(folder.resolve("a.mtl"), "newmtl red;Kd 1 0 0;newmtl blue;Kd 0 0 1");
        Document document = open("a.obj", "mtllib a.mtl;usemtl blue;" + Cases.CUBE);
        keys(KeyCode.F4);
        select(document, new Reference.ToMaterial(1));
        assertThat(sourceLine()).isEqualTo("Line 3: newmtl blue");
        click("Kd 1 0 0");
        assertThat(selected()).isEqualTo(new Reference.ToMaterial(0));
    }

    @Test
    void aBinaryFilesStructureAndItsFacesLeadToEachOther() throws IOException {
        Conversion.run(
                Cases.obj(folder, Cases.SQUARE + "f 1 2 3;f 1 3 4"),
                folder.resolve("a.stl"),
                Settings.DEFAULTS,
                Progress.NONE);
        Document document = open(folder.resolve("a.stl"));
        ShapePath shape = fromUi(document::asset).instances().get(0).path();
        select(document, Reference.parts(shape, Domain.FACE, 1));
        keys(KeyCode.F4);
        assertThat(sourceLine()).startsWith("Line 4:").endsWith("vertex 0 1 0");
        enter("#source-go-to", "3");
        assertThat(selected()).isEqualTo(Reference.parts(shape, Domain.FACE, 0));
    }
}
