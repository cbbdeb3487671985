package scenelens.render;

import scenelens.scene.material.TextureImage;
import scenelens.work.Progress;

/** A picture that gets smoother with each pass. For one thread at a time; a cancelled pass spoils it. */
public interface StillPicture {
    /** Takes one more sample of every pixel. */
    void addPass(Progress progress);

    /** The mean of the passes so far, transparent where nothing is drawn. */
    TextureImage.Pixels develop(Progress progress);
}
