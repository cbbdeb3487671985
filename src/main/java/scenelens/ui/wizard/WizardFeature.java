package scenelens.ui.wizard;

import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import scenelens.export.Outcome;
import scenelens.format.io.PathSearch;
import scenelens.scene.finding.Severity;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;

/** Adds the wizards to the Export menu. A drawing or a scene takes all open files; a mesh or a volume comes from one. */
@AutoService(Feature.class)
public final class WizardFeature implements Feature {
    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        Opener opener = new Opener(host, host.jobs().latest("Preparing the export"), new HashMap<>());
        BooleanProperty noVolume = new SimpleBooleanProperty(true);
        workspace.onSceneChanged(() -> noVolume.set(withVolume(workspace).isEmpty()));
        Supplier<List<Document>> current = () -> List.of(Objects.requireNonNull(workspace.current()));
        host.addStylesheet("wizard");
        host.addCommands(
                Host.Place.EXPORT,
                Command.action("export-svg", "SVG Drawing…", () -> opener.open(workspace.documents(), SvgExporter::new))
                        .icon(MaterialDesignV.VECTOR_POLYGON)
                        .accelerator("Shortcut+E")
                        .disabledWhen(workspace.emptyProperty()),
                Command.action("export-mesh", "Mesh…", () -> opener.open(current.get(), MeshExporter::new))
                        .icon(MaterialDesignC.CUBE_OUTLINE)
                        .accelerator("Shortcut+M")
                        .disabledWhen(workspace.emptyProperty()),
                Command.action(
                                "export-mitsuba",
                                "Mitsuba Scene or Hair…",
                                () -> opener.open(workspace.documents(), MitsubaExporter::new))
                        .icon(MaterialDesignC.CAMERA_IRIS)
                        .accelerator("Shortcut+Shift+E")
                        .disabledWhen(workspace.emptyProperty()),
                Command.action(
                                "export-volume",
                                "Volume…",
                                () -> opener.open(List.of(withVolume(workspace).orElseThrow()), VolumeExporter::new))
                        .icon(MaterialDesignC.CLOUD_OUTLINE)
                        .accelerator("Shortcut+Alt+E")
                        .disabledWhen(noVolume));
    }

    @Override
    public int rank() {
        return 50;
    }

    private static Optional<Document> withVolume(Workspace workspace) {
        return Stream.concat(Stream.ofNullable(workspace.current()), workspace.documents().stream())
                .filter(document -> document.asset().shapes().stream().anyMatch(Volume.class::isInstance))
                .findFirst();
    }

    /** A wizard, by its title, and the files that it was opened on. */
    private record Purpose(String title, List<Path> files) {}

    /** {@code earlier} holds the last export for each purpose. */
    private record Opener(Host host, LatestJob preparing, Map<Purpose, Request> earlier) {
        /** An exporter walks all placements, of which there may be a million, so it is made off the UI thread. */
        void open(List<Document> documents, Function<Situation, Exporter> kind) {
            Situation situation = new Situation(host.workspace(), documents);
            preparing.submit(progress -> kind.apply(situation), exporter -> {
                WizardModel model = new WizardModel(exporter, situation.files(), host.jobs(), host.dialogs());
                Purpose key = new Purpose(
                        exporter.setup().title(),
                        situation.files().stream()
                                .map(file -> file.asset().file())
                                .toList());
                Optional.ofNullable(earlier.get(key)).ifPresent(model::resume);
                model.outcomeProperty().addListener((property, before, outcome) -> {
                    earlier.put(key, model.form().request());
                    announce(outcome);
                });
                new WizardWindow(host, model).show();
            });
        }

        private void announce(Outcome outcome) {
            String wrote = "Wrote " + ConvertExporter.caption(outcome);
            host.workspace().statusProperty().set(wrote);
            host.dialogs()
                    .notify(
                            Severity.INFO,
                            wrote,
                            PathSearch.folderOf(outcome.files().get(0).file()).toString());
        }
    }
}
