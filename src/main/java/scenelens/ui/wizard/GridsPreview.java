package scenelens.ui.wizard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.format.vdb.GridChoice;
import scenelens.option.Settings;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.GridField;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** Shows what a file of sparse grids gets: its size, and layers of the first grid that it keeps. */
record GridsPreview(ConvertExporter exporter, Request request) implements VolumePreview {
    private static final int LAYERS = 6;

    @Override
    public Optional<Preview> draft(Progress progress) {
        return Optional.empty();
    }

    @Override
    public Preview exact(Progress progress) throws IOException {
        Outcome outcome = Conversion.preview(
                        exporter.asset, request.target(), request.settings(), progress.part(0, 0.7))
                .outcome();
        List<GridChoice.Kept> kept = kept();
        List<String> notes = new ArrayList<>(outcome.notes());
        notes.add(
                0,
                "Grids: " + kept.stream().map(grid -> Words.quoted(grid.name())).collect(Collectors.joining(", "))
                        + ".");
        return new Preview(
                picture(LAYERS, progress.part(0.7, 1)),
                ConvertExporter.caption(outcome),
                List.of(
                        Preview.Figure.counts(
                                "Grids",
                                VolumeOptions.volumeOf(exporter.asset).grids().size(),
                                kept.size()),
                        exporter.bytes(outcome)),
                outcome.losses(),
                notes);
    }

    @Override
    public Picture thumbnail(Progress progress) {
        return picture(1, progress);
    }

    private List<GridChoice.Kept> kept() {
        return new GridChoice(
                        VolumeOptions.volumeOf(exporter.asset),
                        request.settings().has(VolumeOptions.FRAMES))
                .kept(request.settings());
    }

    private Picture picture(int layers, Progress progress) {
        return kept().stream()
                .map(kept -> GridField.of(kept.grid()))
                .filter(field -> !field.isEmpty())
                .findFirst()
                .map(field -> DenseGrid.of(field, Settings.DEFAULTS))
                .map(grid -> DensePreview.picture(
                        grid, Math.min(layers, grid.lattice().sizeZ()), progress))
                .orElse(new Picture(1, 1, graphics -> {}));
    }
}
