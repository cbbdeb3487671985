package scenelens.geometry.section;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.locationtech.jts.geom.LineSegment;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Welder;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Mesh;
import scenelens.util.DisjointSets;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** A scene that is ready to be cut by any plane: it knows its solids. Safe on any thread. */
public final class Cutter {
    private final List<Instance> meshes;

    /** For each mesh, the triangles that are solid only together with other meshes' triangles. */
    private final List<BitSet> joint = new ArrayList<>();

    /** Meshes that close each other are one part. */
    private final int[] parts;

    private final double size;

    public Cutter(List<Instance> instances, Progress progress) {
        meshes = instances.stream()
                .filter(instance -> instance.shape() instanceof Mesh)
                .toList();
        List<Shells> own = Parallel.map(
                meshes.size(), progress, i -> Shells.of((Mesh) meshes.get(i).shape()));
        Bounds bounds = meshes.stream().map(Extents::of).reduce(Bounds.EMPTY, Bounds::union);
        size = bounds.isEmpty() ? 1 : bounds.diagonal();
        Welder welder = new Welder(1024);
        IntList corners = new IntList();
        IntList sources = new IntList();
        Vector3d point = new Vector3d();
        for (int i = 0; i < meshes.size(); i++) {
            progress.checkCancelled();
            joint.add(new BitSet());
            Triangles triangles = Triangles.of((Mesh) meshes.get(i).shape());
            BitSet solid = own.get(i).solid;
            for (int t = solid.nextClearBit(0);
                    meshes.size() > 1 && t < triangles.count();
                    t = solid.nextClearBit(t + 1)) {
                sources.add(i);
                sources.add(t);
                for (int k = 0; k < 3; k++) {
                    corners.add(welder.add(meshes.get(i).world().transformPosition(triangles.position(t, k, point))));
                }
            }
        }
        DisjointSets together = new DisjointSets(meshes.size() + welder.count());
        new Shells(corners.toArray(), welder).solid.stream().forEach(t -> {
            joint.get(sources.get(2 * t)).set(sources.get(2 * t + 1));
            for (int k = 0; k < 3; k++) {
                together.join(sources.get(2 * t), meshes.size() + corners.get(3 * t + k));
            }
        });
        parts = IntStream.range(0, meshes.size()).map(together::find).toArray();
    }

    /** The plane is moved a millionth of the scene into the removed side, so that faces which lie in it stay whole. */
    public Section cut(SectionPlane asked, Progress progress) {
        SectionPlane plane = asked.raised(1e-6 * size);
        List<Crossing> crossings = Parallel.map(meshes.size(), progress.part(0, 0.5), i -> cross(i, plane));
        Map<Integer, List<Crossing>> byPart = new TreeMap<>();
        for (int i = 0; i < parts.length; i++) {
            if (!crossings.get(i).solid.isEmpty()) {
                byPart.computeIfAbsent(parts[i], unused -> new ArrayList<>()).add(crossings.get(i));
            }
        }
        List<List<Crossing>> solids = List.copyOf(byPart.values());
        List<Optional<Section.Cap>> caps = Parallel.map(solids.size(), progress.part(0.5, 1), i -> {
            Crossing first = solids.get(i).get(0);
            return Caps.of(
                    solids.get(i).stream()
                            .flatMap(crossing -> crossing.solid.stream())
                            .toList(),
                    1e-7 * size,
                    first.cut.instance(),
                    first.material,
                    plane);
        });
        return new Section(
                plane,
                crossings.stream()
                        .map(Crossing::cut)
                        .filter(cut -> cut.ends().length > 0)
                        .toList(),
                caps.stream().flatMap(Optional::stream).toList());
    }

    /** @param solid the segments that bound solids, in the plane's own axes */
    private record Crossing(Section.Cut cut, List<LineSegment> solid, Material material) {}

    private Crossing cross(int index, SectionPlane plane) {
        Instance instance = meshes.get(index);
        Mesh mesh = (Mesh) instance.shape();
        Triangles triangles = Triangles.of(mesh);
        Bounds box = Extents.of(instance);
        long above = IntStream.range(0, 8)
                .filter(k -> plane.height(box.corner(k)) > 0)
                .count();
        Matrix4d toPlane = plane.frame().invertAffine();
        BitSet closed = Shells.of(mesh).solid;
        DoubleStream.Builder ends = DoubleStream.builder();
        List<LineSegment> solid = new ArrayList<>();
        Material material = instance.material(-1);
        Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
        double[] heights = new double[3];
        boolean meetsBox = above > 0 && above < 8;
        for (int t = 0; meetsBox && t < triangles.count(); t++) {
            for (int k = 0; k < 3; k++) {
                heights[k] = plane.height(instance.world().transformPosition(triangles.position(t, k, corners[k])));
            }
            int leaving = -1;
            int entering = -1;
            for (int k = 0; k < 3; k++) {
                leaving = heights[k] <= 0 && heights[(k + 1) % 3] > 0 ? k : leaving;
                entering = heights[k] > 0 && heights[(k + 1) % 3] <= 0 ? k : entering;
            }
            if (leaving < 0 || entering < 0) {
                continue;
            }
            Vector3d a = meeting(corners, heights, leaving, (leaving + 1) % 3);
            Vector3d b = meeting(corners, heights, (entering + 1) % 3, entering);
            ends.add(a.x).add(a.y).add(a.z).add(b.x).add(b.y).add(b.z);
            if (closed.get(t) || joint.get(index).get(t)) {
                material = solid.isEmpty() ? instance.material(mesh.faceMaterial(triangles.face(t))) : material;
                toPlane.transformPosition(a);
                toPlane.transformPosition(b);
                solid.add(new LineSegment(a.x, a.y, b.x, b.y));
            }
        }
        return new Crossing(new Section.Cut(instance, ends.build().toArray()), solid, material);
    }

    /** Always from the lower end, so that the two triangles of an edge agree to the bit. */
    private static Vector3d meeting(Vector3d[] corners, double[] heights, int under, int over) {
        return corners[under].lerp(corners[over], heights[under] / (heights[under] - heights[over]), new Vector3d());
    }
}
