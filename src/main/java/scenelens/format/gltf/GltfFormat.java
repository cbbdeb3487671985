package scenelens.format.gltf;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.Conventions;
import scenelens.scene.Property;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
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
        return GltfReader.read(context).asset();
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
                    asset.stated().properties().stream()
                            .filter(property -> property.name().equals(listed))
                            .map(Property::text)
                            .toList());
        }
        return facts;
    }

    @Override
    public Purpose purpose() {
        return Purpose.MESH;
    }

    @Override
    public Optional<Conventions> conventions() {
        return Optional.of(GltfReader.CONVENTIONS);
    }

    @Override
    public boolean stores(Mode mode) {
        return mode.ordinal() <= Mode.TRIANGLE_FAN.ordinal();
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return new Capabilities(
                Set.of(
                        Feature.FACES,
                        Feature.LINES,
                        Feature.POINTS,
                        Feature.STRIPS,
                        Feature.HIERARCHY,
                        Feature.SHAPE_NAMES,
                        Feature.SCENES,
                        Feature.SWITCHES,
                        Feature.CUSTOM_PROPERTIES,
                        Feature.RIGS,
                        Feature.DOUBLE_PRECISION,
                        Feature.NORMALS,
                        Feature.SMOOTHING_GROUPS,
                        Feature.UVS,
                        Feature.FURTHER_UV_SETS,
                        Feature.VERTEX_COLORS,
                        Feature.VERTEX_ALPHA,
                        Feature.FURTHER_COLOR_SETS,
                        Feature.TINTED_VERTEX_COLORS,
                        Feature.VERTEX_COLORS_ON_TEXTURES,
                        Feature.TINTED_TEXTURES,
                        Feature.ALPHA_MODES,
                        Feature.PACKED_CHANNELS,
                        Feature.UV_TRANSFORMS,
                        Feature.SAMPLERS,
                        Feature.CLAMPED_TEXTURES,
                        Feature.ONE_SIDED,
                        Feature.UNLIT),
                Set.of(
                        Channel.BASE_COLOR,
                        Channel.OPACITY,
                        Channel.EMISSION,
                        Channel.METALLIC,
                        Channel.ROUGHNESS,
                        Channel.NORMAL,
                        Channel.OCCLUSION,
                        Channel.SHININESS,
                        Channel.TRANSMISSION,
                        Channel.IOR,
                        Channel.SHEEN,
                        Channel.CLEARCOAT,
                        Channel.CLEARCOAT_ROUGHNESS),
                Set.of(
                        Channel.BASE_COLOR,
                        Channel.OPACITY,
                        Channel.EMISSION,
                        Channel.METALLIC,
                        Channel.ROUGHNESS,
                        Channel.NORMAL,
                        Channel.OCCLUSION),
                ColorSpace.LINEAR,
                PrimitiveWriting::holdsOther,
                stated -> stated instanceof GltfMaterial || stated instanceof GltfNotes);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        new GltfWriting(asset, context).write();
    }
}
