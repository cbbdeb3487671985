package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import scenelens.geometry.topology.FaceNormals;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/**
 * Sorts a mesh's primitives by material, because a Geometry has only one. OpenGL draws a polygon as a fan, so concave
 * ones become triangles; and the lists of one mode are joined, as each set costs a draw call.
 */
final class MaterialSets {
    private final Mesh mesh;
    private final Map<Integer, Group> groups = new LinkedHashMap<>();

    private static final class Group {
        final Map<Mode, IntList> lists = new EnumMap<>(Mode.class);
        final List<PrimitiveSet> runs = new ArrayList<>();

        IntList list(Mode mode) {
            return lists.computeIfAbsent(mode, unused -> new IntList());
        }
    }

    private MaterialSets(Mesh mesh) {
        this.mesh = mesh;
    }

    /**
     * The sets for each material's index. The mesh must have no broken primitives.
     * Sets that a Geometry stated stay as they are.
     */
    static Map<Integer, List<PrimitiveSet>> of(Mesh mesh) {
        boolean stated = mesh.stated() instanceof OsgFields;
        BitSet concave = stated ? new BitSet() : concavePrimitives(mesh);
        List<Mode> lists = mesh.sets().stream()
                .map(PrimitiveSet::mode)
                .filter(mode -> mode.listSize() > 0)
                .toList();
        if (mesh.materials().runCount() == 1
                && concave.isEmpty()
                && (stated || new HashSet<>(lists).size() == lists.size())) {
            return Map.of(mesh.materials().runValue(0), mesh.sets());
        }
        return new MaterialSets(mesh).sort(concave);
    }

    private static BitSet concavePrimitives(Mesh mesh) {
        BitSet concave = new BitSet();
        Elements faces = mesh.faces();
        BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
        Vector3d normal = new Vector3d();
        Vector3d before = new Vector3d();
        Vector3d here = new Vector3d();
        Vector3d after = new Vector3d();
        DataArray points = mesh.positions().array();
        for (int face = 0; face < faces.count(); face++) {
            int size = faces.size(face);
            if (size == 3
                    || skipped.get(face)
                    || mesh.sets().get(faces.set(face)).mode() == Mode.QUAD_STRIP) {
                continue;
            }
            FaceNormals.areaVector(faces, mesh.positions(), face, normal);
            for (int i = 0, start = faces.start(face); i < size; i++) {
                points.get(faces.vertex(start + (i + 1) % size), here);
                points.get(faces.vertex(start + i), before).sub(here);
                points.get(faces.vertex(start + (i + 2) % size), after).sub(here);
                if (after.cross(before).dot(normal) < 0) {
                    concave.set(faces.primitive(face));
                }
            }
        }
        return concave;
    }

    private Map<Integer, List<PrimitiveSet>> sort(BitSet concave) {
        int next = 0;
        int indexBytes = 1;
        for (PrimitiveSet set : mesh.sets()) {
            indexBytes = Math.max(indexBytes, set instanceof PrimitiveSet.Indexed indexed ? indexed.indexBytes() : 1);
            next = set.forEachPrimitive(next, (primitive, offset, length) -> {
                Group group = groups.computeIfAbsent(mesh.materials().get(primitive), unused -> new Group());
                if (concave.get(primitive)) {
                    split(primitive, group.list(Mode.TRIANGLES));
                } else {
                    copy(set, offset, length, group);
                }
            });
        }
        Map<Integer, List<PrimitiveSet>> sorted = new LinkedHashMap<>();
        for (Map.Entry<Integer, Group> entry : groups.entrySet()) {
            List<PrimitiveSet> sets = new ArrayList<>();
            for (Map.Entry<Mode, IntList> list : entry.getValue().lists.entrySet()) {
                PrimitiveSet.Indexed narrow = PrimitiveSet.Indexed.narrowest(
                        list.getKey(), list.getValue().toArray());
                sets.add(new PrimitiveSet.Indexed(
                        narrow.mode(), narrow.indices(), Math.max(narrow.indexBytes(), indexBytes)));
            }
            sets.addAll(entry.getValue().runs);
            sorted.put(entry.getKey(), sets);
        }
        return sorted;
    }

    private void split(int primitive, IntList into) {
        Triangles triangles = Triangles.of(mesh);
        int face = mesh.faces().firstOfPrimitive(primitive);
        for (int t = triangles.firstOfFace(face), end = triangles.firstOfFace(face + 1); t < end; t++) {
            into.add(triangles.vertex(t, 0), triangles.vertex(t, 1), triangles.vertex(t, 2));
        }
    }

    private static void copy(PrimitiveSet set, int offset, int length, Group group) {
        if (set.mode().listSize() > 0) {
            IntList list = group.list(set.mode());
            for (int i = 0; i < length; i++) {
                list.add(set.vertex(offset + i));
            }
        } else {
            group.runs.add(
                    set instanceof PrimitiveSet.Runs
                            ? new PrimitiveSet.Range(set.mode(), set.vertex(offset), length)
                            : set);
        }
    }
}
