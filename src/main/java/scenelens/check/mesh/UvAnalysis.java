package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.check.Placements;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UvRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Checks each mesh's UVs, and that textures have UVs to read. */
@AutoService(Analysis.class)
public final class UvAnalysis implements Analysis {
    private static final Fault MISSING = new Fault(
            UvRules.MISSING,
            "face has a texture but no UVs",
            "faces have a texture but no UVs",
            "Unwrap them, or export with texture coordinates.");

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Instance> meshes = Placements.ofMeshes(asset);
        return Fault.fold(Parallel.map(meshes.size(), progress, i -> examine(meshes.get(i), progress)).stream()
                .flatMap(List::stream)
                .toList());
    }

    private static List<Fault.Hit> examine(Instance instance, Progress progress) {
        Mesh mesh = (Mesh) instance.shape();
        List<Fault.Hit> hits = new ArrayList<>(MISSING.faces(instance, facesWithoutUvs(instance)));
        for (Attribute attribute : mesh.attributes()) {
            if (attribute.semantic() == Attribute.Semantic.TEXCOORD
                    && attribute.binding() == Attribute.Binding.PER_VERTEX
                    && attribute.array().components() >= 2) {
                hits.addAll(new UvLayout(instance, attribute).examine(progress));
            }
        }
        return hits;
    }

    private static BitSet facesWithoutUvs(Instance instance) {
        Mesh mesh = (Mesh) instance.shape();
        Elements faces = mesh.faces();
        Map<Integer, int[]> setsByMaterial = new HashMap<>();
        BitSet missing = new BitSet();
        for (int run = 0; run < mesh.materials().runCount(); run++) {
            int from = faces.firstOfPrimitive(mesh.materials().runStart(run));
            int to = run + 1 < mesh.materials().runCount()
                    ? faces.firstOfPrimitive(mesh.materials().runStart(run + 1))
                    : faces.count();
            for (int set : setsByMaterial.computeIfAbsent(
                    mesh.materials().runValue(run), own -> uvSets(instance.material(own)))) {
                Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, set);
                for (int face = from; face < to; face++) {
                    FaceFaults.mark(missing, face, uvs == null || !covers(uvs, faces, face));
                }
            }
        }
        return missing;
    }

    /** A reflection is looked up by direction, and needs none. */
    private static int[] uvSets(Material material) {
        return material.maps().stream()
                .filter(map -> map.enabled() && map.use().uvSet() != TextureUse.NO_UVS)
                .mapToInt(map -> map.use().uvSet())
                .distinct()
                .toArray();
    }

    static boolean covers(Attribute uvs, Elements faces, int face) {
        for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
            if (uvs.row(faces, face, faces.vertex(corner)) < 0) {
                return false;
            }
        }
        return true;
    }
}
