package scenelens.format.usd.layer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.Limits;
import scenelens.util.Halves;
import scenelens.work.Lazy;

/** Turns a crate's 64-bit value representations into values. Safe on any thread; each has a cursor of its own. */
final class CrateValues {
    private static final long ARRAY = 1L << 63;
    private static final long INLINE = 1L << 62;
    private static final long COMPRESSED = 1L << 61;
    private static final long ARRAY_EDIT = 1L << 60;
    private static final long PAYLOAD_BITS = (1L << 48) - 1;
    private static final int MOST_NESTING = 100;

    private static final int STRING = 10;
    private static final int TOKEN = 11;
    private static final int ASSET = 12;
    private static final int DICTIONARY = 31;
    private static final int TOKEN_EDITS = 32;
    private static final int STRING_EDITS = 33;
    private static final int PATH_EDITS = 34;
    private static final int REFERENCE_EDITS = 35;
    private static final int INT_EDITS = 36;
    private static final int INT64_EDITS = 37;
    private static final int UINT_EDITS = 38;
    private static final int UINT64_EDITS = 39;
    private static final int PATHS = 40;
    private static final int TOKENS = 41;
    private static final int SPECIFIER = 42;
    private static final int PERMISSION = 43;
    private static final int VARIABILITY = 44;
    private static final int VARIANT_SELECTIONS = 45;
    private static final int TIME_SAMPLES = 46;
    private static final int PAYLOAD = 47;
    private static final int DOUBLES = 48;
    private static final int LAYER_OFFSETS = 49;
    private static final int STRINGS = 50;
    private static final int BLOCK = 51;
    private static final int NESTED = 52;
    private static final int UNREGISTERED = 53;
    private static final int PAYLOAD_EDITS = 55;
    private static final int PATH_EXPRESSION = 57;
    private static final int RELOCATES = 58;
    private static final int SPLINE = 59;
    private static final int ANIMATION_BLOCK = 60;

    /** In the order in which a list's edits are stored, each after the bit that announces it. */
    private static final List<Map.Entry<Integer, ListOp.Edit>> EDITS = List.of(
            Map.entry(2, ListOp.Edit.EXPLICIT),
            Map.entry(4, ListOp.Edit.ADD),
            Map.entry(32, ListOp.Edit.PREPEND),
            Map.entry(64, ListOp.Edit.APPEND),
            Map.entry(8, ListOp.Edit.DELETE),
            Map.entry(16, ListOp.Edit.REORDER));

    private static final @Nullable NumberType[] NUMBER_TYPES = new NumberType[256];

    static {
        for (NumberType type : NumberType.values()) {
            NUMBER_TYPES[type.crateNumber] = type;
        }
    }

    private final CrateFile crate;
    private final CrateTables tables;
    /** A crate stores equal values once. Sharing them here too lets meshes share their arrays. */
    private final Map<Long, Value> known = new ConcurrentHashMap<>();

    CrateValues(CrateFile crate, CrateTables tables) {
        this.crate = crate;
        this.tables = tables;
    }

    Value read(ByteCursor in, long rep) throws IOException {
        Value value = known.get(rep);
        if (value == null) {
            value = new Reading(in).value(rep, 0);
            known.put(rep, value);
        }
        return value;
    }

    /** The reading of one value. Its parts may be shared, so they are counted, or a small file could mean billions. */
    private final class Reading {
        private final ByteCursor in;
        private long parts;

        Reading(ByteCursor in) {
            this.in = in;
        }

        Value value(long rep, int depth) throws IOException {
            Limits.check("the nesting of dictionaries", depth, MOST_NESTING);
            int type = (int) (rep >> 48) & 0xFF;
            long payload = rep & PAYLOAD_BITS;
            boolean inline = (rep & INLINE) != 0;
            NumberType numeric = NUMBER_TYPES[type];
            if ((rep & ARRAY_EDIT) != 0) {
                return Value.Unread.ARRAY_EDIT;
            } else if ((rep & ARRAY) != 0) {
                return numeric == null
                        ? texts(type, payload)
                        : payload == 0
                                ? NumberArray.of(numeric, new int[0])
                                : new NumberArray(
                                        numeric, new CrateArray(crate, numeric, payload, (rep & COMPRESSED) != 0));
            } else if (inline) {
                return numeric == null ? inline(type, (int) payload) : inline(numeric, (int) payload);
            }
            in.seek(payload);
            if (numeric == null) {
                return stored(type, depth);
            }
            NumberArray.Data data = CrateArray.plain(in, numeric.scalar(), numeric.width());
            double[] values = new double[numeric.width()];
            for (int i = 0; i < values.length; i++) {
                values[i] = NumberArray.component(data, i);
            }
            return new Value.Numbers(numeric, values);
        }

        private Value inline(NumberType type, int bits) {
            double[] values = new double[type.width()];
            if (type == NumberType.HALF || type == NumberType.HALF2) {
                Arrays.setAll(values, i -> Halves.toFloat(bits >> 16 * i));
            } else if (type.width() > 1) {
                for (int i = 0; i < type.side(); i++) {
                    values[type.isMatrix() ? i * (type.side() + 1) : i] = (byte) (bits >> 8 * i);
                }
            } else if (type.isReal()) {
                values[0] = Float.intBitsToFloat(bits);
            } else {
                values[0] = (double)
                        (type == NumberType.INT || type == NumberType.INT64 ? bits : Integer.toUnsignedLong(bits));
            }
            return new Value.Numbers(type, values);
        }

        private Value inline(int type, int bits) throws IOException {
            return switch (type) {
                case STRING -> new Value.Text(Value.TextType.STRING, tables.string(bits));
                case TOKEN -> token(tables.token(bits));
                case ASSET -> new Value.Text(Value.TextType.ASSET, tables.token(bits));
                case DICTIONARY -> new Value.Dictionary(Map.of());
                case SPECIFIER -> token(bits == 0 ? "def" : bits == 2 ? "class" : "over");
                case PERMISSION -> token(bits == 0 ? "public" : "private");
                case VARIABILITY -> token(bits == 0 ? "varying" : "uniform");
                case BLOCK -> new Value.Blocked();
                case ANIMATION_BLOCK -> Value.Unread.ANIMATION_BLOCK;
                default -> unknown(type);
            };
        }

        private Value stored(int type, int depth) throws IOException {
            return switch (type) {
                case PATH_EXPRESSION -> new Value.Text(Value.TextType.STRING, string());
                case DICTIONARY -> dictionary(depth);
                case TOKEN_EDITS -> new Value.Names(edits(this::token));
                case STRING_EDITS -> new Value.Names(edits(this::string));
                case PATH_EDITS -> new Value.Paths(edits(this::path));
                case REFERENCE_EDITS -> new Value.Links(edits(() -> reference(depth)));
                case PAYLOAD_EDITS -> new Value.Links(edits(() -> link(true)));
                case INT_EDITS -> new Value.Integers(edits(() -> (long) in.readInt()));
                case UINT_EDITS -> new Value.Integers(edits(in::readUnsignedInt));
                case INT64_EDITS, UINT64_EDITS -> new Value.Integers(edits(in::readLong));
                case PATHS -> new Value.Paths(ListOp.<UsdPath>none().with(ListOp.Edit.EXPLICIT, list(this::path)));
                case TOKENS -> new Value.Texts(Value.TextType.TOKEN, list(this::token));
                case STRINGS -> new Value.Texts(Value.TextType.STRING, list(this::string));
                case VARIANT_SELECTIONS -> entries(() -> new Value.Text(Value.TextType.STRING, string()));
                case TIME_SAMPLES -> depth == 0 ? samples() : unknown(type);
                case PAYLOAD -> onlyPayload(link(crate.since(8)));
                case DOUBLES -> NumberArray.of(NumberType.DOUBLE, in.readDoubles(count(in.readLong())));
                case LAYER_OFFSETS -> new Value.Offsets(list(this::offset));
                case NESTED, UNREGISTERED -> nested(depth);
                case RELOCATES ->
                    new Value.Relocates(list(() -> new Value.Relocation(path(), tables.path(in.readInt()))));
                case SPLINE -> Value.Unread.SPLINE;
                default -> unknown(type);
            };
        }

        private Value texts(int type, long offset) throws IOException {
            if (type != STRING && type != TOKEN && type != ASSET && type != PATH_EXPRESSION) {
                return unknown(type);
            }
            return new Value.Texts(
                    type == TOKEN ? Value.TextType.TOKEN : type == ASSET ? Value.TextType.ASSET : Value.TextType.STRING,
                    list(offset == 0 ? 0 : crate.arrayCount(in, offset), type == TOKEN ? this::token : this::string));
        }

        private Value samples() throws IOException {
            long timesRep = jump().readLong();
            long[] reps = new long[in.fitting(jump().readLong(), "time samples", Long.BYTES)];
            for (int i = 0; i < reps.length; i++) {
                reps[i] = in.readLong();
            }
            Value stated = known.get(timesRep);
            if (stated == null) {
                stated = value(timesRep, 1);
                known.put(timesRep, stated);
            }
            double[] times = stated instanceof NumberArray array ? array.doubles() : new double[0];
            for (int i = 0; i < reps.length; i++) {
                if (times.length != reps.length || !Double.isFinite(times[i]) || (i > 0 && times[i] < times[i - 1])) {
                    throw in.damaged("the times of an attribute's samples are damaged");
                }
            }
            return lazily(reps.length == 0 ? new double[0] : times, reps);
        }

        private ByteCursor jump() throws IOException {
            long target = in.position() + in.readLong();
            if (target < 0 || target > in.size()) {
                throw in.damaged("a value lies outside the file");
            }
            return in.seek(target);
        }

        private Value nested(int depth) throws IOException {
            long rep = jump().readLong();
            long next = in.position();
            Value value = value(rep, depth + 1);
            in.seek(next);
            return value;
        }

        private Value dictionary(int depth) throws IOException {
            return entries(() -> nested(depth));
        }

        private Value entries(IOSupplier<Value> value) throws IOException {
            Map<String, Value> entries = new LinkedHashMap<>();
            for (int left = count(in.readLong()); left > 0; left--) {
                entries.put(string(), value.get());
            }
            return new Value.Dictionary(entries);
        }

        private <T> ListOp<T> edits(IOSupplier<T> item) throws IOException {
            int bits = in.readByte();
            ListOp<T> edits = (bits & 1) != 0 ? ListOp.<T>none().with(ListOp.Edit.EXPLICIT, List.of()) : ListOp.none();
            for (Map.Entry<Integer, ListOp.Edit> edit : EDITS) {
                if ((bits & edit.getKey()) != 0) {
                    edits = edits.with(edit.getValue(), list(item));
                }
            }
            return edits;
        }

        private <T> List<T> list(IOSupplier<T> item) throws IOException {
            return list(in.readLong(), item);
        }

        private <T> List<T> list(long stated, IOSupplier<T> item) throws IOException {
            int count = count(stated);
            List<T> items = new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                items.add(item.get());
            }
            return items;
        }

        private int count(long stated) throws IOException {
            int count = in.fitting(stated, "entries", Integer.BYTES);
            parts += count;
            Limits.check("the number of entries in one value", parts, in.size());
            return count;
        }

        private Link reference(int depth) throws IOException {
            Link link = link(true);
            dictionary(depth);
            return link;
        }

        private Link link(boolean withOffset) throws IOException {
            return new Link(string(), tables.path(in.readInt()), withOffset ? offset() : LayerOffset.IDENTITY);
        }

        private LayerOffset offset() throws IOException {
            return new LayerOffset(
                    in.next(Double.BYTES).getDouble(), in.next(Double.BYTES).getDouble());
        }

        private String token() throws IOException {
            return tables.token(in.readInt());
        }

        private String string() throws IOException {
            return tables.string(in.readInt());
        }

        private UsdPath path() throws IOException {
            UsdPath path = tables.path(in.readInt());
            if (path == null) {
                throw in.damaged("a path is empty");
            }
            return path;
        }

        private static Value token(String text) {
            return new Value.Text(Value.TextType.TOKEN, text);
        }
    }

    /** All of an attribute's samples are read when the first is wanted; for arrays that reads nothing yet. */
    private TimeSamples lazily(double[] times, long[] reps) {
        Lazy<Value[]> values = new Lazy<>();
        return new TimeSamples(times, sample -> values.get(() -> Uncheck.get(() -> crate.read(in -> {
            Value[] all = new Value[reps.length];
            for (int i = 0; i < all.length; i++) {
                all[i] = (reps[i] & ARRAY) != 0 ? read(in, reps[i]) : new Reading(in).value(reps[i], 1);
            }
            return all;
        })))[sample]);
    }

    /** Before 0.8 a prim has one payload, and an empty one means none. */
    private static Value onlyPayload(Link link) {
        return new Value.Links(ListOp.<Link>none()
                .with(ListOp.Edit.EXPLICIT, link.asset().isEmpty() && link.prim() == null ? List.of() : List.of(link)));
    }

    private static Value unknown(int type) {
        return new Value.Unread("a value of the crate type " + type);
    }
}
