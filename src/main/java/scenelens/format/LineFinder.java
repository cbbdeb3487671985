package scenelens.format;

import scenelens.scene.reference.Reference;

/** Finds the line that defines the first thing that a reference names; 0 if unknown. */
public interface LineFinder extends Reference.Visitor<Long> {
    @Override
    default Long file(Reference.ToFile to) {
        return 0L;
    }

    @Override
    default Long grid(Reference.ToGrid to) {
        return 0L;
    }

    @Override
    default Long voxels(Reference.ToVoxels to) {
        return 0L;
    }

    @Override
    default Long many(Reference.ToMany to) {
        return to.all().isEmpty() ? 0L : to.all().get(0).accept(this);
    }

    @Override
    default Long clip(Reference.ToClip to) {
        return 0L;
    }

    @Override
    default Long track(Reference.ToTrack to) {
        return 0L;
    }

    @Override
    default Long keys(Reference.ToKeys to) {
        return 0L;
    }
}
