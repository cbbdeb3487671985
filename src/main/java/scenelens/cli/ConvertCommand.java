package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.export.Conversion;
import scenelens.export.preset.PresetKind;
import scenelens.export.preset.PresetStore;
import scenelens.format.Formats;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.util.ConfigFolder;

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
        Flags.addFurtherFiles(spec);
        Flags.add(spec, Conversion.options());
        Flags.add(spec, PresetStore.PRESET);
    }

    @Override
    public int run(Invocation call) throws IOException {
        Path target = Path.of(call.arguments().get(1));
        // Refuses an unknown extension before a long read.
        Formats.writerFor(target);
        Settings settings =
                new PresetStore(ConfigFolder.path(), PresetKind.convert(Conversion.options())).resolve(call.settings());
        Asset asset = call.readScene(call.arguments().get(0));
        call.export(target, progress -> Conversion.run(asset, target, settings, progress)
                .outcome());
        return Exit.DONE;
    }
}
