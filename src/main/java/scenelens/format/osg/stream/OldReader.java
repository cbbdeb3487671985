package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.format.osg.object.Field;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.Nesting;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;
import scenelens.util.Words;

/** Reads the objects of a {@code .osg}, whose fields come in any order and whose parts stand inline. */
public final class OldReader {
    private final TextInput in;
    private final Tokens tokens;
    private final ReadContext context;
    private final Schema schema = new Schema(Schema.CURRENT);
    private final Map<String, OsgObject> identities = new HashMap<>();
    private final ValueReader values;
    private final OldGeometry geometry;
    private final OldState state;
    private final Nesting nesting;

    public OldReader(TextInput in, ReadContext context) {
        this.in = in;
        this.tokens = in.tokens();
        this.context = context;
        this.values = new ValueReader(in, context.limits());
        this.geometry = new OldGeometry(in, schema, identities, context.findings());
        this.state = new OldState(in, schema);
        this.nesting = new Nesting(context.limits());
    }

    /** Adds the top-level objects to {@code into}. */
    public void read(Value into) throws IOException {
        while (tokens.peek() != TextScanner.END) {
            long line = in.place();
            String word = tokens.next();
            if (word.equals("Use")) {
                use(into::add);
            } else if (startsObject(word)) {
                object(word, line, into::add);
            } else if (word.equals("}")) {
                in.malformed("a closing brace has no opening one").report(context.findings(), "It is passed over.");
            }
        }
    }

    private boolean startsObject(String word) throws IOException {
        return !word.isEmpty()
                && tokens.peek() == '{'
                && (Character.isUpperCase(word.charAt(0)) || word.contains("::"));
    }

    private void use(Consumer<OsgObject> owner) throws IOException {
        String id = in.string();
        OsgObject used = identities.get(id);
        if (used == null) {
            in.malformed("nothing before this has the UniqueID " + Words.quoted(id))
                    .report(context.findings(), "It is left out.");
        } else {
            owner.accept(used);
        }
    }

    private void object(String className, long line, Consumer<OsgObject> owner) throws IOException {
        OsgObject object = new OsgObject(schema.get(className), line);
        owner.accept(object);
        long mark = in.enter();
        nesting.enter();
        try {
            while (!in.isSpent(mark)) {
                statement(object, mark);
            }
        } finally {
            nesting.leave();
        }
        object.close(in.place());
        in.leave(mark);
    }

    private void statement(OsgObject object, long mark) throws IOException {
        long line = in.place();
        boolean own = tokens.depth() == mark;
        String word = tokens.next();
        try {
            if (word.equals("Use")) {
                use(own ? part -> attach(object, part) : part -> {});
            } else if (own && word.equals("textureUnit") && object.is("StateSet")) {
                textureUnit(object);
            } else if (own && !word.isEmpty() && field(object, word)) {
                return;
            } else if (startsObject(word)) {
                object(word, line, own ? part -> attach(object, part) : part -> {});
            } else if (own && object.is("Node") && object.type().whole()) {
                in.pass(word, line);
            }
        } catch (Malformed fault) {
            in.recover(fault, word, mark);
        }
    }

    private void textureUnit(OsgObject stateSet) throws IOException {
        int unit = OldGeometry.unit(in);
        long mark = in.enter();
        while (!in.isSpent(mark)) {
            long line = in.place();
            String word = tokens.next();
            if (word.equals("Use")) {
                use(part -> States.addAttribute(stateSet, unit, part, States.ON));
            } else if (startsObject(word)) {
                object(word, line, part -> States.addAttribute(stateSet, unit, part, States.ON));
            } else {
                state.mode(stateSet, unit, word);
            }
        }
        in.leave(mark);
    }

    private static void attach(OsgObject owner, OsgObject part) {
        String name = part.type().shortName();
        if (part.is("StateSet")
                || part.is("EllipsoidModel")
                || (part.is("Light") && owner.is("LightSource"))
                || name.matches("\\w*Callbacks?|UserData|\\w*Matrix")) {
            owner.put(name.replace("Callbacks", "Callback"), Value.of(part));
        } else if (owner.is("StateSet")) {
            States.addAttribute(owner, States.isOfTexture(part) ? 0 : States.NO_UNIT, part, States.ON);
        } else if (holdsNodes(owner, part)) {
            owner.edit(owner.is("Geode") ? "Drawables" : "Children").addRow().add(part);
        }
    }

    /** In a class that is not known whole, an unknown block is a field unless a count of children came before it. */
    private static boolean holdsNodes(OsgObject owner, OsgObject part) {
        boolean parent = owner.type().field("Children") != null || owner.is("Geode");
        return (parent && owner.type().whole())
                || ((parent || owner.is("Unknown")) && (part.is("Node") || owner.has("Children")));
    }

    /** Reads what follows a keyword, and tells whether the class has such a keyword. */
    private boolean field(OsgObject object, String word) throws IOException {
        if (word.equals("UniqueID")) {
            identities.put(in.string(), object);
            return true;
        } else if (ofNode(object, word)
                || (object.is("Geometry") && geometry.field(object, word))
                || state.field(object, word)) {
            return true;
        }
        List<Field> fields =
                word.equals(Field.FOLLOWS) ? List.of() : object.type().after(word);
        for (Field field : fields) {
            Value value = new Value();
            values.read(field.layout(), value);
            object.put(field.name(), value);
        }
        return !fields.isEmpty();
    }

    /** The keywords of nodes whose values differ in layout from the newer forms'. */
    private boolean ofNode(OsgObject node, String word) throws IOException {
        boolean centred = node.type().field("UserCenter") != null;
        if (word.equals("num_children") || word.equals("num_drawables")) {
            node.edit("Children");
        } else if (word.equals("description")) {
            strings(node.edit("Descriptions"));
        } else if (word.equals("Matrix") && node.is("Transform")) {
            double[] numbers = numbers();
            if (numbers.length != 16) {
                throw in.malformed("a matrix does not have 16 numbers");
            }
            node.put(word, Value.of(numbers));
        } else if (centred && word.equals("Center")) {
            double radius = node.get("UserCenter").numbers(0, 0, 0, -1)[3];
            node.put("UserCenter", Value.of(in.real(true), in.real(true), in.real(true), radius));
            node.put("CenterMode", Value.of("USER_DEFINED_CENTER"));
        } else if (centred && word.equals("Radius") && node.has("UserCenter")) {
            node.put("UserCenter", Value.of(node.get("UserCenter").numbers(0, 0, 0), in.real(true)));
        } else if (centred && word.equals("Ranges")) {
            double[] borders = numbers();
            node.put(
                    "RangeList",
                    Value.list(IntStream.range(1, borders.length)
                            .mapToObj(i -> Value.of(borders[i - 1], borders[i]))
                            .toList()));
        } else if (centred && word.equals("FileNameList")) {
            in.count();
            strings(node.edit(Nodes.fileField(node)));
        } else if (centred && word.equals("DatabasePath")) {
            node.put(word, Value.of(in.string()));
        } else if (node.is("osgSim::MultiSwitch") && word.equals("ValueList")) {
            node.edit("Values")
                    .addRow()
                    .add(Value.of(Arrays.stream(numbers()).mapToObj(Value::of).toArray()));
        } else if (node.is("Switch") && word.equals("value")) {
            node.put(Nodes.ONLY_CHILD, Value.of(in.word()));
        } else {
            return false;
        }
        return true;
    }

    /** One string, or a block of them. */
    private void strings(Value list) throws IOException {
        if (tokens.peek() != '{') {
            list.addRow().add(in.string());
            return;
        }
        long mark = in.enter();
        while (!in.isSpent(mark)) {
            list.addRow().add(in.string());
        }
        in.leave(mark);
    }

    /** The numbers of a block. The oldest files have Object's fields before them. */
    private double[] numbers() throws IOException {
        in.count();
        DoubleStream.Builder numbers = DoubleStream.builder();
        long mark = in.enter();
        while (!in.isSpent(mark)) {
            if (tokens.take("DataVariance") || tokens.take("UniqueID")) {
                tokens.next();
            } else {
                numbers.add(in.real(true));
            }
        }
        in.leave(mark);
        return numbers.build().toArray();
    }
}
