package scenelens.scene;

/** Sparse voxel grids. */
public non-sealed interface Volume extends Shape {
    /** The union of the grids' bounds, in this shape's space. */
    Bounds bounds();
}
