package scenelens.ui.wizard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Document;
import scenelens.ui.model.VolumeChoices;
import scenelens.ui.model.Workspace;
import scenelens.volume.DomainPose;

/**
 * The Volume tab's choices for the files of a wizard. Where the files agree, the choices are flags. Otherwise each volume
 * takes its own along, which no command can say.
 */
final class ShownVolumes {
    private final Map<Document, Settings> choices = new LinkedHashMap<>();

    /** On the UI thread. */
    ShownVolumes(Workspace workspace, List<Document> documents) {
        for (Document document : documents) {
            VolumeChoices.of(workspace).in(document).ifPresent(chosen -> choices.put(document, chosen));
        }
    }

    /** What a form starts with. */
    Settings fields() {
        return shared(VolumeChoices.OPTIONS).orElse(Settings.DEFAULTS);
    }

    /** The flags that put the volumes where the window has them. */
    Settings pose() {
        return shared(DomainPose.OPTIONS).orElse(Settings.DEFAULTS);
    }

    /** Whether a command with those flags gets the file as the window has it. */
    boolean fitsFlags(Document document) {
        boolean placedByFlags =
                choices.containsKey(document) && !pose().given().isEmpty() && document.asset() == document.onDisk();
        return (document.isAsRead() || placedByFlags)
                && shared(VolumeChoices.OPTIONS).isPresent();
    }

    /** A state of the document, whose volumes have their own choices if the form cannot hold them. */
    Asset chosen(Document document, Asset state) {
        Settings own = choices.get(document);
        return own == null || shared(VolumeChoices.OPTIONS).isPresent()
                ? state
                : state.mapShapes(shape -> shape instanceof Volume volume
                        ? new Volume(volume.name(), volume.grids(), own.only(VolumeChoices.OPTIONS))
                        : shape);
    }

    private Optional<Settings> shared(List<Option<?>> options) {
        List<Settings> distinct = choices.values().stream()
                .map(own -> own.only(options))
                .distinct()
                .toList();
        return distinct.size() > 1
                ? Optional.empty()
                : Optional.of(distinct.isEmpty() ? Settings.DEFAULTS : distinct.get(0));
    }
}
