package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Field;
import scenelens.format.osg.object.Layout;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.Nesting;
import scenelens.format.osg.object.OsgClass;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.object.Value;
import scenelens.scene.finding.Finding;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Reads the objects of a {@code .osgt} or {@code .osgb}, after the header. */
public final class StreamReader {
    /** What a text shows of a class that the schema lacks: enough to go on below it. */
    private static final Set<String> OF_ANY_NODE = Set.of("StateSet", "Children", "Drawables");

    private final Input in;
    private final Schema schema;
    private final ReadContext context;
    private final ValueReader values;
    private final StreamSets sets;
    private final Nesting nesting;
    private final Identities identities = new Identities();
    private final Identities earlyArrays = new Identities();
    private @Nullable OsgClass current;

    public StreamReader(Input in, Schema schema, ReadContext context) {
        this.in = in;
        this.schema = schema;
        this.context = context;
        this.values = new ValueReader(in, context.limits(), this::part);
        this.sets = new StreamSets(this, in, schema, identities, context.findings());
        this.nesting = new Nesting(context.limits());
    }

    /** Adds the next object to {@code into}, unless it is NULL. */
    public void object(Value into) throws IOException {
        String name = in.word();
        if (!name.equals("NULL")) {
            object(name, into);
        }
    }

    private void object(String name, Value into) throws IOException {
        long start = in.place();
        long mark = in.enter();
        in.label("UniqueID");
        int id = in.integer();
        Object known = identities.get(id);
        if (known != null) {
            into.add(known);
        } else if (in instanceof BinaryInput && in.isSpent(mark)) {
            String message = "An object of the class " + Words.quoted(name)
                    + " is defined inside one that was skipped, and is left out.";
            context.findings()
                    .add(
                            message,
                            Finding.skipped(1, Noun.of(Words.quoted(name) + " object"), message)
                                    .at(in.location(start)));
        } else {
            OsgObject object = new OsgObject(schema.get(name), start);
            identities.put(id, object);
            into.add(object);
            fill(object, mark);
        }
        in.leave(mark);
    }

    private void fill(OsgObject object, long mark) throws IOException {
        nesting.enter();
        try {
            if (in instanceof TextInput text) {
                named(text, object, mark);
            } else {
                inOrder(object);
                if (!object.type().whole()) {
                    requireSkipping(object.type().name());
                }
            }
            object.close(in.place());
        } catch (Malformed fault) {
            if (in instanceof TextInput || !in.canSkip() || fault.isEnd() || in.place() > mark) {
                throw fault;
            }
            fault.report(
                    context.findings(),
                    "The rest of this " + Words.printable(object.type().shortName()) + " is skipped.");
        } finally {
            nesting.leave();
        }
    }

    /** Stops reading where what is left of an object cannot be skipped. */
    void requireSkipping(String className) throws Malformed {
        if (!in.canSkip()) {
            throw in.malformed("the class " + Words.quoted(className)
                    + " is unknown, and this file has no block sizes to skip it by");
        }
    }

    private void inOrder(OsgObject object) throws IOException {
        for (Field field : object.type().fields()) {
            if (!field.optional() || in.flag()) {
                field(object, field);
            }
        }
    }

    /** Reads fields in any order, and looks through the others for objects that may be used later. */
    private void named(TextInput text, OsgObject object, long mark) throws IOException {
        while (!text.isSpent(mark)) {
            boolean own = text.tokens().depth() == mark;
            String word = text.tokens().next();
            Field field = own ? fieldOf(object.type(), word) : null;
            try {
                if (field != null) {
                    field(object, field);
                } else if (word.contains("::") && text.tokens().peek() == '{' && !word.startsWith("osg::Draw")) {
                    object(word, new Value());
                } else if (own && object.type().whole()) {
                    text.pass(word, text.place());
                }
            } catch (Malformed fault) {
                text.recover(fault, word, mark);
            }
        }
    }

    private @Nullable Field fieldOf(OsgClass type, String word) {
        if (type.is("Unknown") && OF_ANY_NODE.contains(word)) {
            return schema.get(word.equals("Drawables") ? "Geode" : "Group").field(word);
        }
        // A drawable's bound is a box and a node's a sphere, under one name. Neither is needed.
        return word.equals("InitialBound") ? null : type.field(word);
    }

    private void field(OsgObject object, Field field) throws IOException {
        Value value = new Value();
        current = object.type();
        try {
            values.read(field.layout(), value);
        } finally {
            if (!value.items().isEmpty()) {
                object.put(field.name(), value);
            }
        }
    }

    private void part(Layout.Kind kind, Value into) throws IOException {
        switch (kind) {
            case OBJECT -> object(into);
            case IMAGE -> image(into);
            case ARRAY -> earlyArray(into);
            case VECTOR ->
                into.add(in.array(arrayType(Objects.requireNonNull(current).shortName()), false));
            default -> {
                SetList list = new SetList();
                into.add(list);
                sets.read(list);
            }
        }
    }

    private ArrayType arrayType(String name) throws Malformed {
        ArrayType type = ArrayType.named(name);
        if (type == null) {
            throw in.malformed(Words.quoted(name) + " is no type of array");
        }
        return type;
    }

    private void earlyArray(Value into) throws IOException {
        in.label("ArrayID");
        int id = in.integer();
        Object array = earlyArrays.get(id);
        if (array == null) {
            long start = in.place();
            ArrayType type = arrayType(in.constant(Constants.ARRAY));
            array = new OsgObject(schema.get(type.name()), start).put("vector", Value.of(in.array(type, true)));
            earlyArrays.put(id, array);
        }
        into.add(array);
    }

    /** An image has no block of its own, and Object's fields come last. */
    private void image(Value into) throws IOException {
        long start = in.place();
        if (schema.version() >= 95) {
            in.label("ClassName");
            in.word();
        }
        in.label("UniqueID");
        int id = in.integer();
        Object known = identities.get(id);
        if (known != null) {
            into.add(known);
            return;
        }
        OsgObject image = new OsgObject(schema.get("Object"), start);
        identities.put(id, image);
        into.add(image);
        StoredImage.read(in, image, context);
        if (in instanceof BinaryInput) {
            inOrder(image);
        }
    }
}
