package scenelens.scene.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Stated;
import scenelens.scene.graph.Instance;

/**
 * Attributes and the primitive sets that draw them. Three numberings run through a mesh, each from 0:
 *
 * <ul>
 *   <li>A <b>vertex</b> is what primitive sets count in, and what a per-vertex {@link Attribute} maps to an array row.
 *       In an OBJ, every corner is a vertex of its own.
 *   <li>A <b>primitive</b> is a point, line, triangle or quad in the list modes and a whole run in the others, counted
 *       across all sets. Materials and smoothing groups belong to primitives.
 *   <li>An <b>element</b> is one face, segment or point that is drawn: see {@link Elements}.
 * </ul>
 */
public final class Mesh implements Shape {
    private static final IntRuns INHERITED = IntRuns.constant(-1);

    private final String name;
    private final List<Attribute> attributes;
    private final Attribute positions;
    private final List<PrimitiveSet> sets;
    private final IntRuns materials;
    private final @Nullable IntRuns smoothingGroups;
    private final Stated stated;
    /** Per primitive, its number before any edit; null while that is its own. */
    private final int @Nullable [] firstNumbers;

    /** By kind, made on first use. Hot loops read them without the lock, which their final fields make safe. */
    private final @Nullable Elements[] elements = new Elements[3];

    private volatile @Nullable Slot derived;

    /** A link in the short chain of what is derived, which costs a scene of small meshes far less than a map each. */
    private static final class Slot {
        private final Class<?> type;
        private final @Nullable Slot next;
        private volatile @Nullable Object value;

        Slot(Class<?> type, @Nullable Slot next) {
            this.type = type;
            this.next = next;
        }

        synchronized Object fill(Mesh mesh, Function<Mesh, ?> compute) {
            Object known = value;
            if (known == null) {
                known = compute.apply(mesh);
                value = known;
            }
            return known;
        }
    }

    /**
     * Makes a mesh. One attribute must be the positions, bound per vertex.
     *
     * @param materials per primitive, an index into the asset's materials or -1 to inherit
     * @param smoothingGroups per primitive, 0 for flat; null where neither the file nor its format says
     */
    public Mesh(
            String name,
            List<Attribute> attributes,
            List<PrimitiveSet> sets,
            IntRuns materials,
            @Nullable IntRuns smoothingGroups,
            Stated stated) {
        this(name, attributes, sets, materials, smoothingGroups, stated, null);
    }

    private Mesh(
            String name,
            List<Attribute> attributes,
            List<PrimitiveSet> sets,
            IntRuns materials,
            @Nullable IntRuns smoothingGroups,
            Stated stated,
            int @Nullable [] firstNumbers) {
        this.firstNumbers = firstNumbers;
        this.name = name;
        this.attributes = List.copyOf(attributes);
        this.positions = Objects.requireNonNull(find(this.attributes, Attribute.Semantic.POSITION, 0), "positions");
        this.sets = List.copyOf(sets);
        this.materials = materials;
        this.smoothingGroups = smoothingGroups;
        this.stated = stated;
    }

    /** A mesh that inherits its material. */
    public Mesh(String name, List<Attribute> attributes, List<PrimitiveSet> sets) {
        this(name, attributes, sets, INHERITED, null, Stated.NONE);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public <R> R match(Function<Mesh, R> ofMesh, Function<Hair, R> ofHair, Function<Volume, R> ofVolume) {
        return ofMesh.apply(this);
    }

    @Override
    public Stated stated() {
        return stated;
    }

    public List<Attribute> attributes() {
        return attributes;
    }

    public Attribute positions() {
        return positions;
    }

    /** The attribute with that meaning, unless there is none or it is switched off. */
    public @Nullable Attribute attribute(Attribute.Semantic semantic, int unit) {
        return find(attributes, semantic, unit);
    }

    /** Whether an attribute of any unit has that meaning, switched off or not. */
    public boolean has(Attribute.Semantic semantic) {
        for (int i = 0; i < attributes.size(); i++) {
            if (attributes.get(i).semantic() == semantic) {
                return true;
            }
        }
        return false;
    }

    public List<PrimitiveSet> sets() {
        return sets;
    }

    public IntRuns materials() {
        return materials;
    }

    public @Nullable IntRuns smoothingGroups() {
        return smoothingGroups;
    }

    /** Whether neither normals nor smoothing groups round any edge off. */
    public boolean isFlat() {
        return attribute(Attribute.Semantic.NORMAL, 0) == null
                && (smoothingGroups == null || smoothingGroups.values().allMatch(group -> group == 0));
    }

    /** The units of the UV sets, ascending. */
    public List<Integer> uvSets() {
        return attributes.stream()
                .filter(each ->
                        each.semantic() == Attribute.Semantic.TEXCOORD && each.binding() != Attribute.Binding.OFF)
                .map(Attribute::unit)
                .sorted()
                .toList();
    }

    /** The index of a face's material, or -1. {@link Instance#material} resolves it. */
    public int faceMaterial(int face) {
        return materials.runCount() == 1 ? materials.runValue(0) : materials.get(faces().primitive(face));
    }

    public Elements faces() {
        return elements(Elements.Kind.FACE);
    }

    public Elements segments() {
        return elements(Elements.Kind.SEGMENT);
    }

    public Elements points() {
        return elements(Elements.Kind.POINT);
    }

    public Elements elements(Elements.Kind kind) {
        Elements known = elements[kind.ordinal()];
        if (known == null) {
            synchronized (elements) {
                known = elements[kind.ordinal()];
                if (known == null) {
                    known = kind == Elements.Kind.FACE ? Elements.faces(sets) : faces().sibling(sets, kind);
                    elements[kind.ordinal()] = known;
                }
            }
        }
        return known;
    }

    /** A primitive that draws the vertex, or -1. Searches the whole mesh. */
    public int firstPrimitiveWith(int vertex) {
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = elements(kind);
            for (int corner = 0, end = elements.cornerCount(); corner < end; corner++) {
                if (elements.vertex(corner) == vertex) {
                    return elements.primitive(elements.elementAt(corner));
                }
            }
        }
        return -1;
    }

    /** Something computed from this mesh alone, once, and kept as long as the mesh is. */
    public <T> T derived(Class<T> type, Function<Mesh, T> compute) {
        Slot slot = slot(type);
        if (slot == null) {
            slot = addSlot(type);
        }
        Object known = slot.value;
        return type.cast(known != null ? known : slot.fill(this, compute));
    }

    /** The number that a primitive had when the mesh was first made. By this a save finds its place in the file. */
    public int firstNumber(int primitive) {
        return firstNumbers == null ? primitive : firstNumbers[primitive];
    }

    public int primitiveCount() {
        return faces().firstPrimitiveOfSet(sets.size());
    }

    /** The strips and fans of faces. */
    public long stripCount() {
        return sets.stream()
                .filter(set -> set.mode().isStripOrFan())
                .mapToLong(PrimitiveSet::runCount)
                .sum();
    }

    public Mesh withAttributes(List<Attribute> newAttributes) {
        return storedAs(newAttributes, sets);
    }

    /** The same primitives, in the same order, with other vertices or in other sets. */
    public Mesh storedAs(List<Attribute> newAttributes, List<PrimitiveSet> newSets) {
        return new Mesh(name, newAttributes, newSets, materials, smoothingGroups, stated, firstNumbers);
    }

    public Mesh withoutSmoothingGroups() {
        return new Mesh(name, attributes, sets, materials, null, stated, firstNumbers);
    }

    public Mesh withMaterials(IntRuns newMaterials) {
        return newMaterials == materials
                ? this
                : new Mesh(name, attributes, sets, newMaterials, smoothingGroups, stated, firstNumbers);
    }

    /**
     * This mesh drawn by other sets, one for each old one. {@code origins} gives, for each new primitive, the old one
     * whose material, smoothing group and per-primitive values it takes.
     */
    public Mesh withSets(List<PrimitiveSet> newSets, int[] origins) {
        List<Attribute> rebound = attributes.stream()
                .map(old -> old.binding() != Attribute.Binding.PER_PRIMITIVE
                        ? old
                        : new Attribute(
                                old.semantic(),
                                old.unit(),
                                old.array(),
                                old.binding(),
                                Arrays.stream(origins).map(old::row).toArray()))
                .toList();
        return new Mesh(
                name,
                rebound,
                newSets,
                materials.select(origins),
                smoothingGroups == null ? null : smoothingGroups.select(origins),
                stated,
                firstNumbers == null
                        ? origins
                        : Arrays.stream(origins).map(this::firstNumber).toArray());
    }

    private @Nullable Slot slot(Class<?> type) {
        Slot slot = derived;
        while (slot != null && slot.type != type) {
            slot = slot.next;
        }
        return slot;
    }

    private synchronized Slot addSlot(Class<?> type) {
        Slot slot = slot(type);
        if (slot == null) {
            slot = new Slot(type, derived);
            derived = slot;
        }
        return slot;
    }

    private static @Nullable Attribute find(List<Attribute> attributes, Attribute.Semantic semantic, int unit) {
        for (Attribute attribute : attributes) {
            if (attribute.semantic() == semantic
                    && attribute.unit() == unit
                    && attribute.binding() != Attribute.Binding.OFF) {
                return attribute;
            }
        }
        return null;
    }
}
