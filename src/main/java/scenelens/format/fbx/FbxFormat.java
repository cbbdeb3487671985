package scenelens.format.fbx;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.fbx.record.RecordFile;
import scenelens.format.io.ReadContext;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.rig.Clip;
import scenelens.work.Progress;

/** Registers FBX. */
@AutoService(FormatReader.class)
public final class FbxFormat implements FormatReader {
    @Override
    public String title() {
        return "FBX";
    }

    @Override
    public List<String> extensions() {
        return List.of("fbx");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        return RecordFile.isBinary(head);
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return FbxReader.read(context);
    }

    @Override
    public String family() {
        return "fbx";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        Map<String, Object> facts = new LinkedHashMap<>();
        if (asset.stated() instanceof FileFacts file) {
            facts.put("version", file.version());
            facts.put("form", file.form());
            facts.put("exporter", file.exporter());
            facts.put("application", file.application());
            facts.put("unitScaleFactor", file.centimetresPerUnit());
            facts.put("frameRate", file.frameRate());
        }
        facts.put("meshes", asset.shapes().size());
        facts.put("materials", asset.materials().stream().map(Material::name).toList());
        facts.put(
                "takes",
                asset.root().rigs().stream()
                        .flatMap(rig -> rig.clips().stream())
                        .map(Clip::name)
                        .toList());
        return facts;
    }
}
