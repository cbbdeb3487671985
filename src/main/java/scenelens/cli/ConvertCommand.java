package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.scene.Asset;

/** {@code scenelens convert IN OUT}. */
@AutoService(Subcommand.class)
public final class ConvertCommand implements Subcommand {
    @Override
    public String name() {
        return "convert";
    }

    @Override
    public String summary() {
        return "Writes IN in the format that OUT's extension names.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPath(spec, "IN", "The file to read.");
        Flags.addPath(spec, "OUT", "The file to write.");
        Flags.add(spec, Conversion.options());
    }

    @Override
    public int run(Invocation call) throws IOException {
        Path target = Path.of(call.arguments().get(1));
        // Refuses an unknown extension before a long read.
        Formats.writerFor(target);
        Asset asset = call.read(call.arguments().get(0));
        call.export(target, progress -> Conversion.run(asset, target, call.settings(), progress)
                .outcome());
        return Exit.DONE;
    }
}
