package scenelens.ui.wizard;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import scenelens.format.atlas.Atlas;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** Shows the atlas itself, with the ranges that decode it. */
record AtlasPreview(Asset asset, Request request) implements VolumePreview {
    @Override
    public Optional<Preview> draft(Progress progress) throws IOException {
        return Optional.of(new Preview(
                null, new Atlas(asset, context(request.settings(), progress)).plan(), List.of(), List.of(), List.of()));
    }

    @Override
    public Preview exact(Progress progress) throws IOException {
        WriteContext context = context(request.settings(), progress);
        Atlas atlas = new Atlas(asset, context);
        Picture picture = Picture.ofPixels(atlas.preview());
        return new Preview(picture, atlas.plan(), List.of(), context.losses(), context.notes());
    }

    /** Of the one frame. */
    @Override
    public Picture thumbnail(Progress progress) throws IOException {
        return Picture.ofPixels(
                new Atlas(asset, context(request.settings().with(VolumeOptions.FRAMES, null), progress)).preview());
    }

    private WriteContext context(Settings settings, Progress progress) {
        return new WriteContext(OutputFiles.dryRun(request.target()), settings, progress);
    }
}
