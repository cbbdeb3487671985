package scenelens.ui.uv;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** All the faces in view that use one material. They are drawn together, over that material's texture. */
record UvSheet(Material material, List<UvFaces> parts) {
    /** The sheets of some placed meshes, in the order of their first faces. */
    static List<UvSheet> of(List<Instance> meshes, int uvSet, Progress progress) {
        Map<Material, List<UvFaces>> parts = new LinkedHashMap<>();
        for (Instance placed : meshes) {
            Mesh mesh = (Mesh) placed.shape();
            Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, uvSet);
            if (uvs != null) {
                mappedFaces(mesh, uvs, progress).forEach((own, faces) -> parts.computeIfAbsent(
                                placed.material(own), unused -> new ArrayList<>())
                        .add(new UvFaces(placed, uvs, faces)));
            }
        }
        return parts.entrySet().stream()
                .map(entry -> new UvSheet(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Map<Integer, BitSet> mappedFaces(Mesh mesh, Attribute uvs, Progress progress) {
        Map<Integer, BitSet> byMaterial = new LinkedHashMap<>();
        Elements faces = mesh.faces();
        BitSet nonFinite = uvs.array().nonFiniteRows();
        for (int face = 0; face < faces.count(); face++) {
            progress.checkCancelled();
            boolean mapped = true;
            for (int corner = faces.start(face); mapped && corner < faces.start(face + 1); corner++) {
                int row = uvs.row(faces, face, faces.vertex(corner));
                mapped = row >= 0 && !nonFinite.get(row);
            }
            if (mapped) {
                byMaterial
                        .computeIfAbsent(mesh.faceMaterial(face), unused -> new BitSet())
                        .set(face);
            }
        }
        return byMaterial;
    }

    long faceCount() {
        return parts.stream().mapToLong(part -> part.faces().cardinality()).sum();
    }

    /** The first map that is switched on for a UV set; the base colour's if there is one. */
    @Nullable
    TextureMap map(int uvSet) {
        return material.maps().stream()
                .filter(map -> map.enabled() && map.use().uvSet() == uvSet)
                .min(Comparator.comparing(
                        map -> !map.use().equals(material.surface().texture(Channel.BASE_COLOR))))
                .orElse(null);
    }

    /** The unit square and every face. */
    Bounds bounds() {
        Bounds.Builder bounds = new Bounds.Builder();
        bounds.add(0, 0, 0);
        bounds.add(1, 1, 0);
        parts.forEach(part -> part.faces().stream().forEach(face -> part.addTo(bounds, face)));
        return bounds.build();
    }

    /** The face at a point. Where several overlap it is the one after {@code present}, so that clicks go through them. */
    @Nullable
    Reference pick(double u, double v, @Nullable Reference present) {
        List<Reference> hits = parts.stream()
                .flatMap(part -> part.facesAt(u, v)
                        .<Reference>mapToObj(
                                face -> Reference.parts(part.placed().path(), Reference.Domain.FACE, face)))
                .toList();
        return hits.isEmpty() ? null : hits.get((present == null ? 0 : hits.indexOf(present) + 1) % hits.size());
    }
}
