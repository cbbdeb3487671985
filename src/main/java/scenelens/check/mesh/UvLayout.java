package scenelens.check.mesh;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import scenelens.check.Fault;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.finding.UvRules;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** One UV set of one mesh, compared with the faces that it maps. */
final class UvLayout {
    private static final Fault ZERO_AREA = new Fault(
            UvRules.ZERO_AREA,
            "face has UVs without area",
            "faces have UVs without area",
            "Unwrap them, unless they pick one colour from a palette.");
    private static final Fault FLIPPED = new Fault(
            UvRules.FLIPPED,
            "face has mirrored UVs",
            "faces have mirrored UVs",
            "That is usual where two halves share a texture, and matters only for lettering and baking.");
    private static final Fault OUTSIDE = new Fault(
            UvRules.OUT_OF_RANGE,
            "face has UVs outside 0 to 1",
            "faces have UVs outside 0 to 1",
            "That is how textures tile and UDIMs are chosen, and matters only for atlases and baking.");
    private static final Fault DENSITY = new Fault(
            UvRules.TEXEL_DENSITY,
            "face has over 4 times, or under a quarter of, the typical texel density",
            "faces have over 4 times, or under a quarter of, the typical texel density",
            "Scale their islands if the texture looks blurred or too sharp there.");
    private static final Fault OVERLAP = new Fault(
            UvRules.OVERLAP,
            "face has UVs that overlap another's",
            "faces have UVs that overlap others",
            "That is usual for mirrored and tiled textures, and matters only for baking.");
    private static final double MARGIN = 1e-4;
    /** Four times the texels per length, as the logarithm of a ratio of areas. */
    private static final double DENSITY_RANGE = Math.log(16);

    private final Instance instance;
    private final Mesh mesh;
    private final Elements faces;
    private final Attribute uvs;
    private final BitSet zeroArea = new BitSet();
    private final BitSet flipped = new BitSet();
    private final BitSet outside = new BitSet();
    /** Per face: its area, and the logarithm of its UVs' area over that. */
    private final float[] areas;

    private final float[] densities;

    UvLayout(Instance instance, Attribute uvs) {
        this.instance = instance;
        this.mesh = (Mesh) instance.shape();
        this.faces = mesh.faces();
        this.uvs = uvs;
        areas = new float[faces.count()];
        densities = new float[faces.count()];
    }

    List<Fault.Hit> examine(Progress progress) {
        BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
        FaceShape shape = new FaceShape(mesh);
        Map<Integer, IntList> byMaterial = new HashMap<>();
        IntList ofLast = null;
        int lastMaterial = 0;
        for (int face = skipped.nextClearBit(0); face < faces.count(); face = skipped.nextClearBit(face + 1)) {
            Progress.checkAt(face, progress);
            shape.measure(face);
            if (!shape.isSliver()
                    && UvAnalysis.covers(uvs, faces, face)
                    && measure(face, shape.normal().length())) {
                if (ofLast == null || mesh.faceMaterial(face) != lastMaterial) {
                    lastMaterial = mesh.faceMaterial(face);
                    ofLast = byMaterial.computeIfAbsent(lastMaterial, unused -> new IntList());
                }
                ofLast.add(face);
            }
        }
        BitSet uneven = new BitSet();
        BitSet overlapping = new BitSet();
        for (IntList group : byMaterial.values()) {
            findUneven(group, uneven);
            findOverlaps(group, overlapping, progress);
        }
        return Stream.of(
                        ZERO_AREA.faces(instance, zeroArea),
                        FLIPPED.faces(instance, flipped),
                        OUTSIDE.faces(instance, outside),
                        DENSITY.faces(instance, uneven),
                        OVERLAP.faces(instance, overlapping))
                .flatMap(List::stream)
                .toList();
    }

    /** Returns whether the face covers any of the texture. */
    private boolean measure(int face, double doubleArea) {
        int start = faces.start(face);
        double u0 = uv(start, 0);
        double v0 = uv(start, 1);
        double previousU = 0;
        double previousV = 0;
        double doubleUvArea = 0;
        double sizeSquared = 0;
        for (int corner = start; corner < faces.start(face + 1); corner++) {
            int row = uvs.row(faces.vertex(corner));
            double u = uvs.array().get(row, 0);
            double v = uvs.array().get(row, 1);
            FaceFaults.mark(outside, face, Math.abs(u - 0.5) > 0.5 + MARGIN || Math.abs(v - 0.5) > 0.5 + MARGIN);
            doubleUvArea += previousU * (v - v0) - previousV * (u - u0);
            previousU = u - u0;
            previousV = v - v0;
            double reach = previousU * previousU + previousV * previousV;
            sizeSquared = reach > sizeSquared ? reach : sizeSquared;
        }
        if (!Double.isFinite(doubleUvArea)) {
            return false;
        } else if (Math.abs(doubleUvArea) <= 1e-5 * sizeSquared) {
            zeroArea.set(face);
            return false;
        }
        FaceFaults.mark(flipped, face, doubleUvArea < 0);
        areas[face] = (float) doubleArea;
        densities[face] = (float) Math.log(Math.abs(doubleUvArea) / doubleArea);
        return true;
    }

    /** The typical density is the geometric mean, weighted by area. */
    private void findUneven(IntList group, BitSet uneven) {
        double sum = 0;
        double weight = 0;
        for (int i = 0; i < group.size(); i++) {
            sum += (double) areas[group.get(i)] * densities[group.get(i)];
            weight += areas[group.get(i)];
        }
        for (int i = 0; i < group.size(); i++) {
            FaceFaults.mark(uneven, group.get(i), Math.abs(densities[group.get(i)] - sum / weight) > DENSITY_RANGE);
        }
    }

    private void findOverlaps(IntList group, BitSet overlapping, Progress progress) {
        Triangles triangles = Triangles.of(mesh);
        IntList rows = new IntList(3 * group.size());
        IntList owners = new IntList(group.size());
        for (int i = 0; i < group.size(); i++) {
            int face = group.get(i);
            int first = triangles.firstOfFace(face);
            for (int t = first; t < first + faces.size(face) - 2; t++) {
                rows.add(
                        uvs.row(triangles.vertex(t, 0)),
                        uvs.row(triangles.vertex(t, 1)),
                        uvs.row(triangles.vertex(t, 2)));
                owners.add(face);
            }
        }
        TrianglePairs.overlappingInPlane(uvs.array(), rows.take(), (a, b) -> owners.get(a) != owners.get(b), progress)
                .forEach(triangle -> overlapping.set(owners.get(triangle)));
    }

    private double uv(int corner, int component) {
        return uvs.array().get(uvs.row(faces.vertex(corner)), component);
    }
}
