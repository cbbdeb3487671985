package scenelens.ui.wizard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import scenelens.cli.Run;
import scenelens.export.Conversion;
import scenelens.format.atlas.AtlasOptions;
import scenelens.format.atlas.Size;
import scenelens.option.Settings;
import scenelens.ui.workbench.PanelJourney;
import scenelens.volume.Grids;
import scenelens.work.Progress;

/** What is set in the Volume tab is found in the wizard's command line and in the file. */
class VolumeTabExportTest extends PanelJourney {
    private final Set<String> changed = new HashSet<>();
    private String extension = "png";
    private Settings extra = Settings.DEFAULTS
            .with(AtlasOptions.KIND, AtlasOptions.Kind.FLIPBOOK)
            .with(AtlasOptions.SIZE, new Size(32, 32));
    private byte[] last = new byte[0];

    private Path cache() throws IOException {
        return Grids.write(
                folder.resolve("cache.vdb"),
                Grids.cube("density", 8, (x, y, z) -> 1 + x),
                Grids.cube("dust", 8, (x, y, z) -> 1 + y + z),
                Grids.cube("flame", 4, (x, y, z) -> 1 + x),
                Grids.cube("embers", 6, (x, y, z) -> y),
                Grids.cube("warmth", 6, (x, y, z) -> 1 + x + z),
                Grids.vectors("paint", 1, 0, 0),
                Grids.vectors("velocity", 0, 1, 0));
    }

    @Test
    void everySettingReachesTheCommandAndTheFile() throws IOException {
        open(cache());
        last = exported(VolumeExporter::new);
        choose("slot-density", "dust", "--density-grid=dust");
        choose("slot-flame", "embers", "--flame-grid=embers");
        choose("slot-temperature", "warmth", "--temperature-grid=warmth");
        choose("slot-color", "paint", "--color-grid=paint");
        type("smoke-density-from", "2", "--density-range=2:15");
        type("smoke-density-to", "9", "--density-range=2:9");
        type("smoke-flame-from", "1", "--flame-range=1:5");
        type("smoke-flame-to", "8", "--flame-range=1:8");
        type("smoke-temperature-from", "3", "--temperature-range=3:11");
        type("smoke-temperature-to", "7", "--temperature-range=3:7");
        type("smoke-thickness-number", "0.2", "--smoke-thickness=0.2");
        type("smoke-brightness-number", "0.9", "--smoke-brightness=0.9");
        type("smoke-shadow-number", "3", "--smoke-shadow=3");
        type("fire-glow-number", "2", "--fire-glow=2");
        type("smoke-light-number", "120", "--smoke-light=120");
        choose("smoke-ramp", "Gas flame", "--fire-ramp=gas-flame");
        type("domain-turn", "0,0,90", "--domain-turn=0,0,90");
        type("domain-scale", "1,2,1", "--domain-scale=1,2,1");
        extension = "xml";
        last = exported(VolumeExporter::new);
        type("domain-move", "5,0,0", "--domain-move=5,0,0");
        extension = "png";
        Settings picture = extra;
        extra = extra.with(AtlasOptions.CHANNELS, List.of("velocity"));
        last = exported(VolumeExporter::new);
        choose("slot-velocity", "paint", "--velocity-grid=paint");
        Set<String> fields = new HashSet<>(fields());

        extra = picture;
        click("#volume-slice");
        last = exported(VolumeExporter::new);
        choose("slice-axis", "X", "--slice=x");
        choose("inspected-grid", "warmth", "--grid=warmth");
        type("slice-index-number", "4", "--slice-index=4");
        type("slice-range-from", "2", "--slice-range=2:11");
        type("slice-range-to", "20", "--slice-range=2:20");
        choose("slice-ramp", "Grey", "--slice-ramp=grey");
        fields.addAll(fields());

        extension = "obj";
        click("#volume-surface");
        last = exported(VolumeExporter::new);
        type("iso-value-number", "4.5", "--iso-value=4.5");
        fields.addAll(fields());

        assertThat(changed).containsExactlyInAnyOrderElementsOf(fields);
    }

    @Test
    void inspectingAGridChangesNeitherAMediumNorTheGridsThatAreKept() throws IOException {
        open(cache());
        extension = "xml";
        byte[] medium = exported(MitsubaExporter::new);
        extension = "vdb";
        byte[] grids = exported(VolumeExporter::new);

        click("#volume-slice");
        onUi(() -> lookup("#inspected-grid").<ChoiceBox<String>>query().setValue("flame"));
        settle();

        assertThat(exported(VolumeExporter::new)).isEqualTo(grids);
        extension = "xml";
        assertThat(exported(MitsubaExporter::new)).isEqualTo(medium);
        assertThat(new String(exported(VolumeExporter::new), StandardCharsets.UTF_8))
                .contains("out-density.vol");
    }

    @Test
    void aFrameHasTheRangeOfItsSequenceUnlessThatIsTurnedOff() throws IOException {
        Grids.thinningPuff(folder);
        open(folder.resolve("puff_13.vdb"));
        assertThat(lookup("#smoke-density-to").<TextField>query().getText()).isEqualTo("32");
        assertThat(model(VolumeExporter::new).commandLine()).contains("--density-range=0:32");
        byte[] thin = exported(VolumeExporter::new);

        click("#volume-one-range");
        assertThat(lookup("#smoke-density-to").<TextField>query().getText()).isEqualTo("1");
        assertThat(exported(VolumeExporter::new)).isNotEqualTo(thin);

        click("#volume-one-range");
        click("#volume-slice");
        assertThat(lookup("#slice-range-to").<TextField>query().getText()).isEqualTo("32");
    }

    @Test
    void twoVolumesKeepTheirOwnLooksAndTheCommandIsSaidToDiffer() throws IOException {
        open(Grids.write(folder.resolve("left.vdb"), Grids.ones("density")));
        enter("#smoke-thickness-number", "77");
        open(Grids.write(folder.resolve("right.vdb"), Grids.ones("density")));
        extension = "xml";
        WizardModel model = model(MitsubaExporter::new);
        model.exporter().export(model.form().request(), Progress.NONE);

        assertThat(model.differsFromFile()).isTrue();
        assertThat(folder.resolve("out.xml")).content().contains("\"scale\" value=\"77\"", "\"scale\" value=\"1.5\"");
    }

    /** The ids of all that can be typed or chosen in the tab as it is. */
    private List<String> fields() {
        return fromUi(() -> Stream.of(".text-field", ".choice-box")
                .flatMap(kind -> lookup(".volume").query().lookupAll(kind).stream())
                .map(Node::getId)
                .toList());
    }

    private void choose(String id, String item, String flag) throws IOException {
        onUi(() -> lookup("#" + id).<ChoiceBox<String>>query().setValue(item));
        assertReaches(id, flag);
    }

    private void type(String id, String text, String flag) throws IOException {
        onUi(() -> {
            TextField field = lookup("#" + id).query();
            field.setText(text);
            field.fireEvent(new ActionEvent());
        });
        assertReaches(id, flag);
    }

    private void assertReaches(String id, String flag) throws IOException {
        settle();
        changed.add(id);
        WizardModel model = model(VolumeExporter::new);
        assertThat(model.exporter().command(model.form().request()).words()).contains(flag);
        byte[] now = exported(VolumeExporter::new);
        assertThat(now).as(id).isNotEqualTo(last);
        last = now;
    }

    /** What the wizard writes, which its command line must write too. */
    private byte[] exported(Function<Situation, Exporter> kind) throws IOException {
        WizardModel model = model(kind);
        Request request = model.form().request();
        model.exporter().export(request.with(request.settings().with(Conversion.FORCE, true)), Progress.NONE);
        byte[] fromWizard = Files.readAllBytes(request.target());
        Run.succeeding(model.exporter().command(request).words().toArray());
        assertThat(request.target()).hasBinaryContent(fromWizard);
        assertThat(model.differsFromFile()).isFalse();
        return fromWizard;
    }

    private WizardModel model(Function<Situation, Exporter> kind) {
        return fromUi(() -> {
            Situation situation = new Situation(workspace, workspace.documents());
            WizardModel model = new WizardModel(kind.apply(situation), situation.files(), host.jobs(), dialogs);
            model.close();
            model.form().targetText().set(folder.resolve("out." + extension).toString());
            model.form().fill(model.form().options().stream().filter(extra::has).toList(), extra);
            return model;
        });
    }
}
