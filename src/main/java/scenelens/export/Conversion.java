package scenelens.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import scenelens.export.fit.Baking;
import scenelens.export.fit.Freezing;
import scenelens.export.fit.Listings;
import scenelens.export.fit.Losses;
import scenelens.export.operation.Operation;
import scenelens.export.rig.Crowds;
import scenelens.export.rig.RigBaking;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatWriter;
import scenelens.format.Formats;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.format.save.ChangeLog;
import scenelens.format.save.Saver;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;
import scenelens.work.Services;

/** The job behind {@code convert} and the mesh, hair and volume wizards: operations, then a save or an export. */
public final class Conversion {
    public static final Option<Boolean> FORCE = Option.flag(
            "force", "Replace other files", "Also replaces an input, or a different file that lies beside the output.");

    public static final Option<Boolean> REWRITE = Option.flag(
            "rewrite",
            "Rebuild the file",
            "Rebuilds a file of the input's own format from the model, in place of changing only what the options change.");

    private static final List<Operation> OPERATIONS = Services.load(Operation.class).stream()
            .sorted(Comparator.comparing(Operation::stage))
            .toList();

    private Conversion() {}

    /** The asset as it went to the writer, and what became of it. */
    public record Result(Asset asset, Outcome outcome) {}

    /** In the order in which they run. */
    public static List<Operation> operations() {
        return OPERATIONS;
    }

    /** The options of every operation and writer, each once. */
    public static List<Option<?>> options() {
        Set<Option<?>> options = new LinkedHashSet<>();
        OPERATIONS.forEach(operation -> options.addAll(operation.options()));
        Formats.writers().forEach(writer -> options.addAll(writer.options()));
        options.addAll(Moment.OPTIONS);
        options.addAll(List.of(VolumeOptions.FRAMES, RigBaking.RATE, REWRITE, Saver.RENUMBER, Formats.PARTIAL, FORCE));
        return List.copyOf(options);
    }

    /** Writes {@code asset} in the format that the target's extension names. */
    public static Result run(Asset asset, Path target, Settings settings, Progress progress) throws IOException {
        return run(asset, OutputFiles.at(target), settings, progress);
    }

    /** Does all that {@link #run} does, but keeps no file. */
    public static Result preview(Asset asset, Path target, Settings settings, Progress progress) throws IOException {
        return run(asset, OutputFiles.dryRun(target), settings, progress);
    }

    /** The files that an asset was read from, which an export must not replace unasked. */
    public static List<Path> inputs(Asset asset) {
        List<Path> inputs = new ArrayList<>(asset.companions());
        inputs.add(asset.file());
        for (TextureImage image : asset.images()) {
            if (image instanceof TextureImage.External external && external.path() != null) {
                inputs.add(external.path());
            }
        }
        return inputs;
    }

    private static Result run(Asset asset, OutputFiles files, Settings settings, Progress progress) throws IOException {
        FormatWriter writer = Formats.writerFor(files.target());
        try (files) {
            WriteContext context = new WriteContext(files, settings, progress);
            Formats.requireWhole(asset, context);
            Asset result = settings.has(VolumeOptions.FRAMES) && !writer.takesFrames()
                    ? FrameExport.write(asset, writer, context)
                    : write(asset, writer, context);
            return new Result(result, finish(result, inputs(asset), context));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Runs the operations and writes their result, which it returns. */
    static Asset write(Asset asset, FormatWriter writer, WriteContext context) throws IOException {
        Settings settings = context.settings();
        OutputFiles files = context.files();
        Progress progress = context.progress();
        Moment moment = Moment.of(settings, asset);
        Asset result = moment.time() == null ? asset : Freezing.at(asset, moment, context);
        for (Operation operation : OPERATIONS) {
            Asset changed = operation.apply(result, writer, context);
            // Other shapes than the file's make another file, which must not hold what was left out.
            result = changed != result && operation.stage().compareTo(Operation.Stage.FIX) < 0
                    ? changed.withOrigin(null)
                    : changed;
            progress.checkCancelled();
        }
        progress.stage("Writing " + files.target().getFileName());
        if (!settings.get(REWRITE) && Saving.suits(result, files.target(), settings)) {
            Saving.write(result, context, new ChangeLog());
        } else {
            export(result, context);
        }
        return result;
    }

    /** Rebuilds the asset in the target's format. */
    static void export(Asset given, WriteContext context) throws IOException {
        FormatWriter writer = Formats.writerFor(context.target());
        Capabilities capabilities = writer.capabilities(context.settings());
        Asset asset = Freezing.unlessHeld(Listings.leftOut(given), capabilities, context);
        Losses.report(asset, capabilities, context);
        if (capabilities.has(Feature.RIGS)) {
            asset = Crowds.apply(RigBaking.apply(asset, context));
        }
        writer.write(Baking.apply(asset, capabilities, context), context);
    }

    /** Moves what was written into place. */
    static Outcome finish(Asset asset, List<Path> inputs, WriteContext context) throws IOException {
        context.progress().checkCancelled();
        if (!asset.images().isEmpty()
                && !Formats.writerFor(context.target())
                        .capabilities(context.settings())
                        .textures()
                        .isEmpty()) {
            outsideImages(asset, context::isLinked).forEach(context::note);
        }
        return new Outcome(
                context.files().commit(inputs, context.settings().get(FORCE)), context.losses(), context.notes());
    }

    /** A sentence for each image from outside the model's folder that an output may hold, since a model can name any picture. */
    public static List<String> outsideImages(Asset asset, Predicate<Path> onlyLinked) throws IOException {
        List<String> sentences = new ArrayList<>();
        for (TextureImage image : asset.images()) {
            Path file = image instanceof TextureImage.External external ? external.path() : null;
            if (file != null
                    && !onlyLinked.test(file)
                    && Files.exists(asset.file())
                    && Files.exists(file)
                    && !PathSearch.isWithinFolderOf(asset.file(), file)) {
                sentences.add("The image " + file.toRealPath() + " comes from outside the model's folder.");
            }
        }
        return sentences;
    }
}
