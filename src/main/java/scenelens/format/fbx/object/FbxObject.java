package scenelens.format.fbx.object;

import java.util.ArrayList;
import java.util.List;
import scenelens.format.fbx.record.FbxRecord;

/** An entry of {@code Objects}, and what is connected to it. */
public final class FbxObject {
    /** Such as {@code Model} or {@code Deformer}. */
    private final String kind;

    private final String name;
    private final String subclass;
    private final FbxRecord record;
    private final Properties properties;
    private final List<Link> inputs = new ArrayList<>();
    private final List<Link> outputs = new ArrayList<>();

    /** The object at a connection's other end, and the property that it leads to; empty for the whole object. */
    public record Link(FbxObject other, String property) {}

    FbxObject(String kind, String name, String subclass, FbxRecord record, Properties properties) {
        this.kind = kind;
        this.name = name;
        this.subclass = subclass;
        this.record = record;
        this.properties = properties;
    }

    /** Without its class. */
    public String name() {
        return name;
    }

    /** Such as {@code LimbNode} or {@code Cluster}. */
    public String subclass() {
        return subclass;
    }

    public FbxRecord record() {
        return record;
    }

    public Properties properties() {
        return properties;
    }

    public boolean is(String wanted) {
        return kind.equals(wanted) || subclass.equals(wanted);
    }

    public void connect(FbxObject input, String property) {
        inputs.add(new Link(input, property));
        input.outputs.add(new Link(this, property));
    }

    /** In the order of the connections. */
    public List<Link> inputs() {
        return inputs;
    }

    public List<Link> outputs() {
        return outputs;
    }

    /** Those of a kind or subclass that are connected to the whole object, in order and with repeats. */
    public List<FbxObject> inputs(String wanted) {
        return whole(inputs, wanted);
    }

    public List<FbxObject> outputs(String wanted) {
        return whole(outputs, wanted);
    }

    private static List<FbxObject> whole(List<Link> links, String wanted) {
        List<FbxObject> found = new ArrayList<>();
        for (Link link : links) {
            if (link.property.isEmpty() && link.other.is(wanted)) {
                found.add(link.other);
            }
        }
        return found;
    }
}
