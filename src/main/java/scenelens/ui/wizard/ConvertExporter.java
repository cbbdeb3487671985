package scenelens.ui.wizard;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.preset.CommandText;
import scenelens.export.preset.PresetKind;
import scenelens.format.FormatWriter;
import scenelens.format.Formats;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/** What the wizards that run {@code convert} share. */
abstract class ConvertExporter implements Exporter {
    final Situation situation;
    final Asset asset;

    ConvertExporter(Situation situation, Asset asset) {
        this.situation = situation;
        this.asset = asset;
    }

    /** {@code kept} keep their value unless a preset gives one. */
    static Page.Section presetsSection(Option<?>... kept) {
        return Page.Section.of(
                "Presets", new Row.Presets(PresetKind.convert(Conversion.options()), Situation.LOCAL, List.of(kept)));
    }

    static boolean writerTakes(Option<?> option, Request request) {
        return Formats.writerFor(request.target()).options().contains(option);
    }

    static FormatWriter.Purpose purpose(Request request) {
        return Formats.writerFor(request.target()).purpose();
    }

    /** Such as "lamp.obj and 1 more file · 42 kB". */
    static String caption(Outcome outcome) {
        int more = outcome.files().size() - 1;
        return outcome.files().get(0).file().getFileName() + (more == 0 ? "" : " and " + Words.count(more, "more file"))
                + " · " + Words.bytes(outcome.bytes());
    }

    /** The file with its material libraries, against all that the export writes. */
    final Preview.Figure bytes(Outcome outcome) {
        long before = Stream.concat(Stream.of(asset.file()), asset.companions().stream())
                .mapToLong(file -> file.toFile().length())
                .sum();
        return new Preview.Figure("Bytes", Words.grouped(before), Words.grouped(outcome.bytes()));
    }

    @Override
    public Outcome export(Request request, Progress progress) throws IOException {
        return Conversion.run(asset, request.target(), request.settings(), progress)
                .outcome();
    }

    @Override
    public CommandText command(Request request) {
        return situation.command("convert").path(request.target()).flags(Conversion.options(), request.settings());
    }
}
