package scenelens.format.usd.layer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one layer says about one path. Unchanging once its layer is read. */
public final class Spec {
    public enum Kind {
        /** The layer's root, whose fields are the layer's metadata. */
        ROOT,
        PRIM,
        /** Holds what a prim holds. */
        VARIANT,
        ATTRIBUTE,
        RELATIONSHIP
    }

    public enum Specifier {
        DEF,
        OVER,
        CLASS
    }

    private final UsdPath path;
    private final Kind kind;
    private final int line;
    private Map<String, Value> fields = Map.of();
    private Map<String, Integer> fieldLines = Map.of();
    private Map<String, Spec> children = Map.of();
    private Map<String, Spec> properties = Map.of();
    private Map<String, Map<String, Spec>> variantSets = Map.of();

    Spec(UsdPath path, Kind kind, int line) {
        this.path = path;
        this.kind = kind;
        this.line = line;
    }

    public UsdPath path() {
        return path;
    }

    /** The prim's, property's or variant's name. */
    public String name() {
        return kind == Kind.VARIANT ? path.selection() : path.name();
    }

    public Kind kind() {
        return kind;
    }

    /** By the names in {@link Fields}. The lists of children are not among them. */
    public Map<String, Value> fields() {
        return fields;
    }

    public @Nullable Value field(String name) {
        return fields.get(name);
    }

    /** Child prims by name, in the layer's order, before any {@link Fields#PRIM_ORDER}. */
    public Map<String, Spec> children() {
        return children;
    }

    /** Attributes and relationships by name, in the layer's order. */
    public Map<String, Spec> properties() {
        return properties;
    }

    /** The variants that this spec defines, by the set's name and then their own. */
    public Map<String, Map<String, Spec>> variantSets() {
        return variantSets;
    }

    public Specifier specifier() {
        return switch (text(Fields.SPECIFIER)) {
            case "def" -> Specifier.DEF;
            case "class" -> Specifier.CLASS;
            default -> Specifier.OVER;
        };
    }

    /** "Mesh" or "point3f[]"; empty if none is stated. */
    public String typeName() {
        return text(Fields.TYPE_NAME);
    }

    /** A string, token or asset; empty if the field holds none. */
    public String text(String field) {
        return field(field) instanceof Value.Text text ? text.text() : "";
    }

    public List<String> texts(String field) {
        return field(field) instanceof Value.Texts texts ? texts.texts() : List.of();
    }

    public double number(String field, double otherwise) {
        return field(field) instanceof Value.Numbers numbers ? numbers.values()[0] : otherwise;
    }

    public boolean flag(String field, boolean otherwise) {
        return number(field, otherwise ? 1 : 0) != 0;
    }

    /** The line in a text file on which a field is stated, or else the spec. */
    int line(@Nullable String field) {
        return field == null ? line : fieldLines.getOrDefault(field, line);
    }

    void put(String field, Value value, int at) {
        fields = growing(fields);
        fields.put(field, value);
        if (at != line) {
            fieldLines = growing(fieldLines);
            fieldLines.putIfAbsent(field, at);
        }
    }

    /** Takes fields that other specs may share. */
    void share(Map<String, Value> shared) {
        fields = shared;
    }

    void add(Spec member) {
        if (member.kind == Kind.PRIM) {
            children = growing(children);
            children.put(member.name(), member);
        } else if (member.kind == Kind.VARIANT) {
            variantSet(member.path.name()).put(member.name(), member);
        } else {
            properties = growing(properties);
            properties.put(member.name(), member);
        }
    }

    Map<String, Spec> variantSet(String name) {
        variantSets = growing(variantSets);
        return variantSets.computeIfAbsent(name, set -> new LinkedHashMap<>());
    }

    private static <T> Map<String, T> growing(Map<String, T> map) {
        return map.isEmpty() ? new LinkedHashMap<>(4) : map;
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
