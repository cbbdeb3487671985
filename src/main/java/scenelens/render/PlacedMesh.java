package scenelens.render;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Surface;
import scenelens.scene.material.VertexColors;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;

/** A mesh of a {@link StillScene}, with its surfaces. */
final class PlacedMesh {
    final Instance instance;
    final Mesh mesh;
    final Triangles triangles;

    /** Whether a vertex colour has an alpha below 1. */
    final boolean colorsFade;

    private final int[] materials;
    private final SurfaceMaps[] surfaces;

    PlacedMesh(Instance instance, Function<Surface, SurfaceMaps> maps, Predicate<DataArray> fades) {
        this.instance = instance;
        mesh = (Mesh) instance.shape();
        triangles = Triangles.of(mesh);
        IntRuns runs = mesh.materials();
        materials = runs.runCount() == 1
                ? new int[] {runs.runValue(0)}
                : runs.values().distinct().sorted().toArray();
        surfaces = new SurfaceMaps[materials.length];
        for (int i = 0; i < materials.length; i++) {
            surfaces[i] = maps.apply(instance.material(materials[i]).surface());
        }
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        colorsFade = colors != null && fades.test(colors.array());
    }

    List<SurfaceMaps> surfaces() {
        return Arrays.asList(surfaces);
    }

    SurfaceMaps surface(int triangle) {
        return surfaces[
                surfaces.length == 1 ? 0 : Arrays.binarySearch(materials, mesh.faceMaterial(triangles.face(triangle)))];
    }

    /** Whether the surface's alpha can be below 1 on this mesh. */
    boolean fades(SurfaceMaps maps) {
        return maps.fades
                || (colorsFade
                        && maps.surface.alpha().mode() != Alpha.Mode.OPAQUE
                        && maps.surface.vertexColors() != VertexColors.IGNORE);
    }
}
