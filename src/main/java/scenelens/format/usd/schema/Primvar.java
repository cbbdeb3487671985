package scenelens.format.usd.schema;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.scene.shape.DataArray;

/** An attribute whose values are spread over a shape. Equal to another that the same lines of the same layer give. */
final class Primvar {
    static final String PREFIX = "primvars:";
    static final String DISPLAY_COLOR = PREFIX + "displayColor";
    static final String DISPLAY_OPACITY = PREFIX + "displayOpacity";

    private static final String INDICES = ":indices";

    /** What USD calls the interpolation: what one value belongs to. */
    enum Scope {
        CONSTANT("constant"),
        UNIFORM("uniform"),
        VERTEX("vertex"),
        VARYING("varying"),
        FACE_VARYING("faceVarying");

        private final String word;

        Scope(String word) {
            this.word = word;
        }
    }

    /** The values at one time. Entry {@code k} of the scope has the row {@code indices[k]}, or else the row {@code k}. */
    record Sample(Scope scope, DataArray array, int @Nullable [] indices) {
        int row(int k) {
            return indices == null ? k : k >= 0 && k < indices.length ? indices[k] : -1;
        }
    }

    private final Attribute attribute;
    private final @Nullable Attribute indices;
    private final Scope scope;

    private Primvar(Attribute attribute, @Nullable Attribute indices) {
        this.attribute = attribute;
        this.indices = indices;
        Scope found = attribute.name().startsWith(PREFIX) ? Scope.CONSTANT : Scope.VERTEX;
        if (attribute.metadata(Fields.INTERPOLATION) instanceof Value.Text stated) {
            for (Scope each : Scope.values()) {
                found = each.word.equals(stated.text()) ? each : found;
            }
        }
        scope = found;
    }

    /** Null if it has no value. */
    static @Nullable Primvar of(Prim prim, String name) {
        Attribute attribute = prim.attribute(name);
        return attribute == null || !attribute.hasValue()
                ? null
                : new Primvar(attribute, prim.attribute(name + INDICES));
    }

    /**
     * A shape's numeric primvars by their names without the prefix, but for those of skinning. {@code builtIn} are
     * attributes that serve as primvars unless there is one of their name.
     */
    static Map<String, Primvar> allOf(Place place, String... builtIn) {
        Map<String, Primvar> all = new TreeMap<>();
        Consumer<@Nullable Primvar> add = primvar -> {
            if (primvar != null && primvar.width() > 0) {
                all.putIfAbsent(primvar.name(), primvar);
            }
        };
        for (String name : place.prim().propertyNames()) {
            if (name.startsWith(PREFIX) && !name.endsWith(INDICES) && !name.startsWith(PREFIX + "skel:")) {
                add.accept(of(place.prim(), name));
            }
        }
        for (String name : builtIn) {
            add.accept(of(place.prim(), name));
        }
        add.accept(place.inherited().color());
        add.accept(place.inherited().opacity());
        return all;
    }

    /** Without the prefix. */
    String name() {
        return attribute.name().substring(attribute.name().startsWith(PREFIX) ? PREFIX.length() : 0);
    }

    Scope scope() {
        return scope;
    }

    /** The numbers for one face, point or corner; 0 for texts. */
    int width() {
        NumberType type = NumberType.named(attribute.typeName().replace("[]", ""));
        return type == null ? 0 : type.width() * elementSize();
    }

    private int elementSize() {
        return attribute.metadata(Fields.ELEMENT_SIZE) instanceof Value.Numbers size
                ? Math.max(1, Math.min(1 << 20, (int) size.values()[0]))
                : 1;
    }

    boolean isColor() {
        return (attribute.typeName().startsWith("color") || attribute.name().equals(DISPLAY_COLOR))
                && (width() == 3 || width() == 4);
    }

    /** Older files have no type of its own for UVs. */
    boolean isUv() {
        return width() == 2 && scope != Scope.CONSTANT && !attribute.typeName().startsWith("int");
    }

    List<Attribute> varying() {
        return indices != null && indices.varies()
                ? (attribute.varies() ? List.of(attribute, indices) : List.of(indices))
                : attribute.varies() ? List.of(attribute) : List.of();
    }

    /**
     * Null if there are no values then, or too few.
     *
     * @param needed how many values each scope has on the shape
     */
    @Nullable
    Sample at(double time, ToIntFunction<Scope> needed, SharedArrays arrays, Report report) {
        Value value = attribute.at(time);
        NumberArray values = value instanceof Value.Numbers one
                ? NumberArray.of(one.type(), one.values())
                : value instanceof NumberArray many ? many : null;
        if (values == null || values.size() == 0 || values.type().width() * elementSize() != width()) {
            return null;
        }
        int[] rows = indices != null && indices.at(time) instanceof NumberArray stated && stated.size() > 0
                ? stated.ints()
                : null;
        int has = rows == null ? values.size() / elementSize() : rows.length;
        int needs = needed.applyAsInt(scope);
        if (has > 1
                && scope == Scope.CONSTANT
                && !isColor()
                && !Set.of("normals", "widths", "st").contains(name())) {
            // A list of settings, which no shape's length binds.
            return null;
        }
        // As OpenUSD's own renderer has it.
        boolean oneWidth = has == 1 && name().equals("widths");
        if (has != needs && needs > 0) {
            String fitting = Arrays.stream(Scope.values())
                    .filter(other -> needed.applyAsInt(other) == has)
                    .findFirst()
                    .map(other -> " That many would fit \"" + other.word + "\".")
                    .orElse("");
            report.wrongLength(
                    attribute.name() + (rows == null ? "" : INDICES),
                    has,
                    needs,
                    "for the interpolation \"" + scope.word + "\"",
                    (oneWidth ? "It is used for all." : has < needs ? "It is not used." : "The rest is not used.")
                            + fitting);
        }
        return has < needs && !oneWidth
                ? null
                : new Sample(
                        oneWidth ? Scope.CONSTANT : scope,
                        arrays.of(name(), values, width(), attribute.typeName()),
                        rows);
    }

    private List<Object> origin() {
        return Stream.concat(attribute.sites().stream(), indices == null ? Stream.empty() : indices.sites().stream())
                .<Object>flatMap(site -> Stream.of(site.spec(), site.offset()))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Primvar that && (this == that || origin().equals(that.origin()));
    }

    @Override
    public int hashCode() {
        return attribute.sites().get(0).spec().hashCode();
    }
}
