package scenelens.check.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.IntBiPredicate;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.IntRuns;
import scenelens.util.Words;

/** Compares two versions of one mesh or groom. */
final class MeshDiff {
    private static final double RADIUS_TOLERANCE = 2e-5;
    private static final int MOST_LISTED_FACES = 10;

    private final PlacedMesh before;
    private final PlacedMesh after;
    private final ChangeLog log;
    private final int[] oldCorners;
    private final int[] newCorners;
    private final VertexMatch vertices;
    private final FaceMatch faces;

    /** Of segments and points: the kinds whose corners correspond one to one. */
    private final Set<Elements.Kind> agreeing = EnumSet.noneOf(Elements.Kind.class);

    MeshDiff(PlacedMesh before, PlacedMesh after, ChangeLog log) {
        this.before = before;
        this.after = after;
        this.log = log;
        oldCorners = before.corners();
        newCorners = after.corners();
        int[] oldVertices = before.vertices(before.mesh().faces(), oldCorners);
        int[] newVertices = after.vertices(after.mesh().faces(), newCorners);
        int[] oldEnds = before.vertices(Elements.Kind.SEGMENT);
        int[] newEnds = after.vertices(Elements.Kind.SEGMENT);
        boolean sameIndices = oldVertices.length + oldEnds.length > 0
                && Arrays.equals(oldVertices, newVertices)
                && Arrays.equals(oldEnds, newEnds);
        vertices = new VertexMatch(before, after, sameIndices);
        faces = new FaceMatch(before, vertices.sharedOld(oldVertices), after, vertices.sharedNew(newVertices));
        for (Elements.Kind kind : List.of(Elements.Kind.SEGMENT, Elements.Kind.POINT)) {
            if (Arrays.equals(vertices.sharedOld(before.vertices(kind)), vertices.sharedNew(after.vertices(kind)))) {
                agreeing.add(kind);
            }
        }
    }

    static boolean keepsNumbers(PlacedMesh before, PlacedMesh after) {
        return before.vertexCount() == after.vertexCount()
                && new MeshDiff(before, after, ChangeLog.ofFile()).vertices.keepsNumbers();
    }

    void compareGeometry() {
        log.count("vertices", before.vertexCount(), after.vertexCount());
        log.count("faces", before.faces().length, after.faces().length);
        int oldSegments = before.mesh().segments().count();
        int newSegments = after.mesh().segments().count();
        log.count("segments", oldSegments, newSegments);
        log.count(
                "points", before.mesh().points().count(), after.mesh().points().count());
        reportVertices();
        if (oldSegments == newSegments && !agreeing.contains(Elements.Kind.SEGMENT)) {
            log.add(Change.Kind.FACES, "segments connect other vertices");
        }
        if (before.faces().length == after.faces().length) {
            reportFaces();
        }
        compareAttributes();
        if (before.instance().shape() instanceof Hair old && after.instance().shape() instanceof Hair now) {
            log.count("strands", old.strandCount(), now.strandCount());
            compareRadii(old.radii(), now.radii());
        }
    }

    private void reportVertices() {
        int moved = vertices.moved().cardinality();
        int reordered = vertices.reordered();
        if (moved > 0) {
            String how = before.vertexCount() == after.vertexCount()
                    ? " moved" + (reordered > 0 ? "" : ", by at most " + Words.number((float) vertices.farthest()))
                    : " moved or added";
            narrowed(placed -> placed == after || vertices.keepsNumbers()
                            ? placed.toVertices(vertices.moved())
                            : placed.toShape())
                    .add(Change.Kind.MOVED_VERTICES, moved, Words.count(moved, "vertex", "vertices") + how);
        }
        if (reordered > 0) {
            log.add(
                    Change.Kind.VERTEX_ORDER,
                    reordered,
                    "the vertex order changed for " + Words.count(reordered, "vertex", "vertices")
                            + ", which breaks blend shapes");
        }
    }

    private void reportFaces() {
        int[] reversed = faces.faces().filter(faces::isReversed).toArray();
        int[] other = faces.faces().filter(face -> faces.partner(face) < 0).toArray();
        List<String> phrases = new ArrayList<>();
        if (reversed.length > 0) {
            phrases.add(Words.count(reversed.length, "face is", "faces are") + " reversed " + numbers(reversed));
        }
        if (other.length > 0) {
            phrases.add(Words.count(other.length, "face has", "faces have") + " other vertices " + numbers(other));
        }
        if (!phrases.isEmpty()) {
            BitSet marked = new BitSet();
            IntStream.concat(Arrays.stream(reversed), Arrays.stream(other)).forEach(marked::set);
            atFaces(marked).add(Change.Kind.FACES, (long) reversed.length + other.length, Words.list(phrases));
        } else if (!faces.keepsOrder()) {
            log.add(Change.Kind.FACE_ORDER, "the faces come in another order");
        }
    }

    /** Merged shapes are in neither file, so their changes select nothing. */
    private ChangeLog narrowed(Function<PlacedMesh, Reference> parts) {
        return log.inNew() == null ? log : log.at(parts.apply(before), parts.apply(after));
    }

    /** The log for some of the new mesh's faces, and for their partners. */
    private ChangeLog atFaces(BitSet places) {
        return narrowed(placed -> placed.toFaces(
                placed == after
                        ? places.stream().toArray()
                        : places.stream()
                                .map(faces::partner)
                                .filter(old -> old >= 0)
                                .toArray()));
    }

    /** As the table of faces numbers them. */
    private String numbers(int[] places) {
        return Arrays.stream(places)
                .limit(MOST_LISTED_FACES)
                .mapToObj(place -> Integer.toString(after.faces()[place]))
                .collect(Collectors.joining(", ", "(", places.length > MOST_LISTED_FACES ? ", ...)" : ")"));
    }

    private void compareAttributes() {
        // Formats differ in the letters that a custom attribute's name may have.
        Pairing<Attribute> pairing = new Pairing<>(shaded(before), shaded(after))
                .by(Attribute::label)
                .by(attribute -> attribute.label().replaceAll("[_\\s]", "").toLowerCase(Locale.ROOT));
        pairing.removed().forEach(gone -> log.add(Change.Kind.ATTRIBUTE, label(gone) + " values removed"));
        pairing.added().forEach(come -> log.add(Change.Kind.ATTRIBUTE, label(come) + " values added"));
        pairing.forEachPair((old, now) -> {
            AttributeValues first = new AttributeValues(before, old, Elements.Kind.FACE);
            AttributeValues second = new AttributeValues(after, now, Elements.Kind.FACE);
            BitSet marked = new BitSet();
            long changed = faces.count(
                            marked, (a, b, reversed) -> first.differs(oldCorners[a], second, newCorners[b], reversed))
                    + agreeing.stream()
                            .mapToLong(kind -> changedCorners(old, now, kind))
                            .sum();
            if (changed > 0) {
                atFaces(marked)
                        .add(
                                Change.Kind.ATTRIBUTE,
                                changed,
                                label(now) + " values changed at " + Words.count(changed, "corner"));
            }
        });
    }

    private static String label(Attribute attribute) {
        return Words.printable(attribute.label());
    }

    private static List<Attribute> shaded(PlacedMesh placed) {
        return placed.mesh().attributes().stream()
                .filter(attribute -> attribute.binding() != Attribute.Binding.OFF
                        && attribute.semantic() != Attribute.Semantic.POSITION)
                .toList();
    }

    private long changedCorners(Attribute old, Attribute now, Elements.Kind kind) {
        int corners = before.mesh().elements(kind).cornerCount();
        if (corners == 0) {
            return 0;
        }
        AttributeValues first = new AttributeValues(before, old, kind);
        AttributeValues second = new AttributeValues(after, now, kind);
        return IntStream.range(0, corners)
                .filter(corner -> first.differs(corner, second, corner, false))
                .count();
    }

    private void compareRadii(@Nullable DataArray old, @Nullable DataArray now) {
        if (old == null || now == null) {
            if (old != now) {
                log.add(Change.Kind.ATTRIBUTE, old == null ? "radii added" : "radii removed");
            }
        } else if (old.rows() == now.rows()) {
            long changed = IntStream.range(0, old.rows())
                    .filter(row ->
                            Math.abs(old.get(row, 0) - now.get(row, 0)) > RADIUS_TOLERANCE * Math.abs(old.get(row, 0)))
                    .count();
            if (changed > 0) {
                log.add(Change.Kind.ATTRIBUTE, changed, Words.count(changed, "radius", "radii") + " changed");
            }
        }
    }

    /** Normals overrule smoothing groups. Formats differ in what they mean where there is neither. */
    void compareSmoothing() {
        if (after.mesh().attribute(Attribute.Semantic.NORMAL, 0) == null) {
            BitSet marked = changedFaces((old, now) -> smoothingGroup(before, old) != smoothingGroup(after, now));
            long changed = marked.cardinality();
            if (changed > 0) {
                atFaces(marked)
                        .add(
                                Change.Kind.ATTRIBUTE,
                                changed,
                                Words.count(changed, "face has", "faces have") + " another smoothing group");
            }
        }
    }

    private static int smoothingGroup(PlacedMesh placed, int face) {
        IntRuns groups = placed.mesh().smoothingGroups();
        return groups == null ? 0 : groups.get(placed.mesh().faces().primitive(placed.faces()[face]));
    }

    /** By name, face by face where faces correspond. A format that drops or invents names gives none to compare. */
    void compareMaterials(MaterialDiff materials, boolean sameFormat) {
        Material[] old = materials(before);
        Material[] now = materials(after);
        Set<String> oldNames = names(before, old);
        Set<String> newNames = names(after, now);
        if (oldNames.isEmpty()
                || newNames.isEmpty()
                || (!sameFormat && (oldNames.contains("") || newNames.contains("")))) {
            return;
        }
        BitSet marked = changedFaces((a, b) -> !materials.isSame(old[a], now[b]));
        long changed = marked.cardinality();
        if (!oldNames.equals(newNames)) {
            atFaces(marked)
                    .add(
                            Change.Kind.MATERIAL_ASSIGNMENT,
                            Math.max(1, changed),
                            "uses " + list(newNames) + " instead of " + list(oldNames));
        } else if (changed > 0) {
            atFaces(marked)
                    .add(
                            Change.Kind.MATERIAL_ASSIGNMENT,
                            changed,
                            Words.count(changed, "face has", "faces have") + " another material");
        }
    }

    private BitSet changedFaces(IntBiPredicate differ) {
        return faces.faces()
                .filter(face -> faces.partner(face) >= 0 && differ.test(faces.partner(face), face))
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private static Material[] materials(PlacedMesh placed) {
        Map<Integer, Material> known = new HashMap<>();
        return Arrays.stream(placed.faces())
                .mapToObj(face -> known.computeIfAbsent(placed.mesh().faceMaterial(face), placed.instance()::material))
                .toArray(Material[]::new);
    }

    /** Those of the faces, or else of the lines and points. */
    private static Set<String> names(PlacedMesh placed, Material[] ofFaces) {
        Stream<Material> used = ofFaces.length > 0 || placed.instance().shape() instanceof Hair
                ? Arrays.stream(ofFaces)
                : placed.mesh().materials().values().mapToObj(placed.instance()::material);
        return used.map(Material::name).collect(Collectors.toCollection(TreeSet::new));
    }

    private static String list(Set<String> names) {
        return names.stream()
                .map(name -> name.isEmpty() ? "no named material" : Words.quoted(name))
                .collect(Collectors.joining(", "));
    }
}
