package scenelens.format.vdb;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridTreeBuilder;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.LeafSource;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Reads a file's grids one after another, up to their leaves' values, which stay in the file. */
final class GridReader {
    /** Starts the number that makes a repeated or empty name unique. */
    static final char NAME_SUFFIX = 0x1E;

    private static final Set<String> CLASSES = Set.of(Grid.FOG_VOLUME, Grid.LEVEL_SET, Grid.STAGGERED);

    private final ByteCursor in;
    private final ReadContext context;
    private final FileStamp stamp;
    private final boolean hasOffsets;
    private final VdbOutline outline;
    private final List<Grid> grids = new ArrayList<>();
    private final Map<String, Grid> byUniqueName = new HashMap<>();

    /** {@code end} is -1 where the file is streamed, cut short or still being written. */
    private record Descriptor(String uniqueName, String treeType, boolean half, String parent, long leaves, long end) {
        String name() {
            int suffix = uniqueName.indexOf(NAME_SUFFIX);
            return suffix < 0 ? uniqueName : uniqueName.substring(0, suffix);
        }
    }

    GridReader(ByteCursor in, ReadContext context, FileStamp stamp, boolean hasOffsets, VdbOutline outline) {
        this.in = in;
        this.context = context;
        this.stamp = stamp;
        this.hasOffsets = hasOffsets;
        this.outline = outline;
    }

    /** Reads what can be read of {@code count} grids. Fails only if damage leaves nothing. */
    List<Grid> read(int count) throws IOException {
        FileException firstFailure = null;
        boolean reachable = true;
        for (int index = 0; index < count && reachable; index++) {
            context.progress().step(in.position(), in.size());
            Descriptor descriptor = null;
            try {
                mark(VdbOutline.Part.DESCRIPTOR);
                descriptor = readDescriptor();
                reachable = readGrid(descriptor);
            } catch (FileException e) {
                outline.drop(grids.size());
                firstFailure = firstFailure == null ? e : firstFailure;
                String name = descriptor == null ? (index + 1) + " of " + count : Words.quoted(descriptor.name());
                report(FileRules.DAMAGED, "Grid " + name + " cannot be read (" + e.getMessage() + ").");
                reachable = descriptor != null && skipToEnd(descriptor);
            }
            if (!reachable && index + 1 < count) {
                report(FileRules.DAMAGED, Words.count(count - index - 1L, "further grid") + " cannot be reached.");
            }
        }
        if (grids.isEmpty() && firstFailure != null) {
            throw firstFailure;
        }
        return grids;
    }

    private Descriptor readDescriptor() throws IOException {
        String uniqueName = Fields.string(in);
        String type = Fields.string(in);
        String parent = Fields.string(in);
        long body = in.readLong();
        long leaves = in.readLong();
        long end = in.readLong();
        boolean half = type.endsWith(Storage.HALF_SUFFIX);
        boolean usable = hasOffsets && body == in.position() && end > body && end <= in.size();
        String treeType = half ? type.substring(0, type.length() - Storage.HALF_SUFFIX.length()) : type;
        return new Descriptor(uniqueName, treeType, half, parent, leaves, usable ? end : -1);
    }

    /** Returns whether the input is now at the next grid. */
    private boolean readGrid(Descriptor descriptor) throws IOException {
        int flags = in.readInt();
        if ((flags & ~Storage.KNOWN_FLAGS) != 0) {
            throw in.damaged("the compression " + Integer.toUnsignedString(flags) + " is unknown");
        }
        mark(VdbOutline.Part.METADATA);
        Metadata metadata = Metadata.read(in);
        mark(VdbOutline.Part.TRANSFORM);
        Header header = new Header(descriptor, flags, metadata, TransformReader.read(in), in.position());
        if (!descriptor.parent().isEmpty()) {
            Grid parent = byUniqueName.get(descriptor.parent());
            if (parent == null) {
                throw in.damaged("it is an instance of " + Words.quoted(descriptor.parent()) + ", which is missing");
            }
            StatedGrid shared = StatedGrid.of(parent);
            add(
                    header,
                    parent.valueType(),
                    "instance of " + parent.label(),
                    parent.values(),
                    shared.storage(),
                    shared.stored());
            return true;
        }
        VoxelType type = VoxelType.ofTree(descriptor.treeType());
        return type == null ? passOver(header) : readTree(header, new Storage(type, flags, descriptor.half()));
    }

    /** {@code end} is the offset at which the tree starts. */
    private record Header(Descriptor descriptor, int flags, Metadata metadata, GridTransform transform, long end) {}

    private StoredTree stored(Header header, long leaves, long end) {
        Descriptor descriptor = header.descriptor();
        String type = descriptor.treeType() + (descriptor.half() ? Storage.HALF_SUFFIX : "");
        return new StoredTree(stamp, type, header.flags(), header.end(), leaves, end);
    }

    private boolean passOver(Header header) {
        Descriptor descriptor = header.descriptor();
        String valueType = descriptor.treeType().replaceAll("^Tree_|_5_4_3$", "");
        String content = valueType.startsWith("ptdata") ? "points" : "values of the type " + Words.quoted(valueType);
        String message = "Grid " + Words.quoted(descriptor.name()) + " holds " + content + ", which are not read.";
        context.findings()
                .add(
                        message,
                        Finding.skipped(1, new Noun("grid of " + content, "grids of " + content), message)
                                .at(Location.atOffset(context.file(), in.position())));
        boolean placed = header.end() <= descriptor.leaves() && descriptor.leaves() <= descriptor.end();
        add(
                header,
                valueType,
                "not read",
                GridValues.NONE,
                null,
                placed ? stored(header, descriptor.leaves(), descriptor.end()) : null);
        return skipToEnd(descriptor);
    }

    private boolean readTree(Header header, Storage storage) throws IOException {
        Descriptor descriptor = header.descriptor();
        mark(VdbOutline.Part.TOPOLOGY);
        GridTreeBuilder builder = TopologyReader.read(in, storage, context.progress());
        GridTree tree = builder.build();
        mark(VdbOutline.Part.LEAVES);
        long start = in.position();
        if (descriptor.end() >= 0 && (descriptor.leaves() != start || descriptor.end() < start)) {
            throw in.damaged("the tree does not end where the grid's offsets say");
        }
        int whole = skipToEnd(descriptor) ? tree.leafCount() : walkLeaves(descriptor, storage, tree);
        boolean complete = whole == tree.leafCount();
        if (!complete) {
            builder.keepLeaves(whole);
            tree = builder.build();
        }
        LeafSource leaves = new FileLeaves(stamp, descriptor.name(), start, storage, tree);
        add(
                header,
                storage.type().label(),
                storage.describe(),
                new GridValues(tree, storage.type().scalar.isWide(), leaves),
                storage,
                complete ? stored(header, start, in.position()) : null);
        return complete;
    }

    /** Finds the end of a grid that does not state it, and returns how many of its leaves are whole. */
    private int walkLeaves(Descriptor descriptor, Storage storage, GridTree tree) throws IOException {
        int leaf = 0;
        try (LeafReader reader = new LeafReader(in, storage, tree)) {
            for (; leaf < tree.leafCount(); leaf++) {
                context.progress().step(in.position(), in.size());
                reader.skip(leaf);
            }
        } catch (FileException e) {
            report(
                    FileRules.DAMAGED,
                    "Grid " + Words.quoted(descriptor.name()) + " has only " + Words.grouped(leaf)
                            + " of its " + Words.count(tree.leafCount(), "leaf", "leaves") + " (" + e.getMessage()
                            + "). The file may still be being written.");
        }
        return leaf;
    }

    private boolean skipToEnd(Descriptor descriptor) {
        if (descriptor.end() >= 0) {
            in.seek(descriptor.end());
        }
        return descriptor.end() >= 0;
    }

    private void add(
            Header header,
            String valueType,
            String compression,
            GridValues values,
            @Nullable Storage storage,
            @Nullable StoredTree stored) {
        String stated = header.metadata().find("class").strip().toLowerCase(Locale.ROOT);
        Grid grid = new Grid(
                header.descriptor().name(),
                valueType,
                CLASSES.contains(stated) ? stated : Grid.UNKNOWN,
                header.transform(),
                new StatedGrid(header.metadata(), storage, stored),
                compression,
                values);
        grids.add(grid);
        byUniqueName.put(header.descriptor().uniqueName(), grid);
    }

    private void mark(VdbOutline.Part part) {
        outline.mark(part, in.position(), grids.size());
    }

    private void report(Rule rule, String message) {
        context.findings()
                .add(message, Finding.of(rule, 1, message).at(Location.atOffset(context.file(), in.position())));
    }
}
