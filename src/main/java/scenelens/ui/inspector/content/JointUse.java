package scenelens.ui.inspector.content;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Influences;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/**
 * What one joint does to one placed mesh.
 *
 * @param joint its place in the mesh's skin
 * @param vertices those that it moves, ascending
 */
public record JointUse(Instance instance, Influences influences, int joint, Reference.Indices vertices) {
    /** The meshes of which the joint moves any vertex. Reads all their weights. */
    public static List<JointUse> of(Asset asset, NodeKey key, Progress progress) {
        List<JointUse> uses = new ArrayList<>();
        for (Instance instance : asset.instances()) {
            progress.checkCancelled();
            NodeRig rigging = instance.node().rigging();
            Skin skin = rigging == null ? null : rigging.skin();
            int joint = skin == null ? -1 : skin.joints().indexOf(key);
            if (joint >= 0 && instance.shape() instanceof Mesh mesh) {
                Influences influences = new Influences(mesh);
                Attribute positions = mesh.positions();
                int[] moved = IntStream.range(0, positions.length())
                        .filter(vertex ->
                                positions.row(vertex) >= 0 && influences.weightOf(positions.row(vertex), joint) > 0)
                        .toArray();
                if (moved.length > 0) {
                    uses.add(new JointUse(instance, influences, joint, new Reference.Indices(moved)));
                }
            }
        }
        return uses;
    }

    /** Where the {@link #influences} have a vertex. */
    public int row(int vertex) {
        return ((Mesh) instance.shape()).positions().row(vertex);
    }
}
