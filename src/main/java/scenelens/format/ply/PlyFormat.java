package scenelens.format.ply;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.ListingBuilder;
import scenelens.format.TextForm;
import scenelens.format.TextureFiles;
import scenelens.format.io.ByteSource;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.work.Progress;

/** Registers PLY. */
@AutoService({FormatReader.class, FormatWriter.class})
public final class PlyFormat implements FormatReader, FormatWriter {
    @Override
    public String title() {
        return "Stanford PLY";
    }

    @Override
    public List<String> extensions() {
        return List.of("ply");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        return StandardCharsets.ISO_8859_1.decode(head).toString().startsWith("ply\nformat ");
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        // Only the header of a binary file is text, so a file is recoded as a whole only if its header is not ASCII.
        boolean asIs = beginsInAscii(context.file());
        try (ByteSource source = asIs ? ByteSource.of(context.file()) : context.openText()) {
            TextScanner words = new TextScanner(source, asIs ? context.encoding() : StandardCharsets.UTF_8, context);
            Header header = Header.read(words, context);
            long bodyOffset = words.position();
            List<Table> tables = BodyReader.read(header, source, words, context);
            PlyOutline outline =
                    header.form() == Form.ASCII ? null : PlyOutline.of(context, header, bodyOffset, tables);
            Asset asset = new PlyAssembler(header, tables, context).asset();
            return outline == null
                    ? asset
                    : asset.withSource(ListingBuilder.source(asset, out -> outline.list(asset, out)));
        }
    }

    static boolean beginsInAscii(Path file) throws IOException {
        return new String(ByteSource.head(file, 64), StandardCharsets.ISO_8859_1)
                .stripLeading()
                .regionMatches(true, 0, "ply", 0, 3);
    }

    @Override
    public String family() {
        return "ply";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        Header header = (Header) asset.stated();
        List<Map<String, Object>> elements = new ArrayList<>();
        for (Header.Element stated : header.elements()) {
            Map<String, Object> element = new LinkedHashMap<>();
            element.put("name", stated.name());
            element.put("count", stated.count());
            element.put(
                    "properties",
                    stated.fields().stream().map(Header.Field::name).toList());
            elements.add(element);
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("form", header.form().word());
        facts.put("elements", elements);
        return facts;
    }

    @Override
    public Purpose purpose() {
        return Purpose.MESH;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TextForm.ASCII, PlyOutput.BIG_ENDIAN, TextureFiles.OPTION);
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return new Capabilities(
                Set.of(
                        Feature.FACES,
                        Feature.LINES,
                        Feature.POINTS,
                        Feature.POLYGONS,
                        Feature.DOUBLE_PRECISION,
                        Feature.NORMALS,
                        Feature.UVS,
                        Feature.VERTEX_COLORS,
                        Feature.VERTEX_ALPHA,
                        Feature.FACES_WITHOUT_MATERIAL,
                        Feature.VERTEX_COLORS_ON_TEXTURES,
                        Feature.LINKED_IMAGES),
                Set.of(Channel.BASE_COLOR, Channel.OPACITY),
                Set.of(Channel.BASE_COLOR, Channel.OPACITY),
                ColorSpace.SRGB,
                other -> true,
                stated -> false);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        new PlyWriter(asset, context).write();
    }
}
