package scenelens.geometry.section;

import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Geometry;
import scenelens.scene.graph.Instance;

/** What a plane makes of a scene: the lines in which it meets every surface, and a cap for each solid part. */
public record Section(SectionPlane plane, List<Cut> cuts, List<Cap> caps) {
    /** Where the plane meets one mesh; six numbers a segment, in world space. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Cut(Instance instance, double[] ends) {
        /** The points are new, and the action may change them. */
        public void forEachSegment(BiConsumer<Vector3d, Vector3d> action) {
            for (int at = 0; at < ends.length; at += 6) {
                action.accept(
                        new Vector3d(ends[at], ends[at + 1], ends[at + 2]),
                        new Vector3d(ends[at + 3], ends[at + 4], ends[at + 5]));
            }
        }
    }

    /**
     * The cut face of a part.
     *
     * @param instance its triangles, with the part's name and material
     * @param outline its borders, in the axes of {@link SectionPlane#frame}
     */
    public record Cap(Instance instance, Geometry outline) {}
}
