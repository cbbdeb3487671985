package scenelens.format.vol;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import scenelens.format.Capabilities;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;

/** One grid as a PNG of its slices, which game engines import as a volume texture. */
@AutoService(FormatWriter.class)
public final class AtlasWriter implements FormatWriter {
    @Override
    public String title() {
        return "PNG slice atlas";
    }

    @Override
    public List<String> extensions() {
        return List.of("png");
    }

    @Override
    public Purpose purpose() {
        return Purpose.VOLUME;
    }

    @Override
    public List<Option<?>> options() {
        return VolumeOptions.DENSE;
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return Capabilities.NO_MESHES;
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        SliceAtlas atlas = new SliceAtlas(DenseExport.grid(asset, context));
        DenseExport.announce(atlas.plan(), context);
        ValueRange range = atlas.range(context.progress().part(0, 0.2));
        context.note("Black is " + Words.number(range.low()) + " and full brightness is " + Words.number(range.high())
                + ".");
        context.lose("The grid's transform, and precision beyond " + 8 * atlas.bytesPerNumber() + " bits.");
        try (OutputStream out = context.files().open()) {
            atlas.write(range, out, context.progress().part(0.2, 1));
        }
    }
}
