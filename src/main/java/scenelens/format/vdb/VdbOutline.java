package scenelens.format.vdb;

import java.util.ArrayList;
import java.util.List;
import scenelens.format.ListingBuilder;
import scenelens.scene.Property;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;

/** Notes where the parts of a file lie while it is read, and lists them. */
final class VdbOutline {
    private final List<Mark> marks = new ArrayList<>();

    enum Part {
        FILE_METADATA,
        DESCRIPTOR,
        METADATA,
        TRANSFORM,
        TOPOLOGY,
        LEAVES
    }

    /** {@code grid} is the place that the part's grid gets among those that were read. */
    private record Mark(Part part, long offset, int grid) {}

    void mark(Part part, long offset, int grid) {
        marks.add(new Mark(part, offset, grid));
    }

    /** Forgets the parts of a grid that could not be read. */
    void drop(int grid) {
        while (!marks.isEmpty() && marks.get(marks.size() - 1).grid == grid) {
            marks.remove(marks.size() - 1);
        }
    }

    void list(Asset asset, List<Property> header, List<Property> metadata, ListingBuilder out) {
        Volume volume = (Volume) asset.shapes().get(0);
        Reference.ToShape whole = out.links().to(volume);
        out.links().define(whole, out.add(0, 0, "header"));
        properties(header, 1, out);
        for (Mark mark : marks) {
            int first = out.size() + 1;
            if (mark.part == Part.FILE_METADATA) {
                out.add(mark.offset, 0, "metadata");
                properties(metadata, 1, out);
            } else if (!out.isFull()) {
                part(mark, volume.grids().get(mark.grid), out);
                out.links().define(new Reference.ToGrid(whole.path(), mark.grid), first, out.size());
            }
        }
    }

    private static void part(Mark mark, Grid grid, ListingBuilder out) {
        String text =
                switch (mark.part) {
                    case DESCRIPTOR ->
                        "grid " + Words.quoted(grid.label()) + ": " + grid.valueType() + ", " + grid.gridClass();
                    case FILE_METADATA, METADATA -> "metadata";
                    case TRANSFORM -> "transform";
                    case TOPOLOGY -> "topology: " + Words.count(grid.tree().activeVoxels(), "active voxel");
                    case LEAVES ->
                        "values of " + Words.count(grid.tree().leafCount(), "leaf", "leaves") + ": "
                                + grid.compression();
                };
        out.add(mark.offset, mark.part == Part.DESCRIPTOR ? 0 : 1, text);
        if (mark.part == Part.METADATA) {
            properties(grid.metadata(), 2, out);
        }
    }

    private static void properties(List<Property> properties, int depth, ListingBuilder out) {
        properties.forEach(property -> out.add(-1, depth, property.name() + ": " + property.text()));
    }
}
