package scenelens.format.gltf;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.ReadContext;
import scenelens.format.WriteContext;
import scenelens.scene.Asset;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.scene.Property;
import scenelens.work.Progress;

/** Registers glTF and GLB. */
@AutoService({FormatReader.class, FormatWriter.class})
public final class GltfFormat implements FormatReader, FormatWriter {
    @Override
    public String title() {
        return "glTF";
    }

    @Override
    public List<String> extensions() {
        return List.of("glb", "gltf");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        return Container.isBinary(head);
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return GltfReader.read(context);
    }

    @Override
    public String family() {
        return "gltf";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("primitives", asset.shapes().size());
        facts.put(
                "vertices",
                asset.shapes().stream()
                        .mapToLong(shape -> ((Mesh) shape).positions().array().rows())
                        .sum());
        facts.put("materials", asset.materials().stream().map(Material::name).toList());
        for (String listed :
                List.of(Inventory.SKIN, Inventory.MORPH, Inventory.ANIMATION, Inventory.CAMERA, Inventory.EXTENSION)) {
            facts.put(
                    listed + "s",
                    asset.properties().stream()
                            .filter(property -> property.name().equals(listed))
                            .map(Property::value)
                            .toList());
        }
        return facts;
    }

    @Override
    public Purpose purpose() {
        return Purpose.MESH;
    }

    @Override
    public boolean stores(Mode mode) {
        return mode.ordinal() <= Mode.TRIANGLE_FAN.ordinal();
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        new GltfWriting(asset, context).write();
    }
}
