package scenelens.format.usd;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Layers;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Registers USD in its three forms. */
@AutoService(FormatReader.class)
public final class UsdFormat implements FormatReader {
    @Override
    public String title() {
        return "USD";
    }

    @Override
    public List<String> extensions() {
        return List.of("usd", "usda", "usdc", "usdz");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        byte[] bytes = new byte[head.remaining()];
        head.get(bytes);
        return Layers.recognises(bytes);
    }

    @Override
    public List<Option<?>> readOptions() {
        return StageOptions.ALL;
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return UsdReader.read(context);
    }

    @Override
    public String family() {
        return "usd";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        return ((ComposedStage) asset.stated()).describe(progress);
    }
}
