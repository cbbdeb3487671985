package scenelens.geometry.hair;

import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3d;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;

/**
 * What a scene's hair adds up to, counting every placement that the scene's totals count.
 *
 * @param length of the polylines through the points, in world space
 */
public record HairTotals(long strands, long vertices, double length) {
    public static HairTotals of(Asset asset) {
        long strands = 0;
        long vertices = 0;
        double length = 0;
        Vector3d from = new Vector3d();
        Vector3d step = new Vector3d();
        for (Instance placed : asset.instances()) {
            if (placed.shape() instanceof Hair hair
                    && (placed.shown() || asset.conventions().countsHidden())) {
                strands += hair.strandCount();
                vertices += hair.points().rows();
                for (int strand = 0; strand < hair.strandCount(); strand++) {
                    for (int row = hair.starts()[strand] + 1; row < hair.starts()[strand + 1]; row++) {
                        hair.points().get(row, step).sub(hair.points().get(row - 1, from));
                        double segment = placed.world().transformDirection(step).length();
                        length += Double.isFinite(segment) ? segment : 0;
                    }
                }
            }
        }
        return new HairTotals(strands, vertices, length);
    }

    /** As {@code info --json} has it. */
    public Map<String, Object> toMap() {
        Map<String, Object> section = new LinkedHashMap<>();
        section.put("strands", strands);
        section.put("vertices", vertices);
        section.put("length", length);
        return section;
    }
}
