package scenelens.check.mesh;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.topology.Attributes;
import scenelens.geometry.topology.FaceNormals;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.FloatList;
import scenelens.util.Hashing;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/**
 * Recomputes the faulty normals of one array. Corners that shared a position and a normal still do, so the file's hard
 * and soft edges survive; sound normals stay as they are.
 */
final class NormalRepair {
    private final DataArray array;
    private final FloatList values = new FloatList();
    /** Per row of the values, the old row that it stands for. */
    private final IntList origins = new IntList();
    /** Rows that a sound corner uses, or that a new normal has taken. */
    private final BitSet taken = new BitSet();
    /** Numbers the faulty pairs of position row and normal row. */
    private final LongIntMap slots = new LongIntMap();

    private final IntList slotRows = new IntList();
    private double[] sums = new double[0];
    private int changed;

    /** The repaired asset, and the number of normals that changed. */
    record Result(Asset asset, int count) {}

    private interface CornerAction {
        void accept(int face, int vertex, int row, long key);
    }

    private NormalRepair(DataArray array) {
        this.array = array;
        Vector3d normal = new Vector3d();
        for (int row = 0; row < array.rows(); row++) {
            if (NormalAnalysis.isScaled(array.get(row, normal).length())) {
                normal.normalize();
                changed++;
            }
            values.add((float) normal.x, (float) normal.y, (float) normal.z);
            origins.add(row);
        }
    }

    /** Repairs the normal arrays that any of the {@code chosen} meshes uses. */
    static Result apply(Asset asset, Predicate<Mesh> chosen, Progress progress) {
        Map<DataArray, List<Mesh>> users = new LinkedHashMap<>();
        for (Shape shape : asset.shapes()) {
            if (shape instanceof Mesh mesh && mesh.attribute(Attribute.Semantic.NORMAL, 0) != null) {
                users.computeIfAbsent(normals(mesh).array(), unused -> new ArrayList<>())
                        .add(mesh);
            }
        }
        Map<Mesh, Mesh> repaired = new HashMap<>();
        int count = 0;
        for (Map.Entry<DataArray, List<Mesh>> entry : users.entrySet()) {
            if (entry.getValue().stream().anyMatch(chosen)) {
                NormalRepair repair = new NormalRepair(entry.getKey());
                entry.getValue().stream().filter(chosen).forEach(mesh -> repair.findFaults(mesh, progress));
                repair.recompute(entry.getValue(), repaired, progress);
                count += repair.changed;
            }
        }
        return new Result(asset.mapMeshes(mesh -> repaired.getOrDefault(mesh, mesh)), count);
    }

    private void findFaults(Mesh mesh, Progress progress) {
        BitSet flipped = NormalAnalysis.flippedFaces(mesh, normals(mesh), progress);
        Vector3d normal = new Vector3d();
        forEachCorner(mesh, (face, vertex, row, key) -> {
            boolean faulty = flipped.get(face) || !array.get(row, normal).isFinite() || normal.lengthSquared() == 0;
            if (faulty && slots.putIfAbsent(key, slotRows.size()) == slotRows.size()) {
                slotRows.add(row);
            }
        });
    }

    private void recompute(List<Mesh> meshes, Map<Mesh, Mesh> repaired, Progress progress) {
        sums = new double[3 * slotRows.size()];
        for (Mesh mesh : meshes) {
            progress.checkCancelled();
            addFaces(mesh);
        }
        steerFolds(meshes, progress);
        for (int slot = 0; slot < slotRows.size(); slot++) {
            store(slot);
        }
        array.nonFiniteRows().stream().filter(row -> !taken.get(row)).forEach(row -> {
            set(row, new Vector3d(0, 0, 1));
            changed++;
        });
        if (changed > 0) {
            DataArray replacement = array.replacedBy(values.toArray(), origins.toArray());
            meshes.forEach(mesh -> repaired.put(mesh, rebind(mesh, replacement)));
        }
    }

    private void addFaces(Mesh mesh) {
        BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
        Vector3d area = new Vector3d();
        int[] measured = {-1};
        forEachCorner(mesh, (face, vertex, row, key) -> {
            int slot = slots.get(key);
            if (slot == LongIntMap.MISSING) {
                taken.set(row);
            } else if (!skipped.get(face)) {
                if (measured[0] != face) {
                    FaceNormals.areaVector(mesh.faces(), mesh.positions(), face, area);
                    measured[0] = face;
                }
                for (int axis = 0; axis < 3; axis++) {
                    sums[3 * slot + axis] += area.get(axis);
                }
            }
        });
    }

    /** In a sharp fold the large faces outweigh a small one, and their mean would point against it again. */
    private void steerFolds(List<Mesh> meshes, Progress progress) {
        Map<Integer, List<Vector3dc>> folds = new HashMap<>();
        forEachFront(meshes, progress, (front, slot) -> {
            if (sum(slot).angleCos(front) < NormalAnalysis.AGAINST) {
                folds.putIfAbsent(slot, new ArrayList<>());
            }
        });
        if (!folds.isEmpty()) {
            forEachFront(meshes, progress, (front, slot) -> {
                List<Vector3dc> fronts = folds.get(slot);
                if (fronts != null) {
                    fronts.add(front);
                }
            });
            folds.forEach((slot, fronts) -> {
                progress.checkCancelled();
                Vector3d normal = FoldNormal.of(sum(slot), fronts);
                for (int axis = 0; axis < 3; axis++) {
                    sums[3 * slot + axis] = normal.get(axis);
                }
            });
        }
    }

    /** Gives the unit normal of the face at each corner whose normal is recomputed, and that normal's slot. */
    private void forEachFront(List<Mesh> meshes, Progress progress, ObjIntConsumer<Vector3dc> action) {
        for (Mesh mesh : meshes) {
            progress.checkCancelled();
            BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
            forEachCorner(mesh, (face, vertex, row, key) -> {
                int slot = slots.get(key);
                if (slot != LongIntMap.MISSING && !skipped.get(face)) {
                    Vector3d front = new Vector3d();
                    FaceNormals.areaVector(mesh.faces(), mesh.positions(), face, front);
                    if (front.normalize().isFinite()) {
                        action.accept(front, slot);
                    }
                }
            });
        }
    }

    /** The mean of a slot's faces by their areas; any direction where they cancel. */
    private Vector3d sum(int slot) {
        Vector3d normal = new Vector3d(sums[3 * slot], sums[3 * slot + 1], sums[3 * slot + 2]).normalize();
        return normal.isFinite() ? normal : normal.set(0, 0, 1);
    }

    /** Puts a new normal in the old one's row if that is free, and else at the end. */
    private void store(int slot) {
        Vector3d normal = sum(slot);
        int row = slotRows.get(slot);
        changed += normal.equals(array.get(row, new Vector3d()), 1e-6) ? 0 : 1;
        if (taken.get(row)) {
            origins.add(row);
            row = values.size() / 3;
            values.add(0, 0, 0);
        }
        set(row, normal);
        taken.set(row);
        slotRows.set(slot, row);
    }

    private void set(int row, Vector3d normal) {
        for (int axis = 0; axis < 3; axis++) {
            values.backing()[3 * row + axis] = (float) normal.get(axis);
        }
    }

    private Mesh rebind(Mesh mesh, DataArray replacement) {
        Attribute old = normals(mesh);
        int[] stated = old.indices();
        // An index that was out of range must not come to name one of the added rows.
        int[] indices = stated == null
                ? null
                : IntStream.range(0, stated.length).map(old::row).toArray();
        if (indices != null && isSplitByPosition(old)) {
            forEachCorner(mesh, (face, vertex, row, key) -> {
                int slot = slots.get(key);
                indices[vertex] = slot == LongIntMap.MISSING ? row : slotRows.get(slot);
            });
        }
        return mesh.withAttributes(mesh.attributes().stream()
                .map(attribute -> attribute == old ? Attributes.with(old, replacement, indices) : attribute)
                .toList());
    }

    /** Only per-vertex normals with indices can give two positions that shared a row a row each. */
    private static boolean isSplitByPosition(Attribute normals) {
        return normals.binding() == Attribute.Binding.PER_VERTEX && normals.indices() != null;
    }

    private static void forEachCorner(Mesh mesh, CornerAction action) {
        Attribute normals = normals(mesh);
        Elements faces = mesh.faces();
        for (int face = 0; face < faces.count(); face++) {
            for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
                int vertex = faces.vertex(corner);
                int row = normals.row(faces, face, vertex);
                if (row >= 0) {
                    int position = isSplitByPosition(normals) ? mesh.positions().row(vertex) : -1;
                    action.accept(face, vertex, row, Hashing.mix(LongIntMap.pair(position, row)));
                }
            }
        }
    }

    private static Attribute normals(Mesh mesh) {
        return Objects.requireNonNull(mesh.attribute(Attribute.Semantic.NORMAL, 0));
    }
}
