package scenelens.format.usd.layer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.util.Words;
import scenelens.work.Unreported;

/** Reads the structure of a {@code .usdc}: its tables and specs, and every value but arrays and time samples. */
final class CrateParser {
    static final String MAGIC = "PXR-USDC";
    private static final int NEWEST_MINOR = 14;
    private static final int SECTION_NAME_BYTES = 16;

    private static final int ATTRIBUTE = 1;
    private static final int PRIM = 6;
    private static final int RELATIONSHIP = 8;
    private static final int VARIANT = 10;

    private static final String PRIMS = "primChildren";
    private static final String PROPERTIES = "properties";
    private static final String VARIANT_SETS = "variantSetChildren";
    private static final String VARIANTS = "variantChildren";
    private static final Set<String> MEMBER_LISTS =
            Set.of(PRIMS, PROPERTIES, VARIANT_SETS, VARIANTS, "targetChildren", "connectionChildren");

    /** A set of fields, which specs may share, with the lists of members apart. */
    private record FieldSet(Map<String, Value> fields, Map<String, List<String>> members) {
        static final FieldSet EMPTY = new FieldSet(Map.of(), Map.of());

        List<String> members(String list) {
            return members.getOrDefault(list, List.of());
        }
    }

    private record Entry(UsdPath path, int kind, FieldSet fields) {}

    private final UsdFile file;
    private final ReadContext context;
    private final ByteCursor in;
    private final CrateFile crate;
    private final CrateTables tables;
    private final CrateValues values;
    private final Map<String, Long> sections = new HashMap<>();
    private final Map<UsdPath, Entry> entries = new HashMap<>();
    private int[] fieldNames = {};
    private long[] fieldReps = {};
    private int[] fieldSets = {};

    private CrateParser(UsdFile file, Stored stored, ByteCursor in, ReadContext context) throws IOException {
        this.file = file;
        this.context = context;
        this.in = in;
        in.skip(MAGIC.length());
        crate = new CrateFile(stored, in.readByte() << 16 | in.readByte() << 8 | in.readByte(), context.limits());
        tables = new CrateTables(crate);
        values = new CrateValues(crate, tables);
    }

    static Layer parse(UsdFile file, Stored stored, ReadContext context) throws IOException {
        try (ByteSource source = stored.open()) {
            return new CrateParser(file, stored, CrateFile.cursor(source, new Unreported(context.progress())), context)
                    .layer();
        }
    }

    private Layer layer() throws IOException {
        String version = (crate.version() >> 16) + "." + (crate.version() >> 8 & 0xFF) + "." + (crate.version() & 0xFF);
        if (crate.since(NEWEST_MINOR + 1)) {
            report(
                    FileRules.NEWER_VERSION,
                    file.name() + " is a crate of version " + version + ", and is read like 0." + NEWEST_MINOR + ".");
        }
        seek(in.seek(16).readLong());
        for (int left = in.fitting(in.readLong(), "sections", SECTION_NAME_BYTES + 2 * Long.BYTES); left > 0; left--) {
            // The first writers left stray bytes after a name's end.
            String padded = new String(in.readBytes(SECTION_NAME_BYTES), StandardCharsets.ISO_8859_1);
            sections.put(padded.split("\0", 2)[0], in.readLong());
            in.skip(Long.BYTES);
        }
        tables.readTokens(section("TOKENS"));
        tables.readStrings(section("STRINGS"));
        tables.readPaths(section("PATHS"));
        readFields();
        section("FIELDSETS");
        fieldSets = columns(1, false)[0];
        readSpecs();
        Entry root = entries.remove(UsdPath.ROOT);
        return new Layer(
                file,
                Layer.Form.CRATE,
                version,
                spec(root != null ? root : new Entry(UsdPath.ROOT, 0, FieldSet.EMPTY), Spec.Kind.ROOT));
    }

    private ByteCursor section(String name) throws IOException {
        Long start = sections.get(name);
        if (start == null) {
            throw in.damaged("the crate has no " + name + " section");
        }
        return seek(start);
    }

    private ByteCursor seek(long offset) throws IOException {
        if (offset < 0 || offset > in.size()) {
            throw in.seek(in.size()).damaged("the file ends early");
        }
        return in.seek(offset);
    }

    private void readFields() throws IOException {
        long count = section("FIELDS").readLong();
        if (crate.since(4)) {
            fieldNames = Packing.ints(in, Packing.count(in, count, context.limits()));
            LongBuffer reps = Packing.block(in, count * Long.BYTES).asLongBuffer();
            fieldReps = new long[fieldNames.length];
            reps.get(fieldReps);
            return;
        }
        fieldNames = new int[in.fitting(count, "fields", 2 * Long.BYTES)];
        fieldReps = new long[fieldNames.length];
        for (int i = 0; i < count; i++) {
            fieldNames[i] = (int) (in.readLong() >> 32);
            fieldReps[i] = in.readLong();
        }
    }

    /** A table of integers, stored by column since 0.4 and by row before. */
    private int[][] columns(int width, boolean padded) throws IOException {
        long count = in.readLong();
        int[][] columns = new int[width][];
        for (int c = 0; c < width; c++) {
            columns[c] = crate.since(4)
                    ? Packing.ints(in, Packing.count(in, count, context.limits()))
                    : new int[in.fitting(count, "entries", width * Integer.BYTES)];
        }
        for (int row = 0; !crate.since(4) && row < count; row++) {
            in.skip(padded ? Integer.BYTES : 0);
            for (int[] column : columns) {
                column[row] = in.readInt();
            }
        }
        return columns;
    }

    private void readSpecs() throws IOException {
        section("SPECS");
        int[][] specs = columns(3, !crate.since(1));
        @Nullable FieldSet[] sets = new FieldSet[fieldSets.length];
        for (int i = 0; i < specs[0].length; i++) {
            UsdPath path = tables.path(specs[0][i]);
            int start = CrateTables.within(specs[1][i], fieldSets.length, "field set");
            if (path == null || (start > 0 && fieldSets[start - 1] != -1)) {
                throw in.damaged("a spec has no path, or no fields of its own");
            }
            FieldSet set = sets[start];
            if (set == null) {
                set = fieldSet(start, path);
                sets[start] = set;
            }
            entries.put(path, new Entry(path, specs[2][i], set));
        }
    }

    private FieldSet fieldSet(int start, UsdPath owner) throws IOException {
        Map<String, Value> fields = new LinkedHashMap<>(8);
        Map<String, List<String>> members = Map.of();
        for (int at = start; at < fieldSets.length && fieldSets[at] != -1; at++) {
            int field = CrateTables.within(fieldSets[at], fieldNames.length, "field");
            String name = tables.token(fieldNames[field]);
            try {
                Value value = values.read(in, fieldReps[field]);
                if (!MEMBER_LISTS.contains(name)) {
                    fields.put(name, value);
                } else if (value instanceof Value.Texts names) {
                    members = new HashMap<>(members);
                    members.put(name, names.texts());
                }
            } catch (FileException | UncheckedIOException e) {
                report(
                        FileRules.DAMAGED,
                        "In " + file.name() + ", " + Words.quoted(name) + " of " + owner + " cannot be read: "
                                + FileException.explain(e) + ".");
            }
        }
        return new FieldSet(fields, members);
    }

    private Spec spec(Entry entry, Spec.Kind kind) {
        UsdPath path = entry.path;
        Spec spec = new Spec(path, kind, 0);
        spec.share(entry.fields.fields);
        if (kind == Spec.Kind.ATTRIBUTE || kind == Spec.Kind.RELATIONSHIP) {
            return spec;
        }
        entry.fields.members(PROPERTIES).forEach(name -> add(spec, path.property(name)));
        entry.fields.members(PRIMS).forEach(name -> add(spec, path.child(name)));
        for (String set : entry.fields.members(VARIANT_SETS)) {
            Entry variants = entries.remove(path.variant(set, ""));
            spec.variantSet(set);
            if (variants != null) {
                variants.fields.members(VARIANTS).forEach(name -> add(spec, path.variant(set, name)));
            }
        }
        return spec;
    }

    private void add(Spec owner, UsdPath path) {
        Entry entry = entries.remove(path);
        int kind = entry == null ? 0 : entry.kind;
        Spec.Kind member =
                switch (path.kind()) {
                    case PRIM -> kind == PRIM ? Spec.Kind.PRIM : null;
                    case VARIANT -> kind == VARIANT ? Spec.Kind.VARIANT : null;
                    default ->
                        kind == ATTRIBUTE ? Spec.Kind.ATTRIBUTE : kind == RELATIONSHIP ? Spec.Kind.RELATIONSHIP : null;
                };
        if (entry == null || member == null) {
            report(FileRules.DAMAGED, file.name() + " lists " + path + ", but does not hold it.");
        } else {
            owner.add(spec(entry, member));
        }
    }

    private void report(Rule rule, String message) {
        context.findings().add(file.toString(), Finding.of(rule, 1, message).at(Location.atOffset(file.path(), 0)));
    }
}
