package scenelens.ui.wizard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.ShownPose;
import scenelens.ui.model.Visibility;

/**
 * A document as it was when a wizard opened.
 *
 * @param selection the nodes and shapes that are selected, or in which something is
 */
record OpenFile(Document document, ShownPose pose, Visibility visibility, List<Reference> selection) {
    static OpenFile of(Document document, @Nullable Selection selected) {
        return new OpenFile(
                document,
                document.pose(),
                document.visibility(),
                selected == null || selected.document() != document
                        ? List.of()
                        : References.placements(selected.reference()));
    }

    Asset asset() {
        return pose.asset();
    }

    Visibility selectionAlone() {
        return visibility.showingAll().isolating(selection);
    }
}
