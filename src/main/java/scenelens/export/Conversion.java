package scenelens.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import scenelens.export.fit.Baking;
import scenelens.export.fit.Losses;
import scenelens.export.operation.Operation;
import scenelens.format.Capabilities;
import scenelens.format.FormatWriter;
import scenelens.format.Formats;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.work.Progress;
import scenelens.work.Services;

/** The job behind {@code convert} and the mesh, hair and volume wizards: operations, then a format's writer. */
public final class Conversion {
    public static final Option<Boolean> FORCE = Option.flag(
            "force", "Replace other files", "Also replaces an input, or a different file that lies beside the output.");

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
        options.add(FORCE);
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
            Asset result = asset;
            for (Operation operation : OPERATIONS) {
                result = operation.apply(result, writer, context);
                progress.checkCancelled();
            }
            progress.stage("Writing " + files.target().getFileName());
            Capabilities capabilities = writer.capabilities(settings);
            Losses.report(result, capabilities, context);
            writer.write(Baking.apply(result, capabilities, context), context);
            progress.checkCancelled();
            List<OutputFiles.Written> written = files.commit(inputs(asset), settings.get(FORCE));
            return new Result(result, new Outcome(written, context.losses(), context.notes()));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
