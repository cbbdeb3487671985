package scenelens.format.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import scenelens.volume.ValueRange;
import scenelens.work.Progress;

/** What an atlas's cells hold. Making one reads no voxel. */
interface Content {
    Tiling tiling();

    int channels();

    /** Whether the channels are a colour and its alpha, and not values. */
    boolean isPicture();

    /** Such as {@code "density" as 64 x 64 x 64 cells}. */
    String subject();

    /** A frame for each image to write. */
    List<Path> images();

    /**
     * Paints the image for one of {@link #images}, and tells what it loses.
     *
     * @param tiling this content's, perhaps with fewer pixels
     * @param canvases makes the canvas, given the range of each channel
     */
    Canvas paint(Path frame, Tiling tiling, Function<List<ValueRange>, Canvas> canvases, Progress progress)
            throws IOException;

    /** The channels' fields and ranges, once an image is painted. Empty for a picture. */
    Map<Packing.Part, ValueRange> ranges();

    /** Adds where the cells lie in the scene to the JSON file. */
    void explain(ObjectNode json);
}
