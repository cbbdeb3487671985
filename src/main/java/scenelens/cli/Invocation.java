package scenelens.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import scenelens.export.Combination;
import scenelens.export.Outcome;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.volume.DomainPose;
import scenelens.work.Progress;

/** One run of a command: what was typed, and where results and messages go. */
public final class Invocation {
    private final ParseResult parsed;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Settings settings;
    private final Charset encoding;

    Invocation(ParseResult parsed, PrintWriter out, PrintWriter err) {
        this.parsed = parsed;
        this.out = out;
        this.err = err;
        Map<String, String> given = new HashMap<>();
        for (OptionSpec flag : parsed.matchedOptions()) {
            if (flag.userObject() instanceof Option<?> option) {
                Object value = flag.getValue();
                String text = value instanceof List<?> ? String.join(",", flag.stringValues()) : String.valueOf(value);
                option.parse(text);
                given.put(option.name(), text);
            }
        }
        settings = new Settings(given);
        try {
            encoding = Charset.forName(settings.get(Flags.ENCODING));
        } catch (IllegalArgumentException e) {
            throw new UsageException(
                    "--encoding: " + Words.quoted(settings.get(Flags.ENCODING))
                            + " is not an encoding, such as UTF-8, windows-1252 or Shift_JIS",
                    e);
        }
    }

    /** The flags that were given; all are valid. */
    Settings settings() {
        return settings;
    }

    /** The parameters, exactly as typed. */
    List<String> arguments() {
        return parsed.commandSpec().positionalParameters().stream()
                .flatMap(parameter -> parameter.originalStringValues().stream())
                .toList();
    }

    /** For results. */
    PrintWriter out() {
        return out;
    }

    /** For messages. */
    PrintWriter err() {
        return err;
    }

    Charset encoding() {
        return encoding;
    }

    /** A bar on standard error that appears only on a terminal, and only once the work has taken a while. */
    TerminalProgress progress(String task) {
        return new TerminalProgress(task);
    }

    ReadContext reading(String file, Progress progress) {
        return Formats.context(Path.of(file), encoding, settings, progress);
    }

    /** Reads a file, naming it in any failure, and prints the errors and warnings that reading noticed. */
    Asset read(String file) throws IOException {
        Asset asset;
        try (TerminalProgress progress = progress("Reading")) {
            asset = Formats.read(reading(file, progress));
        } catch (IOException | OutOfMemoryError e) {
            throw new FileException(file + ": " + FileException.explain(e), e);
        }
        asset.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .forEach(finding -> err.println(finding.describe(asset.file())));
        return asset;
    }

    /** Reads a file and those that {@code --add} names, as one scene with its volumes in their pose. */
    Asset readScene(String file) throws IOException {
        List<Asset> assets = new ArrayList<>(List.of(read(file)));
        for (String more : parsed.matchedOptionValue(Flags.ADD, List.<String>of())) {
            assets.add(read(more));
        }
        return Combination.of(
                assets.stream().map(DomainPose.of(settings)::place).toList());
    }

    /** Runs an export, naming its target in any failure, and tells what it wrote and lost. */
    void export(Path target, IOFunction<Progress, Outcome> job) throws IOException {
        Outcome outcome;
        try (TerminalProgress progress = progress("Writing")) {
            outcome = job.apply(progress);
        } catch (IOException e) {
            throw new FileException(target + ": " + FileException.explain(e), e);
        }
        outcome.notes().forEach(note -> err.println(Words.printable(note)));
        outcome.losses().forEach(loss -> err.println("Not kept: " + Words.printable(loss)));
        outcome.files().forEach(file -> err.println("Wrote " + file.file() + " (" + Words.bytes(file.bytes()) + ")"));
    }
}
