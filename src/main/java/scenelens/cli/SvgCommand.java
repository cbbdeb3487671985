package scenelens.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import scenelens.drawing.model.FaceColors;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.preset.PresetStore;
import scenelens.export.svg.SvgDocument;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.export.svg.SvgPresets;
import scenelens.format.Formats;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.util.ConfigFolder;

/** {@code scenelens svg IN -o OUT.svg}. */
@AutoService(Subcommand.class)
public final class SvgCommand implements Subcommand {
    private static final Option<String> OUTPUT =
            Option.text("output", "Output", "The SVG file to write, or - for standard output.", null);

    @Override
    public String name() {
        return "svg";
    }

    @Override
    public String summary() {
        return "Draws IN as vector art.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.addPath(spec, "IN", "The file to read.");
        Flags.add(spec, OUTPUT, "-o");
        Flags.addFurtherFiles(spec);
        Flags.add(spec, PresetStore.PRESET);
        Flags.add(spec, SvgOptions.ALL);
        Flags.add(spec, Moment.OPTIONS);
        Flags.add(spec, List.of(Formats.PARTIAL, Conversion.FORCE));
    }

    @Override
    public int run(Invocation call) throws IOException {
        String output = call.settings().find(OUTPUT);
        if (output == null) {
            throw new UsageException("name the file to write with -o OUT.svg");
        }
        Path target = Path.of(output);
        Settings settings = new PresetStore(ConfigFolder.path(), SvgPresets.KIND).resolve(call.settings());
        Asset asset = call.readScene(call.arguments().get(0));
        call.export(target, progress -> {
            Formats.requireWhole(asset, new WriteContext(OutputFiles.at(target), settings, progress));
            if (!output.equals("-")) {
                return SvgExport.run(asset, target, settings, progress);
            }
            SvgDocument drawing = SvgExport.draw(asset, settings, FaceColors.NONE, progress);
            call.out().print(drawing.text());
            return new Outcome(List.of(), drawing.losses(), drawing.notes());
        });
        return Exit.DONE;
    }
}
