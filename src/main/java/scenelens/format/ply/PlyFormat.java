package scenelens.format.ply;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.ByteSource;
import scenelens.format.FormatReader;
import scenelens.format.FormatWriter;
import scenelens.format.ReadContext;
import scenelens.format.TextForm;
import scenelens.format.TextureFiles;
import scenelens.format.WordReader;
import scenelens.format.WriteContext;
import scenelens.option.Option;
import scenelens.scene.Asset;
import scenelens.scene.Property;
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
        try (ByteSource source = ByteSource.ofText(context.file(), StandardCharsets.UTF_8, context.limits())) {
            WordReader words = new WordReader(source, context.progress());
            Header header = Header.read(words, context);
            return new PlyAssembler(header, BodyReader.read(header, source, words, context), context).asset();
        }
    }

    @Override
    public String family() {
        return "ply";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        List<Map<String, Object>> elements = new ArrayList<>();
        for (Property property : asset.properties()) {
            if (property.name().startsWith(PlyAssembler.ELEMENT)) {
                List<String> words = List.of(property.value().split(" "));
                Map<String, Object> element = new LinkedHashMap<>();
                element.put("name", property.name().substring(PlyAssembler.ELEMENT.length()));
                element.put("count", Long.parseLong(words.get(0)));
                element.put("properties", words.subList(2, words.size()));
                elements.add(element);
            }
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("form", asset.properties().get(0).value());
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
    public void write(Asset asset, WriteContext context) throws IOException {
        new PlyWriter(asset, context).write();
    }
}
