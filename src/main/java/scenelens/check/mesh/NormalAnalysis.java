package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.check.Placements;
import scenelens.geometry.topology.FaceNormals;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Checks the normals that a file states against unit length and against the winding. */
@AutoService(Analysis.class)
public final class NormalAnalysis implements Analysis {
    private static final Fault ZERO = new Fault(
            MeshRules.ZERO_NORMAL, "normal has no length", "normals have no length", "Recompute the normals.");
    private static final Fault NON_UNIT = new Fault(
            MeshRules.NON_UNIT_NORMAL,
            "normal is not of unit length",
            "normals are not of unit length",
            "Recompute the normals if the renderer does not normalise them.");
    private static final Fault FLIPPED = new Fault(
            MeshRules.FLIPPED_NORMAL,
            "face has normals that point against its winding",
            "faces have normals that point against their winding",
            "Either the face is wound backwards, or its normals are wrong.");
    private static final double LENGTH_TOLERANCE = 0.01;
    /** The cosine of 120 degrees. Smoothing over a sharp crease stays above it. */
    static final double AGAINST = -0.5;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        Map<DataArray, Boolean> sound = new HashMap<>();
        Map<DataArray, BitSet> used = new HashMap<>();
        for (Instance instance : Placements.ofMeshes(asset)) {
            Mesh mesh = (Mesh) instance.shape();
            Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
            if (normals == null) {
                continue;
            }
            progress.checkCancelled();
            if (!sound.computeIfAbsent(normals.array(), NormalAnalysis::hasUnitRows)) {
                forEachRow(mesh, normals, used.computeIfAbsent(normals.array(), unused -> new BitSet())::set);
            }
            hits.addAll(FLIPPED.faces(instance, flippedFaces(mesh, normals, progress)));
        }
        for (int index = 0; index < asset.arrays().size(); index++) {
            BitSet rows = used.get(asset.arrays().get(index));
            if (rows != null) {
                findLengths(ZERO, length -> length == 0, asset, index, rows, hits);
                findLengths(NON_UNIT, NormalAnalysis::isScaled, asset, index, rows, hits);
            }
        }
        return Fault.fold(hits);
    }

    /** Whether a normal of this length has a direction and is not a unit vector. */
    static boolean isScaled(double length) {
        return length > 0 && Double.isFinite(length) && Math.abs(length - 1) > LENGTH_TOLERANCE;
    }

    private static boolean hasUnitRows(DataArray array) {
        Vector3d normal = new Vector3d();
        for (int row = 0; row < array.rows(); row++) {
            if (!(Math.abs(array.get(row, normal).length() - 1) <= LENGTH_TOLERANCE)) {
                return false;
            }
        }
        return true;
    }

    private static void forEachRow(Mesh mesh, Attribute normals, IntConsumer action) {
        Elements faces = mesh.faces();
        for (int face = 0; face < faces.count(); face++) {
            for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
                int row = normals.row(faces, face, faces.vertex(corner));
                if (row >= 0) {
                    action.accept(row);
                }
            }
        }
    }

    static BitSet flippedFaces(Mesh mesh, Attribute normals, Progress progress) {
        Elements faces = mesh.faces();
        BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
        FaceShape shape = new FaceShape(mesh);
        Vector3d normal = new Vector3d();
        Vector3d front = new Vector3d();
        BitSet flipped = new BitSet();
        for (int face = skipped.nextClearBit(0); face < faces.count(); face = skipped.nextClearBit(face + 1)) {
            Progress.checkAt(face, progress);
            FaceNormals.areaVector(faces, mesh.positions(), face, front);
            boolean against = true;
            for (int corner = faces.start(face); against && corner < faces.start(face + 1); corner++) {
                int row = normals.row(faces, face, faces.vertex(corner));
                against = row >= 0
                        && normals.array().get(row, normal).dot(front.x, front.y, front.z) < 0
                        && normal.angleCos(front) < AGAINST;
            }
            if (against) {
                shape.measure(face);
                FaceFaults.mark(flipped, face, !shape.isSliver());
            }
        }
        return flipped;
    }

    private static void findLengths(
            Fault fault, DoublePredicate wrong, Asset asset, int index, BitSet used, List<Fault.Hit> hits) {
        DataArray array = asset.arrays().get(index);
        Vector3d normal = new Vector3d();
        int[] rows = used.stream()
                .filter(row -> wrong.test(array.get(row, normal).length()))
                .toArray();
        if (rows.length > 0) {
            hits.add(fault.hit(
                    rows.length,
                    Reference.rows(index, rows),
                    () -> "row " + rows[0] + " of " + Words.quoted(array.name()) + ", of length "
                            + Words.number(array.get(rows[0], normal).length())));
        }
    }
}
