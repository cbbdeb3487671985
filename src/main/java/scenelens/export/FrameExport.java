package scenelens.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.format.vdb.GridChoice;
import scenelens.format.vol.VolumeFrames;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Volume;
import scenelens.volume.GridField;
import scenelens.volume.Histograms;
import scenelens.volume.Isosurface;
import scenelens.volume.SmokeOptions;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** Writes a numbered file for each frame of a volume. What would follow each frame's data is first fixed for all. */
final class FrameExport {
    private FrameExport() {}

    /** Returns one frame as it went to the writer. A preview writes that one alone. */
    static Asset write(Asset asset, FormatWriter writer, WriteContext context) throws IOException {
        Progress progress = context.progress();
        progress.stage("Measuring the frames");
        VolumeFrames frames = VolumeFrames.of(asset, context, progress.part(0, 0.05));
        Settings settings = forAll(frames, writer, context.settings(), progress.part(0.05, 0.25));
        List<Path> files = context.files().isDryRun() ? List.of(frames.shown()) : frames.files();
        context.note("One file for each of " + frames.describe() + "."
                + (context.files().isDryRun() ? " The figures are those of one." : ""));
        Asset shown = asset;
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            Progress part = progress.part(0.25 + 0.75 * i / files.size(), 0.25 + 0.75 * (i + 1) / files.size());
            WriteContext own =
                    new WriteContext(context.files().named(frames.outputFor(file, context.target())), settings, part);
            Asset written = Conversion.write(
                    writer.purpose() == FormatWriter.Purpose.GRIDS
                            ? frames.asItIs(file, part)
                            : frames.complete(file, part),
                    writer,
                    own);
            own.losses().forEach(context::lose);
            if (file.equals(frames.shown())) {
                own.notes().forEach(context::note);
                shown = written;
            }
        }
        return shown;
    }

    private static Settings forAll(VolumeFrames frames, FormatWriter writer, Settings given, Progress progress) {
        Volume typical = frames.typical();
        if (writer.purpose() == FormatWriter.Purpose.GRIDS) {
            // Refuses a name that no frame has. Each frame then goes without the grids that it lacks.
            new GridChoice(typical, false).kept(given);
            return given;
        } else if (writer.purpose() == FormatWriter.Purpose.RENDER_SCENE) {
            Settings slots = SmokeOptions.withGridAsDensity(typical, given);
            return frames.withBox(
                    frames.fit(slots, progress).asSettings().with(slots),
                    SmokeOptions.domain(typical, slots).drawn());
        }
        GridField field = VolumeOptions.field(typical, given);
        Settings named = VolumeOptions.withGrid(
                given, SmokeOptions.domain(typical, given).uniqueName(field));
        if (writer.purpose() == FormatWriter.Purpose.VOLUME) {
            return frames.withBox(named, List.of(field));
        }
        return named.has(VolumeOptions.ISO_VALUE) || field.isEmpty()
                ? named
                : named.with(VolumeOptions.ISO_VALUE, Isosurface.defaultValue(field, Histograms.of(field, progress)));
    }
}
