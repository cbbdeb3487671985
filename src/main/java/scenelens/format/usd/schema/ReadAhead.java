package scenelens.format.usd.schema;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Decodes the arrays of sibling meshes on all cores, just before they are needed one by one. */
final class ReadAhead {
    private static final List<String> NUMBERS = List.of("points", "normals", "primvars:normals", "primvars:st");
    private static final List<String> INDICES = List.of(Faces.INDICES, Faces.COUNTS);

    /** Fewer are not worth another thread. */
    private static final int LEAST_MESHES = 8;

    private ReadAhead() {}

    /** The layers' arrays stay decoded as long as the result is held. */
    static List<List<Object>> of(List<Place> places, Set<Purpose> purposes) {
        List<Prim> meshes = new ArrayList<>();
        for (Place place : places) {
            if (place.type() == PrimType.MESH
                    && purposes.contains(place.inherited().purpose())) {
                meshes.add(place.prim());
            }
        }
        return meshes.size() < LEAST_MESHES
                ? List.of()
                : Parallel.map(meshes.size(), Progress.NONE, i -> decoded(meshes.get(i)));
    }

    private static List<Object> decoded(Prim mesh) {
        List<Object> arrays = new ArrayList<>();
        try {
            for (List<String> names : List.of(NUMBERS, INDICES)) {
                for (String name : names) {
                    Attribute attribute = mesh.attribute(name);
                    if (attribute != null && !attribute.varies() && attribute.at(0) instanceof NumberArray array) {
                        arrays.add(INDICES.contains(name) ? array.ints() : array.floats());
                    }
                }
            }
        } catch (UncheckedIOException e) {
            // The mesh meets the same fault when its turn comes, and reports it.
        }
        return arrays;
    }
}
