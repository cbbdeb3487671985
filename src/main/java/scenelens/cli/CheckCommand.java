package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.check.Policy;
import scenelens.check.PolicyFile;
import scenelens.export.Conversion;
import scenelens.export.report.Batch;
import scenelens.export.report.FileReport;
import scenelens.export.report.HtmlReport;
import scenelens.export.report.Tally;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.scene.finding.Severity;
import scenelens.util.Words;

/** {@code scenelens check PATH...}. */
@AutoService(Subcommand.class)
public final class CheckCommand implements Subcommand {
    private static final Option<Severity> FAIL_ON =
            Option.choice("fail-on", "Fail on", "The least severity that gives exit status 1.", Severity.ERROR);
    private static final Option<String> HTML = Option.text(
            "html",
            "HTML report",
            "Also writes the findings, with a drawing of each file, to this one HTML file.",
            null);

    @Override
    public String name() {
        return "check";
    }

    @Override
    public String summary() {
        return "Lists findings for files, or for every scene file under a folder.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPaths(spec, 1, "PATH", "The files and folders to check.");
        Flags.add(spec, List.of(Flags.JSON, FAIL_ON, PolicyFile.CONFIG, HTML, Conversion.FORCE));
        Flags.add(spec, Moment.OPTIONS);
    }

    @Override
    public int run(Invocation call) throws IOException {
        Policy policy = PolicyFile.read(call.settings());
        String html = call.settings().find(HTML);
        Batch batch = new Batch(policy, call.encoding(), call.settings(), html != null);
        Tally tally = html == null ? check(batch, call, IOConsumer.noop()) : report(batch, call, Path.of(html));
        call.err().println(tally.files() == 0 ? "Found no scene files." : "Checked " + tally.describe());
        return tally.unreadable() > 0
                ? Exit.FILE
                : tally.reaches(call.settings().get(FAIL_ON)) ? Exit.FOUND : Exit.DONE;
    }

    private static Tally report(Batch batch, Invocation call, Path target) throws IOException {
        AtomicReference<Tally> tally = new AtomicReference<>();
        call.export(target, unused -> {
            try (HtmlReport report = new HtmlReport(target)) {
                Tally found = check(batch, call, report::add);
                tally.set(found);
                List<Path> config = Stream.ofNullable(call.settings().find(PolicyFile.CONFIG))
                        .map(Path::of)
                        .toList();
                return report.finish(found, config, call.settings().get(Conversion.FORCE));
            }
        });
        return Objects.requireNonNull(tally.get());
    }

    private static Tally check(Batch batch, Invocation call, IOConsumer<FileReport> also) throws IOException {
        try (TerminalProgress progress = call.progress("Checking")) {
            return batch.run(call.arguments(), also.andThen(report -> print(report, call)), progress);
        }
    }

    private static void print(FileReport report, Invocation call) throws IOException {
        boolean json = call.settings().get(Flags.JSON);
        Path file = Path.of(report.file());
        if (report instanceof FileReport.Unreadable unreadable) {
            call.err().println("scenelens: " + Words.printable(report.file()) + ": " + unreadable.cause());
            if (json) {
                JsonLines.print(JsonLines.error(report.file(), unreadable.cause()), call.out());
            }
        } else if (report instanceof FileReport.Checked checked && json) {
            Map<String, Object> object = new LinkedHashMap<>();
            object.put("file", report.file());
            object.put("findings", JsonLines.findings(file, checked.findings()));
            JsonLines.print(object, call.out());
        } else if (report instanceof FileReport.Checked checked) {
            checked.findings().forEach(finding -> call.out().println(finding.describe(file)));
            call.out().flush();
        }
    }
}
