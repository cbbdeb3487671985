package scenelens.scene.rule;

/** Rules on voxel grids. */
public final class VolumeRules {
    public static final Rule NON_FINITE = new Rule(
            "volume.non-finite",
            Severity.ERROR,
            "active voxels",
            "An active voxel holds NaN or infinity, which renders as a black or white speck.");

    private VolumeRules() {}
}
