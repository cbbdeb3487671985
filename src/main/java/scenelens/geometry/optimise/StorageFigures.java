package scenelens.geometry.optimise;

import java.util.HashSet;
import java.util.Set;
import scenelens.geometry.normals.SharedVertices;
import scenelens.geometry.topology.StripJoins;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

/**
 * What meshes cost a renderer, in the form that it uploads ({@link SharedVertices}). A shared mesh or array counts once.
 *
 * @param indices those of all index lists, the joins of strips included
 * @param primitiveSets as the meshes have them, where one set may hold many strips
 * @param strips the strips and fans of faces
 * @param triangles without those joins
 * @param cacheMisses vertices of faces that a first-in, first-out cache of 16 would have to transform
 */
public record StorageFigures(
        long vertices, long indices, long primitiveSets, long strips, long triangles, long cacheMisses) {
    /** Takes time in proportion to the meshes, so keep it off the UI thread. */
    public static StorageFigures of(Asset asset, Progress progress) {
        Set<DataArray> counted = new HashSet<>();
        long vertices = 0;
        long indices = 0;
        long sets = 0;
        long strips = 0;
        long triangles = 0;
        long misses = 0;
        for (Mesh original : asset.meshes()) {
            progress.checkCancelled();
            Mesh mesh = SharedVertices.of(original);
            vertices += counted.add(mesh.positions().array()) ? mesh.positions().length() : 0;
            sets += original.sets().size();
            strips += original.stripCount();
            for (PrimitiveSet set : mesh.sets()) {
                indices += set instanceof PrimitiveSet.Indexed ? set.length() : 0;
            }
            Elements faces = mesh.faces();
            UsedRows used = UsedRows.of(mesh);
            VertexCache cache = new VertexCache(used.count());
            for (int face = 0; face < faces.count(); face++) {
                if (!StripJoins.isJoin(mesh, face)) {
                    triangles += faces.size(face) - 2;
                    for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
                        cache.use(used.id(faces.vertex(corner)));
                    }
                }
            }
            misses += cache.misses();
        }
        return new StorageFigures(vertices, indices, sets, strips, triangles, misses);
    }

    /** From about 0.5 at best to 3. */
    public double missesPerTriangle() {
        return triangles == 0 ? 0 : (double) cacheMisses / triangles;
    }
}
