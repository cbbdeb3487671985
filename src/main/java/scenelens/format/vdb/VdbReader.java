package scenelens.format.vdb;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import scenelens.format.FormatReader;
import scenelens.format.io.ReadContext;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridStatistics;
import scenelens.scene.grid.GridTree;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.work.Progress;

/** OpenVDB's {@code .vdb}. */
@AutoService(FormatReader.class)
public final class VdbReader implements FormatReader {
    @Override
    public String title() {
        return "OpenVDB";
    }

    @Override
    public List<String> extensions() {
        return List.of("vdb");
    }

    @Override
    public boolean recognises(ByteBuffer head) {
        return head.limit() >= Long.BYTES && head.order(ByteOrder.LITTLE_ENDIAN).getLong(0) == VdbParser.MAGIC;
    }

    @Override
    public Asset read(ReadContext context) throws IOException {
        return VdbParser.read(context);
    }

    @Override
    public String family() {
        return "vdb";
    }

    @Override
    public Map<String, Object> describe(Asset asset, Progress progress) throws IOException {
        List<Map<String, Object>> grids = new ArrayList<>();
        try {
            for (Shape shape : asset.shapes()) {
                if (shape instanceof Volume volume) {
                    volume.grids().forEach(grid -> grids.add(describe(grid, progress)));
                }
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        return Map.of("grids", grids);
    }

    private static Map<String, Object> describe(Grid grid, Progress progress) {
        Map<String, Object> facts = new LinkedHashMap<>();
        Vector3d voxelSize = grid.transform().voxelSize();
        facts.put("name", grid.name());
        facts.put("valueType", grid.valueType());
        facts.put("gridClass", grid.gridClass());
        facts.put("voxelSize", new double[] {voxelSize.x, voxelSize.y, voxelSize.z});
        if (!grid.hasVoxels()) {
            return facts;
        }
        GridTree tree = grid.tree();
        facts.put("activeVoxels", tree.activeVoxels());
        facts.put("leaves", tree.leafCount());
        facts.put("activeTiles", tree.activeTiles());
        facts.put("background", tree.background());
        if (!tree.activeBox().isEmpty()) {
            facts.put("indexBounds", tree.activeBox().toArray());
        }
        GridStatistics statistics = grid.values().statistics(progress);
        if (!statistics.isEmpty()) {
            facts.put("min", statistics.min());
            facts.put("max", statistics.max());
            facts.put("mean", statistics.mean());
        }
        return facts;
    }
}
