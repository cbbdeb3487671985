package scenelens.volume;

/** How a value between voxel centres is found; OpenVDB's point, box and quadratic samplers. */
public enum Interpolation {
    NEAREST,
    LINEAR,
    /** Through three voxels along each axis. It can overshoot. */
    QUADRATIC
}
