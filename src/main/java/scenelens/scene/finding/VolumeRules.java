package scenelens.scene.finding;

/** Rules on voxel grids. */
public final class VolumeRules {
    public static final Rule NON_FINITE = new Rule(
            "volume.non-finite",
            Severity.ERROR,
            "active voxels",
            "An active voxel holds NaN or infinity, which renders as a black or white speck.");
    public static final Rule NEGATIVE_DENSITY = new Rule(
            "volume.negative-density",
            Severity.WARNING,
            "active voxels",
            "A density is below zero. Renderers clamp it, or let it amplify light.");
    public static final Rule FOG_BACKGROUND = new Rule(
            "volume.fog-background",
            Severity.WARNING,
            "grids",
            "A fog volume's background is not zero, so fog fills all the space around its active voxels.");
    public static final Rule ACTIVE_ZEROS = new Rule(
            "volume.active-zeros",
            Severity.INFO,
            "active voxels",
            "A tenth or more of the active voxels in a grid's leaves are zero like its background, which wastes space and render time.");
    public static final Rule MISALIGNED = new Rule(
            "volume.misaligned",
            Severity.WARNING,
            "grids",
            "A grid of the smoke domain is turned against the density, shifted by part of a voxel, or lies apart from it."
                    + " Other voxel sizes, and velocities on voxel faces, are usual and pass.");
    public static final Rule EMPTY_GRID = new Rule(
            "volume.empty-grid",
            Severity.INFO,
            "grids",
            "A grid has no active voxels, as in a simulation's first frame.");

    private VolumeRules() {}
}
