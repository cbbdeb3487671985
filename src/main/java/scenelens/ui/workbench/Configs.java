package scenelens.ui.workbench;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import scenelens.check.Policy;
import scenelens.check.PolicyFile;
import scenelens.format.io.FileException;
import scenelens.scene.finding.Severity;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Command;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;

/** Chooses the {@link ActiveConfig}, and reads its file again when that changes. */
final class Configs {
    private final Host host;
    private final ObjectProperty<ActiveConfig> active;
    private final LatestJob reading;

    /** The file that the user chose, which outlasts a failure to read it and a flag that names another. */
    private @Nullable Path remembered;

    private @Nullable DiskState seen;

    private record Read(DiskState state, @Nullable Policy policy, String problem) {}

    Configs(Host host, @Nullable Path remembered) {
        this.host = host;
        this.remembered = remembered;
        active = ActiveConfig.of(host.workspace());
        reading = host.jobs().latest("Reading the config");
        String named = host.flags().find(PolicyFile.CONFIG);
        Path first = named == null ? remembered : Path.of(named);
        if (first != null) {
            read(first, () -> {});
        }
        host.holdScreenshot(() -> !reading.busyProperty().get());
    }

    Command[] commands() {
        return new Command[] {
            Command.action("use-config", "Use Config File…", this::choose).icon(MaterialDesignF.FILE_COG_OUTLINE),
            Command.action("drop-config", "Use Default Rules", this::drop)
                    .disabledWhen(active.isEqualTo(ActiveConfig.NONE))
        };
    }

    @Nullable
    Path remembered() {
        return remembered;
    }

    /** Looks at the file once. */
    void poll() {
        Path file = active.get().file();
        DiskState known = seen;
        if (file != null && known != null && !reading.busyProperty().get()) {
            reading.submit(progress -> known.refreshed(), now -> {
                if (!now.equals(known) && now.hasContent(file)) {
                    read(file, () -> {});
                }
            });
        }
    }

    private void choose() {
        host.dialogs().chooseFiles("Use Config File", List.of(new Dialogs.FileType("Config", List.of("json")))).stream()
                .limit(1)
                .map(Path::toAbsolutePath)
                .forEach(file -> read(file, () -> remembered = file));
    }

    private void drop() {
        reading.cancel();
        remembered = null;
        active.set(ActiveConfig.NONE);
    }

    private void read(Path file, Runnable taken) {
        reading.submit(progress -> attempt(file), read -> {
            if (read.policy != null || file.equals(active.get().file())) {
                seen = read.state;
            }
            if (read.policy == null) {
                host.dialogs().notify(Severity.ERROR, "The config is not used", read.problem);
            } else {
                active.set(new ActiveConfig(file, read.policy));
                taken.run();
            }
        });
    }

    private static Read attempt(Path file) {
        DiskState state = DiskState.of(List.of(file));
        try {
            return new Read(state, PolicyFile.read(file), "");
        } catch (FileException e) {
            return new Read(state, null, FileException.explain(e));
        }
    }
}
