package scenelens.ui.volume;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import scenelens.ui.model.Command;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;
import scenelens.volume.FrameSequence;

/** The numbered files around the volume in focus, and the steps from one to another. */
final class Frames {
    final ObjectProperty<List<Path>> files = new SimpleObjectProperty<>(List.of());
    /** The open file's place among them. */
    final IntegerProperty index = new SimpleIntegerProperty();

    final Command previous = Command.action("previous-frame", "Previous Frame", () -> go(index.get() - 1))
            .icon(MaterialDesignS.SKIP_PREVIOUS)
            .accelerator("Shortcut+Comma")
            .disabledWhen(index.lessThanOrEqualTo(0));
    final Command next = Command.action("next-frame", "Next Frame", () -> go(index.get() + 1))
            .icon(MaterialDesignS.SKIP_NEXT)
            .accelerator("Shortcut+Period")
            .disabledWhen(Bindings.createBooleanBinding(
                    () -> index.get() + 1 >= files.get().size(), index, files));

    private final Host host;
    private final VolumeModel model;
    private final LatestJob listing;
    private @Nullable Path listed;

    Frames(Host host, VolumeModel model) {
        this.host = host;
        this.model = model;
        listing = host.jobs().latest("Looking for frames");
        model.onChange(this::update);
    }

    void go(int frame) {
        VolumeState state = model.focus.get();
        if (state != null
                && frame != index.get()
                && frame >= 0
                && frame < files.get().size()) {
            // Counted at once, so that the next step gets past a frame that cannot be read.
            index.set(frame);
            host.replaceFile(state.placement().document(), files.get().get(frame));
        }
    }

    private void update() {
        VolumeState state = model.focus.get();
        Path file = state == null ? null : state.placement().document().file();
        if (Objects.equals(file, listed)) {
            return;
        }
        listed = file;
        if (file == null) {
            listing.cancel();
            show(List.of(), 0);
        } else {
            listing.submit(
                    progress -> FrameSequence.around(file).files(),
                    found -> show(found, found.indexOf(file)),
                    failure -> show(List.of(), 0));
        }
    }

    private void show(List<Path> found, int place) {
        files.set(found);
        index.set(place);
    }
}
