package scenelens.format.osg.object;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An object of a file, with its fields under the names that the newer forms give them. Equal only to itself. */
public final class OsgObject {
    private static final Value ABSENT = new Value();

    private final OsgClass type;
    private final long start;
    private final Map<String, Value> fields = new HashMap<>(4);
    private long end = Long.MAX_VALUE;

    /** {@code start} is a line of a text, or an offset in a binary file. */
    public OsgObject(OsgClass type, long start) {
        this.type = type;
        this.start = start;
    }

    public OsgClass type() {
        return type;
    }

    public boolean is(String className) {
        return type.is(className);
    }

    public String name() {
        return get("Name").text();
    }

    public long start() {
        return start;
    }

    /** The last line, which lies beyond any other while the object is not closed. */
    public long end() {
        return end;
    }

    public void close(long last) {
        end = last;
    }

    public boolean has(String field) {
        return fields.containsKey(field);
    }

    /** The field's value, to look at only; empty if there is none. */
    public Value get(String field) {
        return fields.getOrDefault(field, ABSENT);
    }

    /** The field's value, to add to. */
    public Value edit(String field) {
        return fields.computeIfAbsent(field, unused -> new Value());
    }

    public OsgObject put(String field, Value value) {
        fields.put(field, value);
        return this;
    }

    /** The objects in a field that is a list. */
    public List<OsgObject> objects(String field) {
        return get(field).rows().stream()
                .map(Value::object)
                .filter(Objects::nonNull)
                .toList();
    }
}
