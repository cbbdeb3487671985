package scenelens.format.obj;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.ReadContext;
import scenelens.format.TextureFiles;
import scenelens.format.WriteContext;
import scenelens.option.Option;
import scenelens.scene.Asset;
import scenelens.work.Progress;

/** Registers Wavefront OBJ. */
@AutoService({FormatReader.class, FormatWriter.class})
public final class ObjFormat implements FormatReader, FormatWriter {
    @Override
    public String title() {
        return "Wavefront OBJ";
    }

    @Override
    public List<String> extensions() {
        return List.of("obj");
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return ObjReader.read(context, ObjReader.CHUNK_BYTES);
    }

    @Override
    public String family() {
        return "obj";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        return ObjFacts.of(asset);
    }

    @Override
    public Purpose purpose() {
        return Purpose.MESH;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TextureFiles.OPTION);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        ObjWriter.write(asset, context);
    }
}
