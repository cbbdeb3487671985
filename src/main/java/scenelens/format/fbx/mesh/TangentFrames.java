package scenelens.format.fbx.mesh;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;

/** Folds tangents and binormals into the form that the rest of Scenelens knows: a tangent, and its frame's handedness. */
final class TangentFrames {
    private TangentFrames() {}

    /** Replaces the first pair among the attributes, where it and the normals have a value at each corner. */
    static void fold(List<Attribute> attributes, Polygons polygons, Map<DataArray, FbxRecord.Span> spans) {
        List<Attribute> frame = Stream.of("Tangents", "Binormals", "Normals")
                .flatMap(name -> attributes.stream()
                        .filter(each -> each.unit() == 0
                                && each.binding() == Attribute.Binding.PER_VERTEX
                                && each.array().name().startsWith(name)))
                .toList();
        if (frame.size() != 3) {
            return;
        }
        float[] values = new float[Math.multiplyExact(4, polygons.points().length)];
        Vector3d[] at = {new Vector3d(), new Vector3d(), new Vector3d()};
        for (int corner = 0; corner < polygons.points().length; corner++) {
            for (int i = 0; i < at.length; i++) {
                int row = frame.get(i).row(corner);
                if (row < 0) {
                    return;
                }
                frame.get(i).array().get(row, at[i]);
            }
            for (int c = 0; c < 3; c++) {
                values[4 * corner + c] = (float) at[0].get(c);
            }
            values[4 * corner + 3] = at[2].cross(at[0]).dot(at[1]) < 0 ? -1 : 1;
        }
        DataArray tangents = DataArray.of("TANGENT", 4, values).storedAs("Tangents, and the side of Binormals");
        spans.put(tangents, spans.remove(frame.get(0).array()));
        spans.remove(frame.get(1).array());
        attributes.set(attributes.indexOf(frame.get(0)), Attribute.perVertex(Attribute.Semantic.OTHER, tangents, null));
        attributes.remove(frame.get(1));
    }
}
