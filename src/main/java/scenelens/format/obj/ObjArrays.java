package scenelens.format.obj;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * An OBJ's file-wide arrays.
 *
 * @param colored the rows of {@code colors} that the file states; the others are white
 */
record ObjArrays(
        DataArray positions,
        DataArray texcoords,
        DataArray normals,
        @Nullable DataArray colors,
        BitSet colored,
        @Nullable DataArray weights) {
    static final String COLORS = "colours";
    static final String WEIGHTS = "weights";
    /** The stored type of colours that the file gives from 0 to 255. */
    static final String BYTE_COLORS = "0 to 255";

    static ObjArrays join(List<Chunk> chunks, ChunkTable table, Progress progress) {
        List<Vertices.Block> blocks = chunks.stream().map(Chunk::vertices).toList();
        List<DataArray> arrays = Parallel.map(3, progress, i -> switch (Item.ARRAYS.get(i)) {
            case POSITION -> positions(blocks, table);
            case TEXCOORD -> texcoords(blocks, table);
            default ->
                DataArray.of(
                        Item.NORMAL.plural,
                        3,
                        concatenate(blocks, Vertices.Block::normals, 3 * table.total(Item.NORMAL)));
        });
        BitSet colored = new BitSet();
        float[] colors =
                spread(blocks, Vertices.Block::colors, table, Item.POSITION, new float[] {1, 1, 1, Float.NaN}, colored);
        float[] weights = spread(blocks, Vertices.Block::weights, table, Item.POSITION, new float[] {1}, new BitSet());
        return new ObjArrays(
                arrays.get(0),
                arrays.get(1),
                arrays.get(2),
                colors.length == 0 ? null : colors(colors, colored),
                colored,
                weights.length == 0 ? null : DataArray.of(WEIGHTS, 1, weights));
    }

    /** The arrays that have rows, or that the meshes index all the same; positions always. */
    List<DataArray> all(List<Mesh> meshes) {
        return Stream.of(positions, texcoords, normals, colors, weights)
                .filter(array ->
                        array == positions || (array != null && (array.rows() > 0 || isIndexed(array, meshes))))
                .toList();
    }

    private static boolean isIndexed(DataArray array, List<Mesh> meshes) {
        for (Mesh mesh : meshes) {
            for (int i = 0; i < mesh.attributes().size(); i++) {
                if (mesh.attributes().get(i).array() == array) {
                    return true;
                }
            }
        }
        return false;
    }

    /** For each of {@link #all}, the statement that its rows come from. */
    List<Item> items(List<DataArray> all) {
        return all.stream()
                .map(array -> array == texcoords ? Item.TEXCOORD : array == normals ? Item.NORMAL : Item.POSITION)
                .toList();
    }

    private static DataArray positions(List<Vertices.Block> blocks, ChunkTable table) {
        int size = 3 * table.total(Item.POSITION);
        if (blocks.stream().allMatch(block -> block.exactPositions().length == 0)) {
            return DataArray.of(Item.POSITION.plural, 3, concatenate(blocks, Vertices.Block::positions, size));
        }
        DoubleBuffer joined = DoubleBuffer.allocate(size);
        blocks.forEach(block -> joined.put(block.exactPositions()));
        return DataArray.of(Item.POSITION.plural, 3, joined.array());
    }

    /** With a third component only if some row's is not 0. */
    private static DataArray texcoords(List<Vertices.Block> blocks, ChunkTable table) {
        float[] flat = concatenate(blocks, Vertices.Block::texcoords, 2 * table.total(Item.TEXCOORD));
        float[] depths =
                spread(blocks, Vertices.Block::texcoordDepths, table, Item.TEXCOORD, new float[] {0}, new BitSet());
        if (depths.length == 0) {
            return DataArray.of(Item.TEXCOORD.plural, 2, flat);
        }
        FloatBuffer deep = FloatBuffer.allocate(3 * depths.length);
        for (int row = 0; row < depths.length; row++) {
            deep.put(flat, 2 * row, 2).put(depths[row]);
        }
        return DataArray.of(Item.TEXCOORD.plural, 3, deep.array());
    }

    /** Drops the alpha column if no row has one. Scanners that write whole numbers up to 255 mean bytes. */
    private static DataArray colors(float[] rgba, BitSet colored) {
        boolean alpha = false;
        boolean whole = true;
        float largest = 0;
        for (int at = 0; at < rgba.length; at++) {
            if (!Float.isNaN(rgba[at])) {
                alpha |= at % 4 == 3;
                whole &= rgba[at] == Math.rint(rgba[at]);
                largest = Math.max(largest, rgba[at]);
            }
        }
        boolean bytes = whole && largest > 1 && largest <= 255;
        int components = alpha ? 4 : 3;
        float[] values = new float[rgba.length / 4 * components];
        for (int row = 0; row < rgba.length / 4; row++) {
            for (int c = 0; c < components; c++) {
                float value = rgba[4 * row + c];
                values[row * components + c] =
                        c == 3 && Float.isNaN(value) ? 1 : bytes && colored.get(row) ? value / 255 : value;
            }
        }
        DataArray array = DataArray.of(COLORS, components, values);
        return bytes ? array.storedAs(BYTE_COLORS) : array;
    }

    private static float[] concatenate(List<Vertices.Block> blocks, Function<Vertices.Block, float[]> part, int size) {
        FloatBuffer joined = FloatBuffer.allocate(size);
        blocks.forEach(block -> joined.put(part.apply(block)));
        return joined.array();
    }

    /** A row for every item, {@code fallback} where the file states none; empty if it states none at all. */
    private static float[] spread(
            List<Vertices.Block> blocks,
            Function<Vertices.Block, Vertices.SparseBlock> part,
            ChunkTable table,
            Item item,
            float[] fallback,
            BitSet stated) {
        if (blocks.stream().allMatch(block -> part.apply(block).rows().length == 0)) {
            return new float[0];
        }
        int width = fallback.length;
        float[] values = new float[width * table.total(item)];
        for (int at = 0; at < values.length; at++) {
            values[at] = fallback[at % width];
        }
        for (int c = 0; c < blocks.size(); c++) {
            Vertices.SparseBlock block = part.apply(blocks.get(c));
            for (int i = 0; i < block.rows().length; i++) {
                int row = table.before(item, c) + block.rows()[i];
                System.arraycopy(block.values(), i * width, values, row * width, width);
                stated.set(row);
            }
        }
        return values;
    }
}
