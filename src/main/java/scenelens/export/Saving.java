package scenelens.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import scenelens.format.Formats;
import scenelens.format.io.ConsentException;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.format.save.ChangeLog;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Origin;
import scenelens.work.Progress;

/** Saves an asset in its file's own format, changing only what was edited. */
public final class Saving {
    /** Accepts all that a {@link #preview} has listed, except for replacing other files. */
    public static final Settings ACCEPTED =
            Settings.DEFAULTS.with(Saver.RENUMBER, true).with(Conversion.REWRITE, true);

    private Saving() {}

    /** What a save would write and put at risk, and the lines that it would change. */
    public record Preview(Outcome outcome, ChangeLog changes) {
        public boolean rebuilds() {
            return changes.isRebuilt();
        }
    }

    /** False for a format that is only read. */
    public static boolean isPossible(Asset asRead) {
        return Saver.of(asRead).isPresent() || Formats.isWritten(asRead.file());
    }

    /** Whether the target and the settings ask for the form of the file that the asset was read from. */
    public static boolean suits(Asset asset, Path target, Settings settings) {
        Origin origin = asset.origin();
        return origin != null
                && Saver.of(origin.asRead())
                        .filter(saver -> saver.gives(origin.asRead(), target, settings))
                        .isPresent();
    }

    public static Preview preview(Asset asset, Path target, Progress progress) throws IOException {
        ChangeLog changes = new ChangeLog();
        return new Preview(run(asset, OutputFiles.dryRun(target), Settings.DEFAULTS, changes, progress), changes);
    }

    /** The target may be the file itself, which is then replaced with the companions of its own name. */
    public static Outcome save(Asset asset, Path target, Settings settings, Progress progress) throws IOException {
        return run(asset, OutputFiles.at(target), settings, new ChangeLog(), progress);
    }

    private static Outcome run(Asset asset, OutputFiles files, Settings settings, ChangeLog changes, Progress progress)
            throws IOException {
        try (files) {
            Asset asRead = Objects.requireNonNull(asset.origin()).asRead();
            Settings ownForm =
                    Saver.of(asRead).map(saver -> saver.ownForm(asRead)).orElse(Settings.DEFAULTS);
            WriteContext context = new WriteContext(files, ownForm.with(settings), progress);
            write(asset, context, changes);
            boolean inPlace = Files.exists(files.target())
                    && Files.exists(asset.file())
                    && Files.isSameFile(asset.file(), files.target());
            return Conversion.finish(asset, inPlace ? List.of() : Conversion.inputs(asset), context);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Patches the file. Where that cannot be done it is rebuilt, which needs consent if anything is lost by it. */
    static void write(Asset asset, WriteContext context, ChangeLog changes) throws IOException {
        Origin origin = Objects.requireNonNull(asset.origin());
        try {
            Revision revision = new Revision(origin, asset, changes);
            Optional<Saver> saver = Saver.of(origin.asRead());
            if (saver.isPresent()) {
                saver.get().save(revision, context);
            } else if (!revision.changesGeometry()) {
                revision.copy(context);
            } else {
                throw new NotPatchableException("its format has no place for the edit");
            }
        } catch (NotPatchableException e) {
            context.files().close();
            changes.rebuilt();
            int known = context.losses().size();
            Formats.describeUnread(asset).ifPresent(context::lose);
            Conversion.export(asset, context);
            List<String> lost = context.losses().subList(known, context.losses().size());
            String why = asset.name() + " has to be rebuilt, because " + e.getMessage() + ".";
            if (!lost.isEmpty()
                    && !context.settings().get(Conversion.REWRITE)
                    && !context.files().isDryRun()) {
                throw new ConsentException(Conversion.REWRITE, why + " That would not keep: " + String.join(" ", lost));
            }
            context.note(why + " Any comments and spelling are not kept.");
        }
    }
}
