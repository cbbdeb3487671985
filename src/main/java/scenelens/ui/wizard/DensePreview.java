package scenelens.ui.wizard;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import scenelens.export.Conversion;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.format.vol.VolFile;
import scenelens.format.vol.VolumeFrames;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.FieldSampler;
import scenelens.volume.GridField;
import scenelens.volume.Lattice;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Shows what a dense texture takes and some of its layers, without sampling the whole of it. */
final class DensePreview implements VolumePreview {
    private static final int MOST_LAYERS = 12;
    private static final int MOST_CELLS_PER_SIDE = 384;

    private final Asset asset;
    private final Request request;
    private final DenseGrid grid;
    private final String plan;

    /** Refuses a texture that cannot fit. Reads no voxel. */
    DensePreview(Asset asset, Request request, Progress progress) throws IOException {
        this.asset = asset;
        this.request = request;
        VolumeFrames frames = VolumeFrames.of(
                asset, new WriteContext(OutputFiles.dryRun(request.target()), request.settings(), progress), progress);
        GridField field = VolumeOptions.field(frames.typical(), request.settings());
        grid = DenseGrid.of(field, frames.withBox(request.settings(), List.of(field)));
        plan = VolFile.plan(grid);
    }

    @Override
    public Optional<Preview> draft(Progress progress) {
        return Optional.of(new Preview(null, plan, figures(), List.of(), List.of()));
    }

    @Override
    public Picture thumbnail(Progress progress) {
        return picture(grid, 1, progress);
    }

    @Override
    public Preview exact(Progress progress) throws IOException {
        int layers = Math.min(MOST_LAYERS, grid.lattice().sizeZ());
        // What the writer loses does not depend on the resolution.
        List<String> losses = Conversion.preview(
                        asset,
                        request.target(),
                        request.settings().with(VolumeOptions.RESOLUTION, 1),
                        progress.part(0, 0.5))
                .outcome()
                .losses();
        String shown = "The picture shows " + layers + " of "
                + Words.count(grid.lattice().sizeZ(), "layer") + " along z, with y up."
                + (request.settings().has(VolumeOptions.FRAMES) ? " Each frame gets a file of this size." : "");
        return new Preview(picture(grid, layers, progress.part(0.5, 1)), plan, figures(), losses, List.of(shown));
    }

    private List<Preview.Figure> figures() {
        long active = grid.field().first().tree().activeVoxels();
        return List.of(Preview.Figure.counts(
                "Voxels stored", active, (long) grid.lattice().count()));
    }

    /** Evenly spaced layers side by side: scalars in grey and vectors in colour, from their least value to their greatest. */
    static Picture picture(DenseGrid grid, int layers, Progress progress) {
        Lattice lattice = grid.lattice();
        int stride = 1 + (Math.max(lattice.sizeX(), lattice.sizeY()) - 1) / MOST_CELLS_PER_SIDE;
        int width = 1 + (lattice.sizeX() - 1) / stride;
        int height = 1 + (lattice.sizeY() - 1) / stride;
        grid.field().decode(progress.part(0, 0.5));
        List<double[]> sampled = Parallel.map(
                layers,
                progress.part(0.5, 1),
                i -> sample(grid, (int) ((i + 0.5) * lattice.sizeZ() / layers), width, height, stride));
        DoubleSummaryStatistics ends = sampled.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        ValueRange range = ends.getCount() == 0 ? ValueRange.UNIT : ValueRange.between(ends.getMin(), ends.getMax());

        int fitting = (int) Math.min(layers, Math.ceil(Math.sqrt(1.5 * layers * height / width)));
        int rows = 1 + (layers - 1) / fitting;
        int columns = 1 + (layers - 1) / rows;
        BufferedImage image =
                new BufferedImage(columns * (width + 1) - 1, rows * (height + 1) - 1, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < layers; i++) {
            double[] rgb = sampled.get(i);
            int[] argb = new int[width * height];
            Arrays.setAll(argb, at -> new Rgb(
                            range.fraction(rgb[3 * at]),
                            range.fraction(rgb[3 * at + 1]),
                            range.fraction(rgb[3 * at + 2]))
                    .argb());
            image.setRGB(i % columns * (width + 1), i / columns * (height + 1), width, height, argb, 0, width);
        }
        return Picture.ofPixels(image);
    }

    /** Three numbers for each pixel, from the top row down. */
    private static double[] sample(DenseGrid grid, int layer, int width, int height, int stride) {
        FieldSampler sampler =
                new FieldSampler(grid.field(), grid.lattice().space(), grid.interpolation(), Progress.NONE);
        Vector3d point = new Vector3d();
        double[] rgb = new double[3 * width * height];
        for (int at = 0; at < width * height; at++) {
            int row = height - 1 - at / width;
            double[] value = sampler.at(grid.lattice().index(at % width * stride, row * stride, layer, point));
            for (int band = 0; band < 3; band++) {
                rgb[3 * at + band] = value[band % value.length];
            }
        }
        return rgb;
    }
}
