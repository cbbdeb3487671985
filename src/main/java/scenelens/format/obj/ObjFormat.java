package scenelens.format.obj;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.TextureFiles;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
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
    public Capabilities capabilities(Settings settings) {
        return new Capabilities(
                Set.of(
                        Feature.FACES,
                        Feature.LINES,
                        Feature.POINTS,
                        Feature.POLYGONS,
                        Feature.SHAPE_NAMES,
                        Feature.DOUBLE_PRECISION,
                        Feature.NORMALS,
                        Feature.SMOOTHING_GROUPS,
                        Feature.UVS,
                        Feature.VERTEX_COLORS,
                        Feature.FACES_WITHOUT_MATERIAL,
                        Feature.VERTEX_COLORS_ON_TEXTURES,
                        Feature.OPACITY_MAPS,
                        Feature.LINKED_IMAGES,
                        Feature.CLAMPED_TEXTURES),
                Set.of(
                        Channel.BASE_COLOR,
                        Channel.OPACITY,
                        Channel.EMISSION,
                        Channel.METALLIC,
                        Channel.ROUGHNESS,
                        Channel.NORMAL,
                        Channel.BUMP,
                        Channel.DISPLACEMENT,
                        Channel.AMBIENT,
                        Channel.SPECULAR,
                        Channel.SHININESS,
                        Channel.MIRROR,
                        Channel.TRANSMISSION,
                        Channel.IOR,
                        Channel.SHEEN,
                        Channel.CLEARCOAT,
                        Channel.CLEARCOAT_ROUGHNESS,
                        Channel.ANISOTROPY),
                Set.of(
                        Channel.BASE_COLOR,
                        Channel.OPACITY,
                        Channel.EMISSION,
                        Channel.METALLIC,
                        Channel.ROUGHNESS,
                        Channel.NORMAL,
                        Channel.BUMP,
                        Channel.DISPLACEMENT,
                        Channel.AMBIENT,
                        Channel.SPECULAR,
                        Channel.SHININESS,
                        Channel.SHEEN),
                ColorSpace.SRGB,
                ArrayWriter::isWeights,
                stated -> stated instanceof MtlDefinition || stated instanceof Tags);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        ObjWriter.write(asset, context);
    }
}
