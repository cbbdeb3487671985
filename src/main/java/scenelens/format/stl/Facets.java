package scenelens.format.stl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Welder;
import scenelens.scene.Rgb;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.FloatList;
import scenelens.util.IntList;

/**
 * Collects one solid. STL repeats a position for every facet that touches it and has no indices, so equal positions
 * are given one row: without that, every edge would be a boundary.
 */
final class Facets {
    /** The name of the attribute for spare bytes that are no colour. */
    static final String SPARE_BYTES = "attribute bytes";

    private final Welder positions = new Welder(64);
    private final FloatList normals = new FloatList();
    private final IntList spares = new IntList();
    private final IntList indices = new IntList();
    private boolean anyNormal;

    /** Takes the normal and three corners, and the binary form's two spare bytes. */
    void add(double[] facet, int spare) {
        normals.add((float) facet[0], (float) facet[1], (float) facet[2]);
        anyNormal |= facet[0] != 0 || facet[1] != 0 || facet[2] != 0;
        spares.add(spare);
        for (int at = 3; at < 12; at += 3) {
            indices.add(positions.add(facet[at] + 0.0, facet[at + 1] + 0.0, facet[at + 2] + 0.0));
        }
    }

    boolean isEmpty() {
        return indices.isEmpty();
    }

    Mesh toMesh(String name, FacetColors convention) {
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(Attribute.perVertex(Attribute.Semantic.POSITION, positions(), indices.toArray()));
        if (anyNormal) {
            attributes.add(
                    perFacet(Attribute.Semantic.NORMAL, DataArray.of("facet normals", 3, normals.toArray()), null));
        }
        spares(convention).ifPresent(attributes::add);
        return new Mesh(name, attributes, List.of(new PrimitiveSet.Range(Mode.TRIANGLES, 0, indices.size())));
    }

    /** Floats, unless a text has digits that they would lose. */
    private DataArray positions() {
        double[] exact = positions.points();
        float[] floats = new float[3 * positions.count()];
        for (int at = 0; at < floats.length; at++) {
            floats[at] = (float) exact[at];
            if (floats[at] != exact[at] && !Double.isNaN(exact[at])) {
                return DataArray.of("positions", 3, Arrays.copyOf(exact, floats.length));
            }
        }
        return DataArray.of("positions", 3, floats);
    }

    private Optional<Attribute> spares(FacetColors convention) {
        int[] all = spares.toArray();
        if (Arrays.stream(all).anyMatch(spare -> convention.decode(spare) != null)) {
            FloatList colors = new FloatList();
            int[] rows = new int[all.length];
            for (int facet = 0; facet < all.length; facet++) {
                Rgb color = convention.decode(all[facet]);
                rows[facet] = color == null ? Attribute.ABSENT : colors.size() / 3;
                if (color != null) {
                    colors.add((float) color.red(), (float) color.green(), (float) color.blue());
                }
            }
            DataArray array = DataArray.of("facet colours", 3, colors.toArray()).storedAs("5 bits each");
            return Optional.of(perFacet(Attribute.Semantic.COLOR, array, array.rows() == all.length ? null : rows));
        } else if (Arrays.stream(all).allMatch(spare -> spare == 0)) {
            return Optional.empty();
        }
        DataArray array =
                DataArray.of(SPARE_BYTES, 1, Arrays.stream(all).asDoubleStream().toArray());
        return Optional.of(perFacet(Attribute.Semantic.OTHER, array.storedAs("ushort"), null));
    }

    private static Attribute perFacet(Attribute.Semantic semantic, DataArray array, int @Nullable [] rows) {
        return new Attribute(semantic, 0, array, Attribute.Binding.PER_PRIMITIVE, rows);
    }
}
