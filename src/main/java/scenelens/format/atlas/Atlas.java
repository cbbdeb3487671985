package scenelens.format.atlas;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import scenelens.format.io.FileException;
import scenelens.format.io.WriteContext;
import scenelens.format.vol.DenseExport;
import scenelens.format.vol.VolumeFrames;
import scenelens.option.Settings;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.util.Halves;
import scenelens.util.Words;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** An atlas that is planned and yet to be painted. */
public final class Atlas {
    private static final int PREVIEW_SIDE = 1024;

    private final WriteContext context;
    private final UpAxis up;
    private final VolumeFrames frames;
    private final Content content;
    private final boolean exr;
    private final int bits;
    private final String plan;

    /** Reads the frames' trees but no voxel, and refuses an image that cannot fit. */
    public Atlas(Asset asset, WriteContext context) throws IOException {
        this.context = context;
        Settings settings = context.settings();
        Matrix4dc world = VolumeOptions.soleVolume(asset, context::lose).world();
        up = asset.upAxis();
        frames = VolumeFrames.of(asset, context, context.progress().part(0, 0.05));
        content = settings.get(AtlasOptions.KIND) == AtlasOptions.Kind.SLICES
                ? new Layers(frames, world, context)
                : new Flipbook(frames, world, up, context);
        exr = AtlasOptions.isExr(context.target());
        AtlasOptions.Depth depth = Objects.requireNonNullElse(
                settings.find(AtlasOptions.BITS),
                content.channels() == 1 ? AtlasOptions.Depth.SIXTEEN : AtlasOptions.Depth.EIGHT);
        bits = !exr ? depth.bits : settings.get(VolumeOptions.HALF) ? Short.SIZE : Float.SIZE;
        Tiling tiling = content.tiling();
        double bytes = (double) tiling.cells()
                * tiling.cellWidth()
                * tiling.cellHeight()
                * content.channels()
                * bits
                / Byte.SIZE;
        String size = content.subject() + " takes " + Words.bytes((long) bytes) + ", in " + tiling.describe();
        if (Math.max(tiling.width(), tiling.height()) > Size.MOST) {
            throw new FileException(size + ", over the limit of " + Size.MOST + " a side. Give an --atlas-size"
                    + (content instanceof Layers ? " or a lower --resolution" : ""));
        }
        plan = size + ".";
    }

    /** One sentence on the layout and the memory that it takes. */
    public String plan() {
        return plan;
    }

    /** The image, or that of one frame, with fewer pixels if it is large. The context is told what an export would tell. */
    public BufferedImage preview() throws IOException {
        Tiling small = content.tiling().within(PREVIEW_SIDE);
        Canvas canvas = content.paint(
                frames.shown(),
                small,
                ranges -> new PngCanvas(small, ranges, Byte.SIZE),
                context.progress().part(0.05, 1));
        tell();
        return ((PngCanvas) canvas).shown(content.isPicture());
    }

    void write() throws IOException {
        DenseExport.announce(plan, context);
        Tiling tiling = content.tiling();
        List<Path> sources = content.images();
        List<Path> images = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            Progress part =
                    context.progress().part(0.05 + 0.95 * i / sources.size(), 0.05 + 0.95 * (i + 1) / sources.size());
            Canvas canvas = content.paint(
                    sources.get(i),
                    tiling,
                    ranges -> exr
                            ? new ExrCanvas(tiling, ranges.size(), bits == Short.SIZE)
                            : new PngCanvas(tiling, ranges, bits),
                    part.part(0, 0.8));
            images.add(
                    content instanceof Layers ? frames.outputFor(sources.get(i), context.target()) : context.target());
            try (OutputStream out = context.files().named(images.get(i)).open()) {
                canvas.write(out, part.part(0.8, 1));
            }
        }
        tell();
        AtlasJson.write(content, images, frames, up, context);
    }

    private void tell() {
        if (frames.isSequence()) {
            context.note(
                    (content instanceof Layers ? "One image for each of " : "It holds ") + frames.describe() + ".");
        }
        content.ranges().forEach((part, range) -> {
            String where = content.channels() == 1
                    ? ""
                    : IntStream.range(part.channel(), part.channel() + part.components())
                            .mapToObj(channel -> Packing.letter(channel, content.channels()))
                            .collect(Collectors.joining("", " in ", ""));
            context.note(Words.quoted(part.name())
                    + where
                    + (exr
                            ? " runs from " + range.describe() + "."
                            : ": black is " + Words.number(range.low()) + " and full brightness is "
                                    + Words.number(range.high()) + "."));
            if (exr && bits == Short.SIZE && Math.max(-range.low(), range.high()) > Halves.MOST) {
                context.lose("The values of " + Words.quoted(part.name()) + " beyond " + Words.grouped(Halves.MOST)
                        + ", the greatest half float, which they became.");
            }
        });
        if (content.isPicture() && bits > Byte.SIZE) {
            context.note("The picture is the viewport's, so it has 256 levels and nothing brighter than white.");
        } else if (!content.isPicture() && bits < Float.SIZE) {
            context.lose("Precision beyond " + bits + " bits.");
        }
    }
}
