package scenelens.format.fbx.mesh;

import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import scenelens.format.fbx.motion.Movable;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;

/**
 * A {@code Geometry}, which any number of Models may place.
 *
 * @param mesh its materials are numbers in a Model's list
 * @param uvSets the names of its UV sets, by unit
 * @param oldTextures version 6's texture layers: for a material's property, each polygon's number in the Model's list
 * @param spans where its arrays are in the file
 */
public record Geometry(
        Mesh mesh,
        List<String> uvSets,
        Map<String, IntRuns> oldTextures,
        List<Cluster> clusters,
        String skinName,
        List<NodeRig.BlendShape> blendShapes,
        List<Movable.Slider> sliders,
        Map<DataArray, FbxRecord.Span> spans) {

    /**
     * One joint of a skin.
     *
     * @param toJoint from the Model's space to the joint's, as they were bound
     * @param jointBind from the joint's space to the file's then
     */
    public record Cluster(FbxObject joint, Matrix4dc toJoint, Matrix4dc jointBind, boolean statesBind) {}
}
