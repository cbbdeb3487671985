package scenelens.check.diff;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.util.Hashing;
import scenelens.util.LongIntMap;
import scenelens.util.Words;

/** Compares two versions of one mesh or groom. */
final class MeshDiff {
    /** Normals are often written with four digits, and colours as bytes. */
    private static final double COARSE = 2.5e-3;

    private static final double FINE = 2e-5;

    private final PlacedMesh before;
    private final PlacedMesh after;
    private final ChangeLog log;
    private final int[] oldCorners;
    private final int[] newCorners;

    MeshDiff(PlacedMesh before, PlacedMesh after, ChangeLog log) {
        this.before = before;
        this.after = after;
        this.log = log;
        oldCorners = before.corners();
        newCorners = after.corners();
    }

    void compare(boolean sameFormat) {
        log.count("vertices", before.vertexCount(), after.vertexCount());
        log.count("faces", before.faces().length, after.faces().length);
        log.count(
                "segments",
                before.mesh().segments().count(),
                after.mesh().segments().count());
        log.count(
                "points", before.mesh().points().count(), after.mesh().points().count());
        int[] oldVertices = before.vertices(before.mesh().faces(), oldCorners);
        int[] newVertices = after.vertices(after.mesh().faces(), newCorners);
        int[] oldEnds = before.segmentEnds();
        int[] newEnds = after.segmentEnds();
        boolean sameIndices = oldVertices.length + oldEnds.length > 0
                && Arrays.equals(oldVertices, newVertices)
                && Arrays.equals(oldEnds, newEnds);
        VertexMatch match = new VertexMatch(before, after, sameIndices);
        reportVertices(match);
        if (oldEnds.length == newEnds.length && !Arrays.equals(match.sharedOld(oldEnds), match.sharedNew(newEnds))) {
            log.add(Change.Kind.FACES, "segments connect other vertices");
        }
        boolean cornersAgree = compareFaces(match.sharedOld(oldVertices), match.sharedNew(newVertices));
        compareAttributes(cornersAgree, sameIndices);
        compareMaterials(cornersAgree, sameFormat);
        if (before.instance().shape() instanceof Hair old && after.instance().shape() instanceof Hair now) {
            log.count("strands", old.strandCount(), now.strandCount());
            compareRadii(old.radii(), now.radii());
        }
    }

    private void reportVertices(VertexMatch match) {
        if (match.moved() > 0) {
            String how = before.vertexCount() == after.vertexCount()
                    ? " moved" + (match.reordered() > 0 ? "" : ", by at most " + Words.number((float) match.farthest()))
                    : " moved or added";
            log.add(Change.Kind.MOVED_VERTICES, match.moved(), Words.count(match.moved(), "vertex", "vertices") + how);
        }
        if (match.reordered() > 0) {
            log.add(
                    Change.Kind.VERTEX_ORDER,
                    match.reordered(),
                    "the vertex order changed for " + Words.count(match.reordered(), "vertex", "vertices")
                            + ", which breaks blend shapes");
        }
    }

    /** Returns whether the corners correspond one to one. */
    private boolean compareFaces(int[] oldVertices, int[] newVertices) {
        if (before.faces().length != after.faces().length) {
            return false;
        }
        long[] old = faceCodes(before, oldVertices);
        long[] now = faceCodes(after, newVertices);
        if (Arrays.equals(old, now)) {
            return Arrays.equals(oldVertices, newVertices);
        }
        Arrays.sort(old);
        long changed = Arrays.stream(now)
                .filter(code -> Arrays.binarySearch(old, code) < 0)
                .count();
        if (changed > 0) {
            log.add(
                    Change.Kind.FACES,
                    changed,
                    Words.count(changed, "face has", "faces have") + " other vertices or another winding");
        } else {
            log.add(Change.Kind.FACE_ORDER, "the faces come in another order");
        }
        return false;
    }

    /** A sum over each face's directed edges, which does not depend on the corner that the face starts at. */
    private static long[] faceCodes(PlacedMesh placed, int[] vertices) {
        long[] codes = new long[placed.faces().length];
        for (int i = 0, start = 0; i < codes.length; i++) {
            int size = placed.mesh().faces().size(placed.faces()[i]);
            for (int k = 0; k < size; k++) {
                codes[i] += Hashing.mix(LongIntMap.pair(vertices[start + k], vertices[start + (k + 1) % size]));
            }
            start += size;
        }
        return codes;
    }

    private void compareAttributes(boolean cornersAgree, boolean sameIndices) {
        Pairing<Attribute> pairing = new Pairing<>(shaded(before), shaded(after)).by(Attribute::label);
        pairing.removed().forEach(gone -> log.add(Change.Kind.ATTRIBUTE, gone.label() + " values removed"));
        pairing.added().forEach(come -> log.add(Change.Kind.ATTRIBUTE, come.label() + " values added"));
        pairing.forEachPair((old, now) -> {
            int changed = cornersAgree ? changedCorners(old, now, Elements.Kind.FACE, oldCorners, newCorners) : 0;
            if (sameIndices) {
                int[] ends = IntStream.range(0, before.mesh().segments().cornerCount())
                        .toArray();
                changed += changedCorners(old, now, Elements.Kind.SEGMENT, ends, ends);
            }
            if (changed > 0) {
                log.add(
                        Change.Kind.ATTRIBUTE,
                        changed,
                        now.label() + " values changed at " + Words.count(changed, "corner"));
            }
        });
    }

    private static List<Attribute> shaded(PlacedMesh placed) {
        return placed.mesh().attributes().stream()
                .filter(attribute -> attribute.binding() != Attribute.Binding.OFF
                        && attribute.semantic() != Attribute.Semantic.POSITION
                        && attribute.semantic() != Attribute.Semantic.OTHER)
                .toList();
    }

    private int changedCorners(Attribute old, Attribute now, Elements.Kind kind, int[] oldOnes, int[] newOnes) {
        CornerValues first = new CornerValues(before, old, kind);
        CornerValues second = new CornerValues(after, now, kind);
        double tolerance = old.semantic() == Attribute.Semantic.TEXCOORD ? FINE : COARSE;
        int changed = 0;
        for (int i = 0; i < oldOnes.length; i++) {
            Vector3d a = first.at(oldOnes[i]);
            Vector3d b = second.at(newOnes[i]);
            changed += (a.isFinite() ? a.equals(b, tolerance) : !b.isFinite()) ? 0 : 1;
        }
        return changed;
    }

    private void compareRadii(@Nullable DataArray old, @Nullable DataArray now) {
        if (old == null || now == null) {
            if (old != now) {
                log.add(Change.Kind.ATTRIBUTE, old == null ? "radii added" : "radii removed");
            }
        } else if (old.rows() == now.rows()) {
            long changed = IntStream.range(0, old.rows())
                    .filter(row -> Math.abs(old.get(row, 0) - now.get(row, 0)) > FINE * Math.abs(old.get(row, 0)))
                    .count();
            if (changed > 0) {
                log.add(Change.Kind.ATTRIBUTE, changed, Words.count(changed, "radius", "radii") + " changed");
            }
        }
    }

    /** By name, face by face where faces correspond. A format that drops or invents names gives none to compare. */
    private void compareMaterials(boolean cornersAgree, boolean sameFormat) {
        String[] old = materialNames(before);
        String[] now = materialNames(after);
        Set<String> oldNames = new TreeSet<>(Arrays.asList(old));
        Set<String> newNames = new TreeSet<>(Arrays.asList(now));
        if (old.length == 0 || now.length == 0 || (!sameFormat && (oldNames.contains("") || newNames.contains("")))) {
            return;
        }
        long changed = cornersAgree
                ? IntStream.range(0, old.length)
                        .filter(i -> !old[i].equals(now[i]))
                        .count()
                : 0;
        if (!oldNames.equals(newNames)) {
            log.add(
                    Change.Kind.MATERIAL_ASSIGNMENT,
                    Math.max(1, changed),
                    "uses " + list(newNames) + " instead of " + list(oldNames));
        } else if (changed > 0) {
            log.add(
                    Change.Kind.MATERIAL_ASSIGNMENT,
                    changed,
                    Words.count(changed, "face has", "faces have") + " another material");
        }
    }

    private static String[] materialNames(PlacedMesh placed) {
        Map<Integer, String> names = new HashMap<>();
        return Arrays.stream(placed.faces())
                .mapToObj(face -> names.computeIfAbsent(
                        placed.mesh().faceMaterial(face),
                        own -> placed.instance().material(own).name()))
                .toArray(String[]::new);
    }

    private static String list(Set<String> names) {
        return names.stream()
                .map(name -> name.isEmpty() ? "no named material" : Words.quoted(name))
                .collect(Collectors.joining(", "));
    }

    /** Reads an attribute at corners: normals as world directions, and NaN where there is no value. */
    private static final class CornerValues {
        private final Attribute attribute;
        private final Elements elements;
        private final Matrix3d normalMatrix;
        private final Vector3d value = new Vector3d();

        CornerValues(PlacedMesh placed, Attribute attribute, Elements.Kind kind) {
            this.attribute = attribute;
            elements = placed.mesh().elements(kind);
            normalMatrix = placed.instance().world().normal(new Matrix3d());
        }

        Vector3d at(int corner) {
            int row = attribute.row(elements, elements.elementAt(corner), elements.vertex(corner));
            if (row < 0) {
                return value.set(Double.NaN);
            }
            attribute.array().get(row, value);
            return attribute.semantic() == Attribute.Semantic.NORMAL
                    ? normalMatrix.transform(value).normalize()
                    : value;
        }
    }
}
