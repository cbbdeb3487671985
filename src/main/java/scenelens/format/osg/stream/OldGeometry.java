package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.format.io.FindingLog;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.object.Value;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;

/** Reads a Geometry's keywords in a {@code .osg} into the fields that it has in a stream before version 112. */
final class OldGeometry {
    private static final Pattern KEYWORD = Pattern.compile(
            "(Vertex|Normal|Color|SecondaryColor|FogCoord|TexCoord|VertexAttrib)(Array|Indices|Binding)");
    private static final int LAST_UNIT = 255;

    private final TextInput in;
    private final Tokens tokens;
    private final Schema schema;
    private final Map<String, OsgObject> identities;
    private final Sets sets;

    OldGeometry(TextInput in, Schema schema, Map<String, OsgObject> identities, FindingLog findings) {
        this.in = in;
        this.tokens = in.tokens();
        this.schema = schema;
        this.identities = identities;
        this.sets = new Sets(in, findings);
    }

    /** Reads the number of a texture unit or of an attribute's slot. */
    static int unit(TextInput in) throws IOException {
        int unit = in.integer();
        if (unit < 0 || unit > LAST_UNIT) {
            throw in.malformed("there is no unit " + unit);
        }
        return unit;
    }

    /** Reads what follows a keyword, and tells whether it is one of a Geometry. */
    boolean field(OsgObject geometry, String word) throws IOException {
        if (word.equals("PrimitiveSets") || word.equals("Primitives")) {
            primitiveSets(geometry);
            return true;
        }
        Matcher keyword = KEYWORD.matcher(word);
        if (!keyword.matches()) {
            return false;
        }
        Value data = geometry.edit(keyword.group(1) + "Data");
        if (keyword.group(1).equals("TexCoord") || keyword.group(1).equals("VertexAttrib")) {
            data = data.row(unit(in));
        }
        switch (keyword.group(2)) {
            case "Array" -> data.items().add(0, array());
            case "Indices" -> data.add(array());
            default -> data.add("BIND_" + in.word());
        }
        return true;
    }

    private OsgObject array() throws IOException {
        long line = in.place();
        if (tokens.take("Use")) {
            String id = in.string();
            OsgObject used = identities.get(id);
            if (used == null || !used.is("Array")) {
                throw in.malformed("no array before this has the UniqueID " + Words.quoted(id));
            }
            return used;
        }
        String id = tokens.take("UniqueID") ? in.string() : null;
        String name = tokens.atDigits() || tokens.peek() == '{' ? "Vec3Array" : in.word();
        ArrayType type = ArrayType.named(name);
        if (type == null) {
            throw in.malformed(Words.quoted(name) + " is no type of array");
        }
        OsgObject array = new OsgObject(schema.get(type.name()), line).put("vector", Value.of(in.array(type, true)));
        if (id != null) {
            identities.put(id, array);
        }
        return array;
    }

    private void primitiveSets(OsgObject geometry) throws IOException {
        SetList list = geometry.get("PrimitiveSetList").first(SetList.class);
        if (list == null) {
            list = new SetList();
            geometry.put("PrimitiveSetList", Value.of(list));
        }
        long from = in.nextValue();
        in.count();
        in.placed(from, list);
        long mark = in.enter();
        while (!in.isSpent(mark)) {
            long line = in.place();
            String type = in.word();
            try {
                list.add(set(type, list), line);
            } catch (Malformed fault) {
                in.recover(fault, type, mark);
                list.add(Sets.NOTHING, line);
                while (!in.isSpent(mark) && tokens.peek() != 'D') {
                    tokens.next();
                }
            }
        }
        in.leave(mark);
    }

    private PrimitiveSet set(String type, SetList list) throws IOException {
        ArrayType listType = Sets.listType(type);
        if (listType == null && !type.equals(Sets.RANGE)) {
            throw in.malformed(Words.quoted(type) + " is no kind of primitive set");
        }
        Places.Span name = new Places.Span(in.offset() - type.length(), in.offset());
        long from = in.nextValue();
        int mode = sets.mode();
        int first = listType == null || type.equals(Sets.RUNS) ? in.integer() : 0;
        int count = in.integer();
        long to = in.offset();
        int instances = in.count();
        to = instances < 0 ? to : in.offset();
        OsgArray values = listType == null ? null : in.elements(listType, count);
        to = values == null ? to : in.offset();
        Places places = in.places();
        if (places != null) {
            places.sets(list)
                    .add(new Places.StoredSet(
                            new Places.Span(name.from(), to),
                            name,
                            new Places.Span(from, to),
                            Math.max(0, instances),
                            false));
        }
        return sets.make(mode, instances, first, count, values);
    }
}
