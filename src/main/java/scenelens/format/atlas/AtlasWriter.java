package scenelens.format.atlas;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import scenelens.format.Capabilities;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;

/** A volume as an image of cells, which game engines import as a volume texture or a flipbook. */
@AutoService(FormatWriter.class)
public final class AtlasWriter implements FormatWriter {
    @Override
    public String title() {
        return "Slices or flipbook";
    }

    @Override
    public List<String> extensions() {
        return List.of("png", "exr");
    }

    @Override
    public Purpose purpose() {
        return Purpose.VOLUME;
    }

    @Override
    public boolean takesFrames() {
        return true;
    }

    @Override
    public List<Option<?>> options() {
        return AtlasOptions.ALL;
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return Capabilities.NO_MESHES;
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        new Atlas(asset, context).write();
    }
}
