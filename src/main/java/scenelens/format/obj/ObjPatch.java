package scenelens.format.obj;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.NumberScanner;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.format.save.Successors;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Goes through an OBJ statement by statement, and rewrites those that an edit changes. */
final class ObjPatch {
    private static final Map<String, Item> ITEMS =
            Arrays.stream(Item.values()).collect(Collectors.toMap(item -> item.keyword, item -> item));
    /** These hold no index, whatever numbers they have. */
    private static final Set<String> WITHOUT_INDICES =
            Set.of("o", "g", "s", "usemtl", "vp", "mg", "lod", "deg", "parm", "step", "bmat", "ctech", "stech");

    private static final Pattern INDEX = Pattern.compile("-?\\d+(/.*)?");
    /** ZBrush keeps its painting in comments, a colour for each position in turn. */
    private static final String POLYPAINT = "#MRGB";

    private final Revision revision;
    private final LibraryPatch libraries;
    private final Patch patch;
    private final WriteContext context;
    private final List<ArrayPatch> arrays = new ArrayList<>();
    private final List<Primitives> primitives = new ArrayList<>();
    private final Set<String> mayHoldIndices = new LinkedHashSet<>();
    private final Map<Mesh, Successors> successors = new HashMap<>();
    private boolean facesRenumbered;
    private boolean hasHoleTags;

    ObjPatch(Revision revision, LibraryPatch libraries, Patch patch, WriteContext context) throws IOException {
        this.revision = revision;
        this.libraries = libraries;
        this.patch = patch;
        this.context = context;
        revision.requireUpright();
        for (Item item : Item.ARRAYS) {
            arrays.add(new ArrayPatch(
                    item, revision, ((ObjSource) revision.before().source()).precedesPrimitives(item)));
        }
        Item.PRIMITIVES.forEach(item -> primitives.add(new Primitives(item)));
    }

    /** Walks the file's faces, lines or points, mesh by mesh. */
    private final class Primitives {
        private final Item item;
        private final Iterator<Mesh> meshes = revision.before().meshes().iterator();
        private @Nullable Mesh mesh;
        private int next;
        private int end;

        Primitives(Item item) {
            this.item = item;
        }

        /** The mesh of the next primitive, whose number there is {@link #next}. */
        Mesh mesh() {
            while (next == end) {
                Mesh entered = meshes.next();
                mesh = entered;
                for (int s = 0; s < entered.sets().size(); s++) {
                    if (Item.of(entered.sets().get(s).mode()) == item) {
                        next = entered.faces().firstPrimitiveOfSet(s);
                        end = entered.faces().firstPrimitiveOfSet(s + 1);
                    }
                }
            }
            return Objects.requireNonNull(mesh);
        }
    }

    void apply() throws IOException {
        long[] borders = ChunkBorders.find(patch.source(), ObjReader.CHUNK_BYTES, Limits.DEFAULT);
        for (int c = 0; c + 1 < borders.length; c++) {
            context.progress().step(c, borders.length);
            int length = (int) (borders[c + 1] - borders[c]);
            Statements in = Statements.of(
                    patch.source(),
                    borders[c],
                    borders[c + 1],
                    revision.before().file(),
                    new FindingLog());
            while (in.hasMore()) {
                statement(in, borders[c], length);
            }
        }
        if (arrays.stream().anyMatch(ArrayPatch::renumbers)) {
            Saver.beforeRenumbering(mayHoldIndices, context);
        } else if (facesRenumbered && hasHoleTags) {
            Saver.beforeRenumbering(List.of("the subdivision tags for holes"), context);
        }
    }

    private void statement(Statements in, long offset, int length) throws IOException {
        int start = in.at;
        if (!in.toTerm()) {
            if (new String(in.text, in.at, POLYPAINT.length(), StandardCharsets.ISO_8859_1).equals(POLYPAINT)) {
                mayHoldIndices.add("ZBrush's polypaint");
            }
            in.skipLine();
            return;
        }
        String keyword = in.term().toLowerCase(Locale.ROOT);
        Item item = ITEMS.get(keyword);
        if (keyword.equals("mtllib")) {
            libraries.statement(in, offset, patch);
            in.skipLine();
        } else if (item == null) {
            other(keyword, StatementText.read(in, start, offset, length).words());
        } else if (Item.ARRAYS.contains(item) ? arrays.get(item.ordinal()).passes() : passes(item)) {
            while (in.toTerm()) {
                in.term();
            }
            in.skipLine();
        } else {
            StatementText text = StatementText.read(in, start, offset, length);
            text.replace(
                    Item.ARRAYS.contains(item)
                            ? arrays.get(item.ordinal()).next(text.words())
                            : rewritten(item, text.words()),
                    patch);
        }
    }

    private void other(String keyword, List<String> words) {
        hasHoleTags |= keyword.equals("t") && words.contains("hole");
        if (!WITHOUT_INDICES.contains(keyword)
                && mayHoldIndices.size() < 10
                && words.stream().anyMatch(INDEX.asMatchPredicate())) {
            mayHoldIndices.add(
                    keyword.equals("t")
                            ? "the subdivision tags"
                            : "the " + Words.quoted(Statements.readable(keyword)) + " statements");
        }
    }

    /** Passes the next face or line if nothing about it can have changed. */
    private boolean passes(Item item) {
        Primitives walk = primitives.get(item.primitiveKind());
        boolean stays = item != Item.POINT
                && revision.now(walk.mesh()) == walk.mesh()
                && arrays.stream().allMatch(array -> !array.renumbers() && array.isInStep());
        walk.next += stays ? 1 : 0;
        return stays;
    }

    private List<List<String>> rewritten(Item item, List<String> words) {
        List<List<String>> statements = new ArrayList<>();
        if (item != Item.POINT) {
            statements.addAll(successorsOfNext(item, words));
            facesRenumbered |= statements.size() != 1;
        } else {
            List<String> points = words.stream()
                    .flatMap(word -> successorsOfNext(item, List.of(word)).stream())
                    .flatMap(List::stream)
                    .toList();
            if (!points.isEmpty() || words.isEmpty()) {
                statements.add(points);
            }
        }
        return statements;
    }

    private List<List<String>> successorsOfNext(Item item, List<String> words) {
        Primitives walk = primitives.get(item.primitiveKind());
        Mesh old = walk.mesh();
        Mesh now = revision.now(old);
        Map<List<Integer>, String> spelled = new HashMap<>();
        words.forEach(word -> spelled.putIfAbsent(indices(word), word));
        List<List<String>> statements = new ArrayList<>();
        for (Successors.Successor successor : successors
                .computeIfAbsent(old, unused -> new Successors(old, now))
                .of(walk.next++)) {
            List<String> corners = new ArrayList<>();
            for (int vertex : successor.vertices()) {
                List<Integer> wanted = arrays.stream()
                        .map(array -> array.index(Objects.requireNonNull(now), vertex))
                        .toList();
                boolean unmoved = corners.size() < words.size()
                        && indices(words.get(corners.size())).equals(wanted);
                corners.add(
                        unmoved
                                ? words.get(corners.size())
                                : Objects.requireNonNullElseGet(
                                        spelled.get(wanted),
                                        () -> corner(wanted, words.get(0).startsWith("-"))));
            }
            statements.add(corners);
        }
        return statements;
    }

    /** What a corner would mean at this place in the saved file. */
    private List<Integer> indices(String corner) {
        String[] parts = corner.split("/", -1);
        List<Integer> indices = new ArrayList<>();
        for (int slot = 0; slot < arrays.size(); slot++) {
            String part = slot < parts.length ? parts[slot] : "";
            double value = NumberScanner.parse(part);
            long index = value < 0
                    ? arrays.get(slot).written() + (long) value
                    : (long) Math.min(value, Integer.MAX_VALUE) - 1;
            indices.add(part.isEmpty() ? Attribute.ABSENT : index < 0 ? Corners.BROKEN : (int) index);
        }
        return indices;
    }

    private String corner(List<Integer> indices, boolean fromEnd) {
        StringBuilder corner = new StringBuilder();
        for (int slot = 0; slot < indices.size(); slot++) {
            int index = indices.get(slot);
            int before = arrays.get(slot).written();
            corner.append(
                            index == Attribute.ABSENT
                                    ? ""
                                    : index < 0
                                            ? "0"
                                            : Long.toString(fromEnd && index < before ? index - before : index + 1L))
                    .append('/');
        }
        while (corner.length() > 1 && corner.charAt(corner.length() - 1) == '/') {
            corner.setLength(corner.length() - 1);
        }
        return corner.toString();
    }
}
