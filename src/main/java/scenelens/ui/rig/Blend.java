package scenelens.ui.rig;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import scenelens.geometry.pose.Moment;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.ui.model.Document;
import scenelens.util.Words;

/** One blend shape of one node. */
record Blend(Document document, NodeRig rigging, int index) {
    String name() {
        return Words.printable(rigging.blendShapes().get(index).name());
    }

    /** In the pose shown. */
    double weight() {
        return document.pose().pose().blendWeights(rigging)[index];
    }

    /** Whether the user's weight overrules that of the file and its clips. */
    boolean isSet() {
        return document.momentProperty()
                .get()
                .blendWeights()
                .getOrDefault(rigging.key(), Map.of())
                .containsKey(index);
    }

    void set(double weight) {
        change(weights -> weights.put(index, weight));
    }

    void reset() {
        change(weights -> weights.remove(index));
    }

    private void change(Consumer<Map<Integer, Double>> edit) {
        Moment moment = document.momentProperty().get();
        Map<NodeKey, Map<Integer, Double>> all = new HashMap<>(moment.blendWeights());
        Map<Integer, Double> own = new HashMap<>(all.getOrDefault(rigging.key(), Map.of()));
        edit.accept(own);
        all.put(rigging.key(), Map.copyOf(own));
        all.values().removeIf(Map::isEmpty);
        document.momentProperty().set(moment.withBlendWeights(Map.copyOf(all)));
    }
}
