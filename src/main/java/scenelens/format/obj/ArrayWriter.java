package scenelens.format.obj;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.NumberWriter;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Writes {@code v}, {@code vt} and {@code vn} blocks, each once per transform, and knows where each block starts. */
final class ArrayWriter {
    private final NumberWriter out;
    private final Progress progress;
    private final Map<Key, Long> firstNumbers = new HashMap<>();
    private final long[] counts = new long[Item.ARRAYS.size()];
    /** Of an OBJ: the colours that go with a position array, even for a group that has none. */
    private final Map<DataArray, DataArray> fileWideColors = new HashMap<>();
    /** Of an OBJ whose colours only some groups have: the rows of those groups. */
    private final Map<DataArray, BitSet> coloredRows = new HashMap<>();

    /** Positions carry their colours and weights on the same line. */
    private record Key(
            Item item,
            DataArray array,
            Matrix4dc world,
            @Nullable DataArray colors,
            @Nullable DataArray weights) {}

    /** An attribute and the file's number for its array's first row. */
    record Placed(Attribute attribute, long first) {}

    /** Where a mesh's arrays are. */
    record Placement(
            Placed positions,
            @Nullable Placed texcoords,
            @Nullable Placed normals) {}

    ArrayWriter(Asset asset, NumberWriter out, Progress progress) {
        this.out = out;
        this.progress = progress;
        if (asset.conventions().listsCorners()) {
            noteFileWideColors(asset.meshes());
        }
    }

    /** Whether the mesh can be written as it is: a colour goes on its position's line. */
    static boolean fits(Mesh mesh) {
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        return colors == null || colors.follows(mesh.positions());
    }

    static boolean isWeights(Attribute attribute) {
        return attribute.array().name().equals(ObjArrays.WEIGHTS)
                && attribute.array().components() == 1;
    }

    static @Nullable Attribute weights(Mesh mesh) {
        return mesh.attributes().stream()
                .filter(attribute -> isWeights(attribute) && attribute.follows(mesh.positions()))
                .findFirst()
                .orElse(null);
    }

    private void noteFileWideColors(List<Mesh> meshes) {
        List<Mesh> colored = meshes.stream()
                .filter(mesh -> mesh.attribute(Attribute.Semantic.COLOR, 0) != null)
                .toList();
        for (Mesh mesh : colored) {
            Attribute colors = Objects.requireNonNull(mesh.attribute(Attribute.Semantic.COLOR, 0));
            if (colors.follows(mesh.positions())) {
                fileWideColors.putIfAbsent(mesh.positions().array(), colors.array());
            }
        }
        if (colored.size() < meshes.size()) {
            for (Mesh mesh : colored) {
                BitSet rows = coloredRows.computeIfAbsent(mesh.positions().array(), unused -> new BitSet());
                UsedRows used = UsedRows.of(mesh);
                IntStream.range(0, used.count()).forEach(id -> rows.set(used.row(id)));
            }
        }
    }

    /** Writes all of an unchanged OBJ's arrays, those that nothing uses too. */
    void writeAllOf(Asset asset) throws IOException {
        Map<String, DataArray> byName =
                asset.arrays().stream().collect(Collectors.toMap(DataArray::name, array -> array));
        for (Item item : Item.ARRAYS) {
            DataArray array = byName.get(item.plural);
            if (array != null && item == Item.POSITION) {
                DataArray colors = byName.get(ObjArrays.COLORS);
                if (colors != null) {
                    fileWideColors.put(array, colors);
                }
                place(new Key(item, array, AssetNode.IDENTITY, colors, byName.get(ObjArrays.WEIGHTS)));
            } else if (array != null) {
                place(new Key(item, array, AssetNode.IDENTITY, null, null));
            }
        }
    }

    /** Writes those of the mesh's arrays that are not yet in the file. */
    Placement place(Mesh mesh, Matrix4dc world) throws IOException {
        Attribute positions = mesh.positions();
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        Attribute weights = weights(mesh);
        DataArray colorArray = colors == null ? fileWideColors.get(positions.array()) : colors.array();
        long first = place(
                new Key(Item.POSITION, positions.array(), world, colorArray, weights == null ? null : weights.array()));
        return new Placement(
                new Placed(positions, first),
                place(Item.TEXCOORD, mesh.attribute(Attribute.Semantic.TEXCOORD, 0), AssetNode.IDENTITY),
                place(Item.NORMAL, mesh.attribute(Attribute.Semantic.NORMAL, 0), world));
    }

    private @Nullable Placed place(Item item, @Nullable Attribute attribute, Matrix4dc world) throws IOException {
        return attribute == null
                ? null
                : new Placed(attribute, place(new Key(item, attribute.array(), world, null, null)));
    }

    private long place(Key key) throws IOException {
        Long first = firstNumbers.get(key);
        if (first == null) {
            first = counts[key.item.ordinal()] + 1;
            counts[key.item.ordinal()] += key.array.rows();
            firstNumbers.put(key, first);
            write(key);
        }
        return first;
    }

    private void write(Key key) throws IOException {
        DataArray array = key.array;
        boolean moved = !key.world.equals(AssetNode.IDENTITY);
        Matrix3d normalMatrix = key.world.normal(new Matrix3d());
        // A large offset needs more digits than the floats that it moves.
        boolean wide = array.isDouble()
                || (key.item == Item.POSITION
                        && key.world.getTranslation(new Vector3d()).length() >= DataArray.FAR_FOR_FLOATS);
        BitSet colored = coloredRows.get(array);
        Vector3d value = new Vector3d();
        for (int row = 0; row < array.rows(); row++) {
            if (row % 4096 == 0) {
                progress.checkCancelled();
            }
            array.get(row, value);
            if (moved && key.item == Item.POSITION) {
                key.world.transformPosition(value);
            } else if (moved && normalMatrix.transform(value).lengthSquared() > 0) {
                value.normalize();
            }
            out.text(key.item.keyword);
            for (int c = 0; c < (key.item == Item.TEXCOORD && array.components() < 3 ? 2 : 3); c++) {
                if (wide) {
                    out.ascii(' ').number(value.get(c));
                } else {
                    out.ascii(' ').number((float) value.get(c));
                }
            }
            extras(key, row, colored == null || colored.get(row));
            out.ascii('\n');
        }
    }

    private void extras(Key key, int row, boolean colored) throws IOException {
        if (key.weights != null && (key.colors == null || key.weights.get(row, 0) != 1)) {
            out.ascii(' ').number(key.weights, row, 0);
        } else if (key.colors != null && colored) {
            for (int c = 0; c < Math.max(3, key.colors.components()); c++) {
                int component = Math.min(c, key.colors.components() - 1);
                if (key.colors.storedType().equals(ObjArrays.BYTE_COLORS)) {
                    out.ascii(' ').integer(Rgb.level(key.colors.get(row, component)));
                } else {
                    out.ascii(' ').number(key.colors, row, component);
                }
            }
        }
    }
}
