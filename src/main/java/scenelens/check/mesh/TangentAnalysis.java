package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.geometry.normals.CornerNormals;
import scenelens.geometry.normals.CornerTangents;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Compares a file's own tangents with the UVs that its normal maps are read by. */
@AutoService(Analysis.class)
public final class TangentAnalysis implements Analysis {
    private static final Fault TURNED = new Fault(
            MaterialRules.TANGENTS_DISAGREE,
            "face has tangents that do not follow its UVs",
            "faces have tangents that do not follow their UVs",
            "Export the tangents again, from the normal map's UV set.");
    private static final Fault MIRRORED = new Fault(
            MaterialRules.TANGENTS_DISAGREE,
            "face has tangents of the other handedness than its UVs",
            "faces have tangents of the other handedness than their UVs",
            "Programs that use them invert the normal map's green, and others do not; export them again.");

    private static final double LEAST_COSINE = 0.5;

    /** Smoothing turns the tangents of small faces at creases and poles, in sound meshes too. */
    private static final double LEAST_SHARE = 0.25;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        if (asset.materials().stream().anyMatch(material -> material.surface().texture(Channel.NORMAL) != null)) {
            Set<Mesh> seen = new HashSet<>();
            for (Instance instance : asset.instances()) {
                if (instance.shape() instanceof Mesh mesh && seen.add(mesh)) {
                    Attribute tangents = CornerTangents.attributeOf(mesh);
                    if (tangents != null) {
                        check(instance, mesh, tangents, hits, progress);
                    }
                }
            }
        }
        return Fault.fold(hits);
    }

    private static void check(
            Instance instance, Mesh mesh, Attribute tangents, List<Fault.Hit> hits, Progress progress) {
        Triangles triangles = Triangles.of(mesh);
        Map<Integer, Optional<Attribute>> uvSets = new HashMap<>();
        Map<Fault, BitSet> faces = Map.of(TURNED, new BitSet(), MIRRORED, new BitSet());
        Vector3d alongU = new Vector3d();
        Vector3d alongV = new Vector3d();
        double area = 0;
        double wrongArea = 0;
        for (int t = 0; t < triangles.count(); t++) {
            progress.checkCancelled();
            Attribute uvs = uvSets.computeIfAbsent(mesh.faceMaterial(triangles.face(t)), own -> Optional.ofNullable(
                                    instance.material(own).surface().texture(Channel.NORMAL))
                            .map(use -> mesh.attribute(Attribute.Semantic.TEXCOORD, use.uvSet())))
                    .orElse(null);
            double uvArea = uvs == null ? 0 : CornerTangents.directions(mesh, uvs, t, alongU, alongV);
            if (uvArea != 0) {
                double size =
                        Math.abs(uvArea) * alongU.cross(alongV, new Vector3d()).length();
                Fault fault = fault(mesh, tangents, t, alongU, alongV);
                area += size;
                if (fault != null) {
                    wrongArea += size;
                    Objects.requireNonNull(faces.get(fault)).set(triangles.face(t));
                }
            }
        }
        if (wrongArea >= LEAST_SHARE * area) {
            Stream.of(TURNED, MIRRORED)
                    .forEach(fault -> hits.addAll(fault.faces(instance, Objects.requireNonNull(faces.get(fault)))));
        }
    }

    /** What is wrong at all three corners. */
    private static @Nullable Fault fault(
            Mesh mesh, Attribute tangents, int triangle, Vector3dc alongU, Vector3dc alongV) {
        Triangles triangles = Triangles.of(mesh);
        boolean turned = true;
        boolean mirrored = tangents.array().components() > 3;
        for (int k = 0; k < 3; k++) {
            int row = tangents.row(mesh.faces(), triangles.face(triangle), triangles.vertex(triangle, k));
            if (row < 0) {
                return null;
            }
            Vector3d normal = CornerNormals.shown(mesh).get(triangles.corner(triangle, k), new Vector3d());
            turned &= !(tangents.array().get(row, new Vector3d()).angleCos(alongU) >= LEAST_COSINE);
            mirrored = mirrored
                    && normal.cross(alongU).dot(alongV) * tangents.array().get(row, 3) < 0;
        }
        return turned ? TURNED : mirrored ? MIRRORED : null;
    }
}
