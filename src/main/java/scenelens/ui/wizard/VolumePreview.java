package scenelens.ui.wizard;

import java.io.IOException;
import java.util.Optional;
import scenelens.work.Progress;

/** What the volume wizard shows of one request for grids or a texture. */
interface VolumePreview {
    /** What can be told without reading a voxel. */
    Optional<Preview> draft(Progress progress) throws IOException;

    Preview exact(Progress progress) throws IOException;

    Picture thumbnail(Progress progress) throws IOException;
}
