package scenelens.format.stl;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.scene.PrimitiveSet;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;

/**
 * Collects one solid. STL repeats a position for every facet that touches it and has no indices, so equal positions
 * are given one row: without that, every edge would be a boundary.
 */
final class Facets {
    private final FloatList positions = new FloatList();
    private final FloatList normals = new FloatList();
    private final FloatList extras = new FloatList();
    private final IntList indices = new IntList();
    private final LongIntMap rows = new LongIntMap();
    private boolean anyNormal;
    private boolean anyExtra;

    /** Takes the normal and three corners, and the binary form's two spare bytes. */
    void add(float[] facet, int extra) {
        normals.add(facet[0], facet[1], facet[2]);
        anyNormal |= facet[0] != 0 || facet[1] != 0 || facet[2] != 0;
        extras.add(extra);
        anyExtra |= extra != 0;
        for (int at = 3; at < 12; at += 3) {
            indices.add(row(facet[at] + 0f, facet[at + 1] + 0f, facet[at + 2] + 0f));
        }
    }

    boolean isEmpty() {
        return indices.isEmpty();
    }

    private int row(float x, float y, float z) {
        int next = positions.size() / 3;
        long key = LongIntMap.pair(Float.floatToIntBits(x), Float.floatToIntBits(y)) * 0x9E3779B97F4A7C15L
                + Float.floatToIntBits(z);
        for (; ; key += 1L << 40) {
            int row = rows.putIfAbsent(key, next);
            if (row == next) {
                positions.add(x, y, z);
            }
            if (Float.compare(positions.get(3 * row), x) == 0
                    && Float.compare(positions.get(3 * row + 1), y) == 0
                    && Float.compare(positions.get(3 * row + 2), z) == 0) {
                return row;
            }
        }
    }

    Mesh toMesh(String name) {
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(Attribute.perVertex(
                Attribute.Semantic.POSITION, DataArray.of("positions", 3, positions.toArray()), indices.toArray()));
        if (anyNormal) {
            attributes.add(new Attribute(
                    Attribute.Semantic.NORMAL,
                    0,
                    DataArray.of("facet normals", 3, normals.toArray()),
                    Attribute.Binding.PER_PRIMITIVE,
                    null));
        }
        if (anyExtra) {
            attributes.add(new Attribute(
                    Attribute.Semantic.OTHER,
                    0,
                    DataArray.of("attribute bytes", 1, extras.toArray()).storedAs("ushort"),
                    Attribute.Binding.PER_PRIMITIVE,
                    null));
        }
        return new Mesh(name, attributes, List.of(new PrimitiveSet.Range(Mode.TRIANGLES, 0, indices.size())));
    }
}
