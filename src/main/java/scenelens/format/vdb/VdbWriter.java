package scenelens.format.vdb;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Volume;
import scenelens.volume.VolumeOptions;

/** OpenVDB's {@code .vdb}. */
@AutoService(FormatWriter.class)
public final class VdbWriter implements FormatWriter {
    @Override
    public String title() {
        return "OpenVDB";
    }

    @Override
    public List<String> extensions() {
        return List.of("vdb");
    }

    @Override
    public Purpose purpose() {
        return Purpose.GRIDS;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                VolumeOptions.GRID,
                VdbOptions.DROP,
                VdbOptions.RENAME,
                VolumeOptions.HALF,
                VdbOptions.PRUNE,
                VdbOptions.COMPRESSION);
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return new Capabilities(
                Set.of(Feature.UNREAD_GRIDS), Set.of(), Set.of(), ColorSpace.SRGB, other -> false, stated -> false);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        Instance placed = VolumeOptions.soleVolume(asset, context::lose);
        try (OutputStream out = context.files().open()) {
            new ArchiveWriter(context, placed.world(), out).write(asset, (Volume) placed.shape());
        }
    }
}
