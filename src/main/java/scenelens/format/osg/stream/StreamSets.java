package scenelens.format.osg.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Scalar;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.object.Value;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Reads a geometry's primitive sets from a {@code .osgt} or {@code .osgb}, with no garbage for a plain one. */
final class StreamSets {
    private final StreamReader reader;
    private final Input in;
    private final Schema schema;
    private final Identities identities;
    private final Sets sets;

    // What the class of the last set is, which the next one nearly always shares.
    private String lastName = "";
    private @Nullable ArrayType listType;
    private boolean isSet;
    // Where the last set's parts lie, and what else a save needs to know of it.
    private long nameEnd;
    private long valuesFrom;
    private long valuesTo;
    private int instances;
    private boolean definesObjects;

    StreamSets(StreamReader reader, Input in, Schema schema, Identities identities, FindingLog findings) {
        this.reader = reader;
        this.in = in;
        this.schema = schema;
        this.identities = identities;
        this.sets = new Sets(in, findings);
    }

    void read(SetList into) throws IOException {
        long from = in.nextValue();
        int count = in instanceof TextInput text ? text.count() : ((BinaryInput) in).fitting(in.integer(), Long.BYTES);
        in.placed(from, into);
        if (in instanceof TextInput text) {
            text.rows(count, () -> add(into, text.place()));
        } else {
            for (int left = count; left > 0; left--) {
                add(into, 0);
            }
        }
    }

    private void add(SetList into, long line) throws IOException {
        long from = in.offset();
        valuesFrom = -1;
        instances = 0;
        definesObjects = false;
        into.add(set(), line);
        Places places = in.places();
        if (places != null) {
            places.sets(into)
                    .add(new Places.StoredSet(
                            new Places.Span(from, in.offset()),
                            new Places.Span(from, nameEnd),
                            valuesFrom < 0 ? null : new Places.Span(valuesFrom, valuesTo),
                            instances,
                            definesObjects));
        }
    }

    private PrimitiveSet set() throws IOException {
        if (schema.version() < Schema.ARRAY_OBJECTS) {
            return early();
        }
        String name = in.word();
        nameEnd = in.offset();
        if (name.equals("NULL")) {
            return Sets.NOTHING;
        }
        long mark = in.enter();
        in.label("UniqueID");
        int id = in.integer();
        PrimitiveSet set = identities.get(id) instanceof PrimitiveSet known ? known : null;
        if (set == null) {
            if (!name.equals(lastName)) {
                lastName = name;
                listType = Sets.listType(schema.get(name).shortName());
                isSet = listType != null || schema.get(name).is(Sets.RANGE);
            }
            if (!isSet || (in instanceof BinaryInput && in.isSpent(mark))) {
                reader.requireSkipping(name);
                sets.skipped(
                        Noun.of(Words.quoted(name) + " primitive set"),
                        "A primitive set of the class " + Words.quoted(name) + " is not drawn.");
                set = Sets.NOTHING;
            } else {
                set = in instanceof TextInput text ? named(text, mark, listType) : inOrder(listType);
            }
            identities.put(id, set);
        }
        in.leave(mark);
        return set;
    }

    private PrimitiveSet named(TextInput text, long mark, @Nullable ArrayType listType) throws IOException {
        int mode = 0;
        int first = 0;
        int count = 0;
        OsgArray list = null;
        Tokens tokens = text.tokens();
        while (!text.isSpent(mark)) {
            boolean own = tokens.depth() == mark;
            long from = text.offset();
            if (own && tokens.take("Mode")) {
                mode = sets.mode();
            } else if (own && tokens.take("First")) {
                first = text.integer();
            } else if (own && tokens.take("Count")) {
                count = text.integer();
            } else if (own && listType != null && tokens.take("vector")) {
                list = text.array(listType, false);
            } else {
                if (own && tokens.take("NumInstances")) {
                    instances = text.integer();
                } else {
                    definesObjects |= tokens.next().equals("{");
                }
                continue;
            }
            valuesFrom = valuesFrom < 0 ? from : valuesFrom;
            valuesTo = text.offset();
        }
        return sets.make(
                mode,
                instances,
                first,
                count,
                list == null && listType != null ? new OsgArray(listType, new int[0], 0, 0) : list);
    }

    private PrimitiveSet inOrder(@Nullable ArrayType listType) throws IOException {
        // Of Object's fields, the name and the data variance; then the user data and the buffer object.
        BinaryInput binary = (BinaryInput) in;
        binary.skip(binary.fitting(in.integer(), 1) + (long) Integer.BYTES);
        for (int slots = schema.version() < Schema.BUFFER_OBJECTS ? 1 : 2; slots > 0; slots--) {
            if (in.flag()) {
                Value inside = new Value();
                long from = in.offset();
                reader.object(inside);
                definesObjects |= inside.all(OsgObject.class).stream().anyMatch(object -> object.start() >= from);
            }
        }
        instances = in.integer();
        valuesFrom = in.offset();
        return rest(sets.mode(), listType, false);
    }

    /** Before version 112 a set is no object. */
    private PrimitiveSet early() throws IOException {
        String stored = in.constant(Constants.SET);
        ArrayType listType = Sets.listType(stored.equals(Sets.EARLY_RUNS) ? Sets.RUNS : stored);
        if (listType == null && !stored.equals(Sets.RANGE)) {
            throw in.malformed(Words.quoted(stored) + " is no kind of primitive set");
        }
        nameEnd = in.offset();
        valuesFrom = in.nextValue();
        int mode = sets.mode();
        instances = schema.version() >= Schema.INSTANCE_COUNTS ? in.integer() : 0;
        return rest(mode, listType, true);
    }

    private PrimitiveSet rest(int mode, @Nullable ArrayType listType, boolean block) throws IOException {
        int first = listType == null || listType.scalar() == Scalar.INT ? in.integer() : 0;
        PrimitiveSet set = listType == null
                ? sets.make(mode, instances, first, in.integer(), null)
                : sets.make(mode, instances, first, 0, in.array(listType, block));
        valuesTo = in.offset();
        return set;
    }
}
