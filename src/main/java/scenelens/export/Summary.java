package scenelens.export;

import java.io.IOException;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.Formats;
import scenelens.format.io.ReadContext;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/**
 * What {@code info} reports of a file.
 *
 * @param details the format's own section, as plain data
 */
public record Summary(Asset asset, FormatReader reader, Totals totals, Map<String, Object> details) {
    public static Summary read(ReadContext context) throws IOException {
        Asset asset = Formats.read(context);
        FormatReader reader = Formats.readerFor(context.file());
        Progress progress = context.progress().part(1, 1);
        return new Summary(asset, reader, Totals.of(asset, progress), reader.describe(asset, progress));
    }
}
