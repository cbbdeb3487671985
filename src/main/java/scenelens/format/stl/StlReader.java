package scenelens.format.stl;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextDecoder;
import scenelens.format.io.TextScanner;
import scenelens.scene.Conventions;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Reads STL. Many binary files begin with {@code solid} too, so the size and the bytes decide which form it is. */
final class StlReader {
    static final int HEADER_BYTES = 80;
    static final int FACET_BYTES = 50;

    static final int FIRST_FACET = HEADER_BYTES + Integer.BYTES;
    static final Property TEXT_FORM = new Property("Form", "text");

    private final ReadContext context;
    private final List<Mesh> solids = new ArrayList<>();
    private final double[] facet = new double[12];
    private FacetColors colors = new FacetColors(null);
    private Facets facets = new Facets();

    /** Null in the text form. */
    private @Nullable String header;

    private long statedFacets;

    private StlReader(ReadContext context) {
        this.context = context;
    }

    static Asset read(ReadContext context) throws IOException {
        StlReader reader = new StlReader(context);
        List<Property> properties;
        try (ByteSource bytes = ByteSource.of(context.file())) {
            byte[] head = bytes.head(256);
            properties = isText(head, bytes.size()) ? reader.text() : reader.binary(bytes, head);
        }
        AssetNode root = AssetNode.builder("", AssetNode.WHOLE_FILE)
                .shapes(reader.solids)
                .build();
        Asset asset = Asset.of(context.file(), "stl", root, List.of(), Conventions.of(UpAxis.Z))
                .withStated(Stated.of(properties));
        String header = reader.header;
        long stated = reader.statedFacets;
        return header == null
                ? asset
                : asset.withSource(ListingBuilder.source(asset, out -> StlOutline.list(asset, header, stated, out)));
    }

    private static boolean isText(byte[] head, long size) {
        if (head.length >= FIRST_FACET && FIRST_FACET + statedCount(head) * FACET_BYTES == size) {
            return false;
        }
        String start = new String(head, StandardCharsets.ISO_8859_1);
        boolean wide = start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF");
        return wide || (start.toLowerCase(Locale.ROOT).contains("solid") && start.indexOf(0) < 0);
    }

    private static long statedCount(byte[] head) {
        return Integer.toUnsignedLong(
                ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_BYTES));
    }

    private List<Property> binary(ByteSource bytes, byte[] head) throws IOException {
        if (head.length < FIRST_FACET) {
            throw new FileException(
                    "this is no STL: it neither begins with \"solid\" nor is as long as a binary header");
        }
        colors = FacetColors.of(head);
        long stated = statedCount(head);
        statedFacets = stated;
        long room = (bytes.size() - FIRST_FACET) / FACET_BYTES;
        // Writers that stream cannot go back to fill the count in, and leave it 0.
        long count = stated == 0 ? room : Math.min(stated, room);
        Limits.check("the number of facets", count, context.limits().arrayEntries() / 9);
        if (stated != room) {
            String message = "The header counts " + Words.count(stated, "facet") + " and the file has room for "
                    + Words.grouped(room) + ", so " + Words.grouped(count) + " are read. Copy or export it again.";
            context.findings()
                    .add(Finding.of(FileRules.DAMAGED, 1, message).at(Location.atOffset(context.file(), HEADER_BYTES)));
        }
        ByteCursor in = new ByteCursor(bytes, ByteOrder.LITTLE_ENDIAN, context.progress()).seek(FIRST_FACET);
        for (long i = 0; i < count; i++) {
            ByteBuffer buffer = in.next(FACET_BYTES);
            for (int k = 0; k < facet.length; k++) {
                facet[k] = buffer.getFloat();
            }
            facets.add(facet, Short.toUnsignedInt(buffer.getShort()));
        }
        endSolid("");
        header = headerText(head);
        return List.of(new Property("Form", "binary"), new Property("Header", header));
    }

    /** The colours that Materialise Magics keeps in the header are bytes, not text, and are shown in hexadecimal. */
    private String headerText(byte[] head) {
        String bytes = Pattern.compile("(?s)(?<=COLOR=).{4}|(?<=MATERIAL=).{12}")
                .matcher(new String(head, 0, HEADER_BYTES, StandardCharsets.ISO_8859_1))
                .replaceAll(color -> HexFormat.of().formatHex(color.group().getBytes(StandardCharsets.ISO_8859_1)));
        return Words.printable(TextDecoder.of(context)
                .decodeTerminated(bytes.getBytes(StandardCharsets.ISO_8859_1), Location.atOffset(context.file(), 0))
                .trim());
    }

    private List<Property> text() throws IOException {
        try (ByteSource source = context.openText()) {
            TextScanner in = new TextScanner(source, context);
            String name = "";
            int corners = 0;
            boolean open = false;
            while (in.toWord()) {
                String word = in.word();
                switch (word.toLowerCase(Locale.ROOT)) {
                    case "solid" -> {
                        endSolid(name);
                        name = in.rest();
                        open = true;
                    }
                    case "normal" -> triple(in, 0);
                    case "vertex" -> triple(in, 3 + 3 * Math.min(corners++, 2));
                    case "facet", "endfacet" -> {
                        endFacet(in, corners);
                        corners = 0;
                    }
                    case "endsolid" -> {
                        in.rest();
                        open = false;
                    }
                    case "outer", "loop", "endloop" -> {}
                    default ->
                        report(
                                FileRules.BAD_STATEMENT,
                                in,
                                Words.quoted(word) + " is no STL keyword, and is left out.");
                }
            }
            endFacet(in, corners);
            endSolid(name);
            if (open) {
                report(
                        FileRules.DAMAGED,
                        in,
                        "The file ends without \"endsolid\", so it may be cut short. Copy or export it again.");
            }
        }
        return List.of(TEXT_FORM);
    }

    private void triple(TextScanner in, int first) throws IOException {
        int failures = in.numbers.failures();
        int commas = in.numbers.decimalCommas();
        boolean whole = true;
        for (int k = first; k < first + 3; k++) {
            whole &= in.toWordInLine();
            double value = whole ? in.number(false) : Double.NaN;
            facet[k] = Math.abs(value) < DataArray.FAR_FOR_FLOATS ? (float) value : value;
        }
        if (!whole || in.numbers.failures() != failures) {
            report(
                    FileRules.BAD_STATEMENT,
                    in,
                    "Three numbers belong here. What is missing or unreadable counts as NaN.");
        } else {
            in.reportCommas(commas, in.line);
        }
    }

    private void endFacet(TextScanner in, int corners) {
        if (corners == 3) {
            facets.add(facet, 0);
        } else if (corners > 0) {
            report(
                    FileRules.BAD_STATEMENT,
                    in,
                    "A facet has " + Words.count(corners, "vertex", "vertices")
                            + " instead of three, and is left out.");
        }
        Arrays.fill(facet, 0);
    }

    private void endSolid(String name) {
        if (!facets.isEmpty()) {
            solids.add(facets.toMesh(name, colors));
            facets = new Facets();
        }
    }

    private static void report(Rule rule, TextScanner in, String message) {
        in.report("", in.line, Finding.of(rule, 1, message));
    }
}
