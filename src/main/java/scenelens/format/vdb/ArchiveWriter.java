package scenelens.format.vdb;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.format.io.WriteContext;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridStatistics;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.shape.Volume;
import scenelens.util.Halves;
import scenelens.util.Words;
import scenelens.volume.GridPruning;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** Writes one file. A tree that no option changes is copied as it is, even one of a type that is not read. */
final class ArchiveWriter {
    /** The file version and the release of OpenVDB that it belongs to. Only trees of halves need the newer. */
    private static final int[] VERSION = {224, 10, 0};

    private static final int[] HALF_TREE_VERSION = {225, 13, 0};
    private static final double MOST_EXACT_INTEGER = 0x1p53;

    private final WriteContext context;
    private final Settings settings;
    private final Matrix4dc world;
    private final OutputStream out;

    /** By the values of a grid that was read, or else by where the tree is stored. */
    private final Map<Object, Parent> parents = new HashMap<>();

    private long position;

    /** What an instance needs of the grid whose tree it shares. */
    private record Parent(String uniqueName, String type, int flags, GridTree tree) {}

    ArchiveWriter(WriteContext context, Matrix4dc world, OutputStream out) {
        this.context = context;
        this.settings = context.settings();
        this.world = world;
        this.out = out;
    }

    void write(Asset asset, Volume volume) throws IOException {
        List<GridChoice.Kept> grids = new GridChoice(volume, settings.has(VolumeOptions.FRAMES))
                .kept(settings).stream().filter(this::isWritable).toList();
        boolean halfTrees = grids.stream()
                .map(kept -> StatedGrid.of(kept.grid()).storage())
                .anyMatch(storage -> storage != null && storage.type() == VoxelType.HALF);
        Packet header = new Packet().putLongs(VdbParser.MAGIC);
        Arrays.stream(halfTrees ? HALF_TREE_VERSION : VERSION).forEach(header::putInt);
        // OpenVDB draws an id at random. This one follows from the input's, so that the same export gives the same
        // bytes.
        String seed = asset.stated().properties() + " " + settings.only(new VdbWriter().options()) + " " + world;
        header.putByte(1)
                .put(UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8))
                        .toString()
                        .getBytes(StandardCharsets.US_ASCII));
        (asset.stated() instanceof StatedFile file ? file.metadata() : Metadata.NONE).write(header);
        emit(header.putInt(grids.size()));
        Map<String, Long> namesakes =
                grids.stream().collect(Collectors.groupingBy(GridChoice.Kept::name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        for (int i = 0; i < grids.size(); i++) {
            String name = grids.get(i).name();
            int place = seen.merge(name, 1, Integer::sum) - 1;
            boolean unique = !name.isEmpty() && namesakes.getOrDefault(name, 1L) == 1;
            writeGrid(
                    grids.get(i),
                    unique ? name : name + GridReader.NAME_SUFFIX + place,
                    context.progress().part((double) i / grids.size(), (i + 1.0) / grids.size()));
        }
    }

    private boolean isWritable(GridChoice.Kept kept) {
        StatedGrid stated = StatedGrid.of(kept.grid());
        if (stated.storage() == null && stated.stored() == null) {
            context.lose("Grid " + Words.quoted(kept.grid().label())
                    + ", whose type is not read and whose end the file does not state.");
            return false;
        }
        return true;
    }

    private void writeGrid(GridChoice.Kept kept, String uniqueName, Progress progress) throws IOException {
        Grid grid = kept.grid();
        StatedGrid stated = StatedGrid.of(grid);
        Object key = grid.hasVoxels() ? grid.values() : Objects.requireNonNull(stated.stored());
        Parent parent = parents.get(key);
        TreeBytes bytes = null;
        if (parent == null) {
            GridValues values = pruned(grid, progress.part(0, 0.4));
            bytes = treeBytes(grid, values, stated, progress.part(0.4, 0.9));
            parent = new Parent(uniqueName, bytes.type(), bytes.flags(), values.tree());
            parents.put(key, parent);
        }
        Packet body = new Packet().putInt(parent.flags);
        metadata(kept, stated.metadata(), parent).write(body);
        TransformWriter.write(grid.transform().then(world), body);
        warnOfPlacement(grid);
        Packet descriptor = new Packet()
                .putString(uniqueName)
                .putString(parent.type)
                .putString(bytes == null ? parent.uniqueName : "");
        long start = position + descriptor.size() + 3 * Long.BYTES;
        long topology = start + body.size();
        long leaves = bytes == null ? 0 : topology + bytes.topologyBytes();
        long end = bytes == null ? topology : leaves + bytes.leafBytes();
        emit(descriptor.putLongs(start, leaves, end));
        emit(body);
        if (bytes != null) {
            bytes.writeTo(out, progress.part(0.9, 1));
        }
        position = end;
    }

    private GridValues pruned(Grid grid, Progress progress) {
        Double tolerance = settings.find(VdbOptions.PRUNE);
        if (tolerance == null || !grid.hasVoxels()) {
            return grid.values();
        }
        GridValues pruned = GridPruning.of(grid, tolerance, progress);
        context.note("Pruning left " + Words.grouped(pruned.tree().leafCount()) + " of the "
                + Words.count(grid.tree().leafCount(), "leaf", "leaves") + " of " + Words.quoted(grid.label()) + ".");
        if (tolerance > 0) {
            context.lose("Differences of up to " + Words.number(tolerance) + " from the background or within a tile.");
        }
        return pruned;
    }

    private TreeBytes treeBytes(Grid grid, GridValues values, StatedGrid stated, Progress progress) {
        Storage before = stated.storage();
        StoredTree stored = stated.stored();
        if (before == null) {
            context.note("Grid " + Words.quoted(grid.label()) + " is not read, and was copied as it is.");
            return Objects.requireNonNull(stored);
        }
        VdbCompression compression = settings.find(VdbOptions.COMPRESSION);
        Scalar scalar = before.type().scalar;
        Storage after = new Storage(
                before.type(),
                compression == null ? before.flags() : compression.flags,
                before.savedAsHalf() || (settings.get(VolumeOptions.HALF) && scalar.halved() != scalar));
        if (stored != null && after.equals(before) && values == grid.values()) {
            return stored;
        }
        if (after.isHalved() && !before.isHalved()) {
            context.lose("All but three significant digits, as half floats.");
            if (reaches(values, Halves.MOST + 1, progress)) {
                context.lose("The values of " + Words.quoted(grid.label()) + " beyond " + Words.grouped(Halves.MOST)
                        + ", the greatest half float, which they became.");
            }
        } else if (scalar == Scalar.INT64 && reaches(values, MOST_EXACT_INTEGER, progress)) {
            context.lose("The bits of " + Words.quoted(grid.label()) + " beyond the highest 53.");
        }
        return new EncodedTree(values, after, progress);
    }

    private static boolean reaches(GridValues values, double size, Progress progress) {
        GridStatistics statistics = values.statistics(progress.part(0, 0));
        return Arrays.stream(statistics.max()).anyMatch(most -> most >= size)
                || Arrays.stream(statistics.min()).anyMatch(least -> least <= -size);
    }

    /** OpenVDB takes the name and whether values are halved from here, and other programs the box. */
    private Metadata metadata(GridChoice.Kept kept, Metadata stated, Parent of) {
        Metadata metadata = stated.with("file_compression", Storage.flagNames(of.flags));
        if (!kept.name().isEmpty()) {
            metadata = metadata.with("name", kept.name());
        }
        if (of.type.endsWith(Storage.HALF_SUFFIX)
                || !stated.find("is_saved_as_half_float").isEmpty()) {
            metadata = metadata.with(
                    "is_saved_as_half_float", "bool", Scalar.BOOL, of.type.endsWith(Storage.HALF_SUFFIX) ? 1 : 0);
        }
        if (!kept.grid().hasVoxels()) {
            return metadata;
        }
        IndexBox box = of.tree.activeBox();
        return (settings.has(VdbOptions.PRUNE) ? metadata.without("file_mem_bytes") : metadata)
                .with("file_bbox_min", "vec3i", Scalar.INT32, box.minX(), box.minY(), box.minZ())
                .with("file_bbox_max", "vec3i", Scalar.INT32, box.maxX(), box.maxY(), box.maxZ())
                .with("file_voxel_count", "int64", Scalar.INT64, (double) of.tree.activeVoxels());
    }

    private void warnOfPlacement(Grid grid) {
        Matrix3d linear = new Matrix3d(world);
        if (grid.components() == 3 && !linear.equals(new Matrix3d(), 1e-12)) {
            context.lose("The vectors of " + Words.quoted(grid.label())
                    + " keep their numbers: they are not turned or scaled with the grid.");
        } else if (grid.isLevelSet() && !world.getScale(new Vector3d()).equals(new Vector3d(1), 1e-12)) {
            context.lose("The distances of " + Words.quoted(grid.label())
                    + " keep their numbers: they are not scaled with the grid.");
        }
    }

    private void emit(Packet packet) throws IOException {
        out.write(packet.toArray());
        position += packet.size();
    }
}
