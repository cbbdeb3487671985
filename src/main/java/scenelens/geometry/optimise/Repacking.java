package scenelens.geometry.optimise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.normals.SharedVertices;
import scenelens.geometry.topology.StripJoins;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/**
 * Stores a mesh's faces in other primitives. The result is in the form of {@link SharedVertices} and draws the same
 * triangles; quad strips draw the same quads. Points and lines stay, and faces that cannot be drawn go.
 */
public final class Repacking {
    /** What a primitive set costs besides its indices: about its header in a binary OpenSceneGraph file. */
    private static final int SET_BYTES = 48;

    private Repacking() {}

    /**
     * With {@code cacheOrder}, triangles are first sorted for the vertex cache, which needs them in lists.
     *
     * @param job the triangles of all the meshes that are repacked together, which share the search for long strips
     */
    public static Mesh apply(Mesh mesh, Primitives primitives, boolean cacheOrder, long job, Progress progress) {
        if (mesh.faces().count() == 0 || (primitives == Primitives.KEEP && !cacheOrder)) {
            return mesh;
        }
        if (primitives == Primitives.SMALLEST) {
            return smallest(mesh, mode -> true, cacheOrder, job, progress);
        }
        Mesh shared = SharedVertices.of(mesh);
        List<PrimitiveSet> sets = new ArrayList<>();
        IntList origins = new IntList();
        for (Patch patch : patches(shared, primitives == Primitives.QUAD_STRIPS, progress)) {
            for (PrimitiveSet set : patch.sets(primitives, cacheOrder, job, progress)) {
                sets.add(set);
                for (int left = set.primitiveCount(); left > 0; left--) {
                    origins.add(patch.origin());
                }
            }
        }
        Elements faces = shared.faces();
        for (int s = 0; s < shared.sets().size(); s++) {
            if (shared.sets().get(s).mode().kind() != Elements.Kind.FACE) {
                sets.add(shared.sets().get(s));
                IntStream.range(faces.firstPrimitiveOfSet(s), faces.firstPrimitiveOfSet(s + 1))
                        .forEach(origins::add);
            }
        }
        return shared.withSets(sets, origins.toArray());
    }

    /** The form that takes the fewest bytes, among those whose mode is {@code allowed} and the one that the mesh has. */
    public static Mesh smallest(Mesh mesh, Predicate<Mode> allowed, boolean cacheOrder, long job, Progress progress) {
        Mesh shared = SharedVertices.of(mesh);
        return Arrays.stream(Primitives.values())
                .filter(form -> form != Primitives.SMALLEST && allowed.test(form.needed()))
                .map(form -> narrowed(apply(shared, form, cacheOrder, job, progress)))
                .min(Comparator.comparingLong(Repacking::bytes))
                .orElse(shared);
    }

    /** The mesh with each list of indices in the narrowest type that holds it. */
    public static Mesh narrowed(Mesh mesh) {
        List<PrimitiveSet> sets = mesh.sets().stream()
                .map(set -> set instanceof PrimitiveSet.Indexed indexed
                        ? PrimitiveSet.Indexed.narrowest(set.mode(), indexed.indices())
                        : set)
                .toList();
        return mesh.storedAs(mesh.attributes(), sets);
    }

    static long bytes(Mesh mesh) {
        long bytes = 0;
        for (PrimitiveSet set : mesh.sets()) {
            bytes += SET_BYTES
                    + (set instanceof PrimitiveSet.Indexed indexed
                            ? (long) set.length() * indexed.indexBytes()
                            : (long) Integer.BYTES * set.runCount());
        }
        return bytes;
    }

    private static Collection<Patch> patches(Mesh mesh, boolean keepQuads, Progress progress) {
        Elements faces = mesh.faces();
        Triangles triangles = Triangles.of(mesh);
        IntRuns groups = Objects.requireNonNullElse(mesh.smoothingGroups(), IntRuns.constant(0));
        Map<Long, Patch> patches = new LinkedHashMap<>();
        Patch patch = null;
        long lastKey = 0;
        for (int t = 0; t < triangles.count(); t++) {
            if (t % 4096 == 0) {
                progress.checkCancelled();
            }
            int face = triangles.face(t);
            int primitive = faces.primitive(face);
            long key = LongIntMap.pair(mesh.materials().get(primitive), groups.get(primitive));
            if (patch == null || key != lastKey) {
                patch = patches.computeIfAbsent(key, unused -> new Patch(primitive));
                lastKey = key;
            }
            if (keepQuads && faces.size(face) == 4 && isConvexQuad(mesh, face)) {
                if (t == 0 || triangles.face(t - 1) != face) {
                    patch.addQuad(faces, face);
                }
            } else if (!StripJoins.isJoin(mesh, face)) {
                patch.addTriangle(triangles.vertex(t, 0), triangles.vertex(t, 1), triangles.vertex(t, 2));
            }
        }
        return patches.values();
    }

    /** OpenGL may split a quad along either diagonal, which is safe only where both halves face the same way for both. */
    private static boolean isConvexQuad(Mesh mesh, int face) {
        Vector3d[] corners = new Vector3d[4];
        Arrays.setAll(corners, k -> mesh.positions()
                .array()
                .get(mesh.faces().vertex(mesh.faces().start(face) + k), new Vector3d()));
        return turn(corners, 0).dot(turn(corners, 2)) > 0 && turn(corners, 1).dot(turn(corners, 3)) > 0;
    }

    private static Vector3d turn(Vector3d[] corners, int k) {
        return corners[(k + 1) % 4]
                .sub(corners[k], new Vector3d())
                .cross(corners[(k + 3) % 4].sub(corners[k], new Vector3d()));
    }
}
