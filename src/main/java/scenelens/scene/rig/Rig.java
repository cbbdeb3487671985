package scenelens.scene.rig;

import java.util.List;

/**
 * A file's skins and clips. It hangs on the file's root node, so that each file of a scene keeps its own.
 *
 * @param blendShapes their number, counting those of a mesh once however often it is placed
 * @param posed whether the nodes and meshes already have a pose, which must not be applied again
 */
public record Rig(List<Skin> skins, List<Clip> clips, int blendShapes, boolean posed) {
    /** Each once, in the order of the skins. */
    public List<NodeKey> joints() {
        return skins.stream().flatMap(skin -> skin.joints().stream()).distinct().toList();
    }

    public boolean isEmpty() {
        return skins.isEmpty() && clips.isEmpty() && blendShapes == 0;
    }

    public Rig withClips(List<Clip> newClips) {
        return new Rig(skins, newClips, blendShapes, posed);
    }

    public Rig asPosed() {
        return new Rig(skins, clips, blendShapes, true);
    }
}
