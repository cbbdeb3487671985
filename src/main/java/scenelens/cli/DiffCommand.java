package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.check.diff.Change;
import scenelens.check.diff.Diff;
import scenelens.scene.graph.Asset;

/** {@code scenelens diff OLD NEW}. */
@AutoService(Subcommand.class)
public final class DiffCommand implements Subcommand {
    @Override
    public String name() {
        return "diff";
    }

    @Override
    public String summary() {
        return "Says what changed from OLD to NEW, across formats too; exit status 1 if anything did.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPath(spec, "OLD", "The earlier version.");
        Flags.addPath(spec, "NEW", "The later version.");
        Flags.add(spec, Flags.JSON);
    }

    @Override
    public int run(Invocation call) throws IOException {
        Asset before = call.read(call.arguments().get(0));
        Asset after = call.read(call.arguments().get(1));
        List<Change> changes;
        try (TerminalProgress progress = call.progress("Comparing")) {
            changes = Diff.between(before, after, progress);
        }
        if (call.settings().get(Flags.JSON)) {
            Map<String, Object> object = new LinkedHashMap<>();
            object.put("old", call.arguments().get(0));
            object.put("new", call.arguments().get(1));
            object.put("changes", changes.stream().map(DiffCommand::toJson).toList());
            JsonLines.print(object, call.out());
        } else if (changes.isEmpty()) {
            call.err().println("No changes.");
        } else {
            changes.forEach(change ->
                    call.out().println(change.message() + " [" + change.kind().id() + "]"));
        }
        return changes.isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private static Map<String, Object> toJson(Change change) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("kind", change.kind().id());
        object.put("name", change.name());
        object.put("count", change.count());
        object.put("message", change.message());
        return object;
    }
}
