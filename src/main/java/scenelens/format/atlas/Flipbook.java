package scenelens.format.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.WriteContext;
import scenelens.format.vol.VolumeFrames;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.Rgb;
import scenelens.scene.UpAxis;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.Cloud;
import scenelens.volume.ColorRamp;
import scenelens.volume.GridField;
import scenelens.volume.RayMarcher;
import scenelens.volume.SmokeLook;
import scenelens.volume.SmokeOptions;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/**
 * A cell for each frame, all through one window. A cell is the smoke and fire or the slice as the viewport shows it, or
 * else has grids packed into its channels.
 */
final class Flipbook implements Content {
    private final VolumeFrames frames;
    private final Matrix4dc world;
    private final UpAxis up;
    private final WriteContext context;
    private final Settings settings;
    private final Tiling tiling;
    private final Bounds box;
    private final Gaze gaze;
    private final Map<Packing.Part, ValueRange> ranges = new LinkedHashMap<>();

    /** Null for lit smoke. */
    private final @Nullable Packing packing;

    Flipbook(VolumeFrames frames, Matrix4dc world, UpAxis up, WriteContext context) {
        this.frames = frames;
        this.world = world;
        this.up = up;
        this.context = context;
        Volume typical = frames.typical();
        Settings given = context.settings();
        boolean sliced = given.has(VolumeOptions.SLICE);
        packing = given.get(AtlasOptions.CHANNELS).isEmpty() && !sliced ? null : Packing.of(typical, given);
        settings = packing == null ? SmokeOptions.withGridAsDensity(typical, given) : given;
        List<GridField> fields =
                packing == null ? SmokeOptions.domain(typical, settings).drawn() : packing.fieldsIn(typical);
        box = Objects.requireNonNullElse(settings.find(VolumeOptions.BOX), frames.reachOf(fields));
        if (fields.isEmpty() || box.isEmpty()) {
            throw new UsageException("there is nothing to draw. Name a grid with --density-grid or --channels");
        }
        tiling = Tiling.ofFrames(frames.files().size(), settings);
        gaze = sliced
                ? Gaze.onSlice(fields.get(0), box, world, up, tiling, settings)
                : new Gaze.Through(
                        Window.seenFrom(settings.find(AtlasOptions.VIEW), box.transformed(world), up, tiling),
                        box,
                        world,
                        settings.get(VolumeOptions.INTERPOLATION));
        context.lose("The voxels: a flipbook holds one view of each frame.");
    }

    @Override
    public Tiling tiling() {
        return tiling;
    }

    @Override
    public int channels() {
        return packing == null || isPicture() ? 4 : packing.channels();
    }

    @Override
    public boolean isPicture() {
        return settings.get(AtlasOptions.CHANNELS).isEmpty();
    }

    @Override
    public String subject() {
        return (packing == null ? "Smoke and fire" : packing.describe()) + " as " + Words.count(tiling.cells(), "frame")
                + " of " + tiling.cellWidth() + " x " + tiling.cellHeight() + " pixels";
    }

    @Override
    public List<Path> images() {
        return List.of(frames.shown());
    }

    @Override
    public Canvas paint(Path frame, Tiling cells, Function<List<ValueRange>, Canvas> canvases, Progress progress)
            throws IOException {
        if (packing != null && !isPicture()) {
            return paintValues(packing, cells, canvases, progress);
        }
        Canvas canvas = canvases.apply(Collections.nCopies(4, ValueRange.UNIT));
        VolumeFrames.Work<int[]> painter =
                packing == null ? litSmoke(cells, progress.part(0, 0.2)) : slice(packing, cells, progress.part(0, 0.2));
        List<int[]> pictures = frames.map(painter, progress.part(0.2, 1));
        for (int cell = 0; cell < pictures.size(); cell++) {
            canvas.putPicture(cell, pictures.get(cell));
        }
        return canvas;
    }

    private Canvas paintValues(
            Packing packed, Tiling cells, Function<List<ValueRange>, Canvas> canvases, Progress progress)
            throws IOException {
        List<List<float[]>> values = frames.map(
                (frame, part) -> packed.fieldsIn(frame).stream()
                        .map(field -> gaze.values(field, cells, part))
                        .toList(),
                progress);
        ranges.putAll(packed.ranges(
                values.stream()
                        .map(frame -> frame.stream().map(ValueRange::ofFinite).toList())
                        .toList(),
                context));
        Canvas canvas = canvases.apply(packed.byChannel(ranges));
        for (int cell = 0; cell < values.size(); cell++) {
            for (int i = 0; i < packed.parts().size(); i++) {
                canvas.put(
                        cell, packed.parts().get(i).channel(), values.get(cell).get(i));
            }
        }
        return canvas;
    }

    private VolumeFrames.Work<int[]> litSmoke(Tiling cells, Progress progress) {
        SmokeLook look = frames.fit(settings, progress).look().with(settings);
        Window window = gaze.window();
        RayMarcher.View view = new RayMarcher.View(
                window.camera(), window.width() / window.height(), cells.cellWidth(), cells.cellHeight(), null);
        context.note("The smoke is clear at " + Words.number(look.density().low()) + ", and has a thickness of "
                + Words.number(look.thickness()) + " from "
                + Words.number(look.density().high()) + " up.");
        return (frame, part) -> Cloud.of(SmokeOptions.domain(frame, settings), part.part(0, 0.5))
                .map(cloud -> {
                    if (cloud.step() > 1) {
                        context.lose("Detail: the grid is so large that one voxel in " + cloud.step()
                                + " was used along each axis.");
                    }
                    return straightened(
                            cloud.marcher(look, up, world, part.part(0.5, 0.6))
                                    .render(view, RayMarcher.Quality.FINE, part.part(0.6, 1)),
                            cells.cellWidth());
                })
                .orElseGet(() -> new int[cells.cellWidth() * cells.cellHeight()]);
    }

    /** From premultiplied rows that run down. Clear pixels get the mean colour, or filtering would give the smoke a dark rim. */
    private static int[] straightened(int[] pixels, int width) {
        long[] sums = new long[4];
        for (int pixel : pixels) {
            Arrays.setAll(sums, c -> sums[c] + (pixel >>> 8 * c & 0xFF));
        }
        int mean = divided(sums[2], sums[1], sums[0], Math.max(1, sums[3]));
        int[] straight = new int[pixels.length];
        Arrays.setAll(straight, at -> {
            int row = pixels.length / width - 1 - at / width;
            int pixel = pixels[row * width + at % width];
            int alpha = pixel >>> 24;
            return alpha == 0
                    ? mean
                    : alpha << 24 | divided(pixel >> 16 & 0xFF, pixel >> 8 & 0xFF, pixel & 0xFF, alpha);
        });
        return straight;
    }

    private static int divided(long red, long green, long blue, long alpha) {
        return new Rgb((double) red / alpha, (double) green / alpha, (double) blue / alpha).argb() & 0xFFFFFF;
    }

    private VolumeFrames.Work<int[]> slice(Packing sliced, Tiling cells, Progress progress) {
        ValueRange found =
                Objects.requireNonNullElseGet(settings.find(VolumeOptions.SLICE_RANGE), () -> frames.sampledRange(
                                sliced.parts().get(0).name(), progress)
                        .orElse(ValueRange.UNIT));
        ValueRange range = ValueRange.between(found.low(), found.high());
        ColorRamp ramp = settings.get(VolumeOptions.SLICE_RAMP);
        context.note("The colours run from " + range.describe() + ".");
        return (frame, part) -> {
            GridField field = sliced.fieldsIn(frame).get(0);
            float[] values = gaze.values(field, cells, part);
            int[] argb = new int[values.length / field.components()];
            Arrays.setAll(
                    argb,
                    at -> ramp.argb(range.fraction(
                            field.components() == 1
                                    ? values[at]
                                    : Vector3d.length(values[3 * at], values[3 * at + 1], values[3 * at + 2]))));
            return argb;
        };
    }

    @Override
    public Map<Packing.Part, ValueRange> ranges() {
        return ranges;
    }

    @Override
    public void explain(ObjectNode json) {
        AtlasJson.putBox(json, box.transformed(world));
        Window window = gaze.window();
        ObjectNode view = json.putObject("view");
        view.put("shows", settings.has(VolumeOptions.SLICE) ? "slice" : packing == null ? "smoke" : "sum");
        AtlasJson.put(view, "center", window.center());
        AtlasJson.put(view, "right", window.right());
        AtlasJson.put(view, "up", window.up());
        AtlasJson.put(view, "size", window.width(), window.height());
    }
}
