package scenelens.format.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import scenelens.format.io.WriteContext;
import scenelens.format.vol.DenseExport;
import scenelens.format.vol.VolumeFrames;
import scenelens.scene.Bounds;
import scenelens.scene.shape.Volume;
import scenelens.volume.DenseGrid;
import scenelens.volume.GridField;
import scenelens.volume.Lattice;
import scenelens.volume.ValueRange;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** A volume texture: the layers of a lattice along z, with y up in each. A sequence gets an image for each frame. */
final class Layers implements Content {
    private final VolumeFrames frames;
    private final Matrix4dc world;
    private final WriteContext context;
    private final Packing packing;
    private final Lattice lattice;
    private final Tiling tiling;
    private final Map<Packing.Part, ValueRange> ranges = new LinkedHashMap<>();

    Layers(VolumeFrames frames, Matrix4dc world, WriteContext context) {
        this.frames = frames;
        this.world = world;
        this.context = context;
        Volume typical = frames.typical();
        packing = Packing.of(typical, context.settings());
        List<GridField> fields = packing.fieldsIn(typical);
        Lattice own = DenseGrid.lattice(
                fields.get(0).first().transform(), fields, frames.withBox(context.settings(), fields));
        tiling = Tiling.ofLayers(own, context.settings());
        lattice = own.resized(tiling.cellWidth(), tiling.cellHeight(), tiling.cells());
        DenseExport.tellLosses(typical, fields, context);
        if (!lattice.space().isLinear()) {
            context.lose(
                    "The grid's taper: the JSON file holds only the box around it. Give --box to sample that instead.");
        }
    }

    @Override
    public Tiling tiling() {
        return tiling;
    }

    @Override
    public int channels() {
        return packing.channels();
    }

    @Override
    public boolean isPicture() {
        return false;
    }

    @Override
    public String subject() {
        return packing.describe() + " as " + lattice.describe() + " cells";
    }

    @Override
    public List<Path> images() {
        return frames.files();
    }

    @Override
    public Canvas paint(Path frame, Tiling cells, Function<List<ValueRange>, Canvas> canvases, Progress progress)
            throws IOException {
        if (ranges.isEmpty()) {
            ranges.putAll(packing.ranges(
                    frames.map(
                            (each, part) -> packing.fieldsIn(each).stream()
                                    .map(field -> field.span(part))
                                    .toList(),
                            progress.part(0, 0.2)),
                    context));
        }
        Canvas canvas = canvases.apply(packing.byChannel(ranges));
        Lattice sampled = lattice.resized(cells.cellWidth(), cells.cellHeight(), cells.cells());
        List<GridField> fields = packing.fieldsIn(frames.volume(frame, progress));
        for (int i = 0; i < fields.size(); i++) {
            Progress part = progress.part(0.2 + 0.8 * i / fields.size(), 0.2 + 0.8 * (i + 1) / fields.size());
            DenseGrid grid = DenseGrid.on(sampled, fields.get(i), context.settings());
            int channel = packing.parts().get(i).channel();
            grid.field().decode(part.part(0, 0.3));
            Parallel.each(cells.cells(), part.part(0.3, 1), z -> canvas.put(z, channel, grid.layer(z)));
        }
        return canvas;
    }

    @Override
    public Map<Packing.Part, ValueRange> ranges() {
        return ranges;
    }

    @Override
    public void explain(ObjectNode json) {
        if (lattice.space().isLinear()) {
            Matrix4d toWorld = world.mul(lattice.fromUnitCube(), new Matrix4d());
            AtlasJson.putBox(json, new Bounds(0, 0, 0, 1, 1, 1).transformed(toWorld));
            AtlasJson.put(json, "matrix", toWorld.get(new double[16]));
        } else {
            AtlasJson.putBox(json, lattice.space().toWorld(lattice.box()).transformed(world));
        }
    }
}
