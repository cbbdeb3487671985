package scenelens.format.osg;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FlatNormals;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.TextureFiles;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.graph.OsgArrays;
import scenelens.format.osg.graph.OsgFields;
import scenelens.format.osg.graph.OsgState;
import scenelens.format.osg.object.Nesting;
import scenelens.format.osg.stream.Sets;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

/** Registers OpenSceneGraph's three forms. */
@AutoService({FormatReader.class, FormatWriter.class})
public final class OsgFormat implements FormatReader, FormatWriter {
    public static final Option<Boolean> COMPRESS =
            Option.flag("compress", "Compress", "Compresses a .osgb file with zlib.");

    static final String TEXT_MAGIC = "#Ascii";

    /** The name of the one compressor, whose data is in fact gzip. */
    static final String ZLIB = "zlib";

    /** The two integers that a binary file starts with. */
    static final int MAGIC_LOW = 0x6C910EA1;

    static final int MAGIC_HIGH = 0x1AFB4545;

    /** The byte order of a binary file that starts so, or null if it is none. */
    static @Nullable ByteOrder byteOrder(ByteBuffer head) {
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            if (head.limit() >= Long.BYTES
                    && head.order(order).getInt(0) == MAGIC_LOW
                    && head.getInt(Integer.BYTES) == MAGIC_HIGH) {
                return order;
            }
        }
        return null;
    }

    @Override
    public String title() {
        return "OpenSceneGraph";
    }

    @Override
    public List<String> extensions() {
        return List.of("osgb", "osgt", "osg");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        return byteOrder(head) != null
                || StandardCharsets.ISO_8859_1.decode(head).toString().startsWith(TEXT_MAGIC + " Scene");
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return Nesting.withRoom(() -> OsgReader.read(context, null));
    }

    @Override
    public String family() {
        return "osg";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        List<Shape> meshes = asset.shapes();
        long vertices = 0;
        Map<String, long[]> byType = new TreeMap<>();
        for (Shape shape : meshes) {
            vertices += ((Mesh) shape).positions().array().rows();
            String type = "";
            long[] byMode = {};
            for (PrimitiveSet set : ((Mesh) shape).sets()) {
                if (!set.type().equals(type)) {
                    type = set.type();
                    byMode = byType.computeIfAbsent(type, unused -> new long[Mode.values().length]);
                }
                byMode[set.mode().ordinal()] += set == Sets.NOTHING ? 0 : 1;
            }
        }
        Map<String, Object> sets = new LinkedHashMap<>();
        byType.forEach((type, counts) -> Arrays.stream(Mode.values())
                .filter(mode -> counts[mode.ordinal()] > 0)
                .forEach(mode -> sets.put(type + "/" + mode, counts[mode.ordinal()])));
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("geometries", meshes.size());
        facts.put("vertices", vertices);
        facts.put("primitiveSets", sets);
        return facts;
    }

    @Override
    public Purpose purpose() {
        return Purpose.MESH;
    }

    @Override
    public boolean stores(Mode mode) {
        return true;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(FlatNormals.OPTION, TextureFiles.OPTION, COMPRESS);
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return new Capabilities(
                Set.of(
                        Feature.FACES,
                        Feature.LINES,
                        Feature.POINTS,
                        Feature.POLYGONS,
                        Feature.STRIPS,
                        Feature.HIERARCHY,
                        Feature.SHAPE_NAMES,
                        Feature.SCENES,
                        Feature.SWITCHES,
                        Feature.FILE_REFERENCES,
                        Feature.DOUBLE_PRECISION,
                        Feature.NORMALS,
                        Feature.SMOOTHING_GROUPS,
                        Feature.UVS,
                        Feature.FURTHER_UV_SETS,
                        Feature.VERTEX_COLORS,
                        Feature.VERTEX_ALPHA,
                        Feature.FURTHER_COLOR_SETS,
                        Feature.FACES_WITHOUT_MATERIAL,
                        Feature.VERTEX_COLORS_ON_TEXTURES,
                        Feature.TINTED_TEXTURES,
                        Feature.ALPHA_MODES,
                        Feature.LINKED_IMAGES,
                        Feature.UV_TRANSFORMS,
                        Feature.SAMPLERS,
                        Feature.CLAMPED_TEXTURES,
                        Feature.ONE_SIDED,
                        Feature.UNLIT),
                Set.of(
                        Channel.BASE_COLOR,
                        Channel.OPACITY,
                        Channel.EMISSION,
                        Channel.ROUGHNESS,
                        Channel.AMBIENT,
                        Channel.SPECULAR,
                        Channel.SHININESS),
                Set.of(Channel.BASE_COLOR, Channel.OPACITY),
                ColorSpace.SRGB,
                OsgArrays::hasPlace,
                stated -> stated instanceof OsgState || stated instanceof OsgFields);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        Nesting.withRoom(() -> {
            OsgWriter.write(asset, context);
            return asset;
        });
    }
}
