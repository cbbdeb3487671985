package scenelens.format.hair;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import scenelens.format.FormatReader;
import scenelens.format.io.ByteSource;
import scenelens.format.io.ReadContext;
import scenelens.geometry.hair.HairTotals;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Reads every hair file. {@code .hair} names unrelated formats, so the content decides. */
@AutoService(FormatReader.class)
public final class HairReader implements FormatReader {
    @Override
    public String title() {
        return "Hair";
    }

    @Override
    public List<String> extensions() {
        return List.of("hair", "mitshair", "txt");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        String text = StandardCharsets.ISO_8859_1.decode(head).toString();
        return text.startsWith(BinaryHair.MAGIC) || text.startsWith(CyHair.MAGIC) || looksLikeCurves(text);
    }

    @Override
    public boolean sharesExtension(String extension) {
        return extension.equals("txt");
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        try (ByteSource source = ByteSource.of(context.file())) {
            byte[] head = new byte[(int) Math.min(source.size(), BinaryHair.MAGIC.length())];
            source.read(0, head, 0, head.length);
            String magic = new String(head, StandardCharsets.ISO_8859_1);
            if (magic.equals(BinaryHair.MAGIC)) {
                return BinaryHair.read(source, context);
            } else if (magic.startsWith(CyHair.MAGIC)) {
                return CyHairReader.read(source, context);
            }
        }
        try (ByteSource text = context.openText()) {
            return TextHairReader.read(text, context);
        }
    }

    @Override
    public String family() {
        return "hair";
    }

    @Override
    public boolean describesStrands() {
        return true;
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) {
        return HairTotals.of(asset).toMap();
    }

    /** Whether the first two lines that are not blank hold four numbers each. */
    private static boolean looksLikeCurves(String head) {
        return head.replaceFirst("^\u00ef\u00bb\u00bf", "")
                        .lines()
                        .filter(line -> !line.isBlank())
                        .limit(2)
                        .filter(line -> line.strip().matches("([-+]?[\\d.][\\d.eE+-]*+(\\s+|$)){4}"))
                        .count()
                == 2;
    }
}
