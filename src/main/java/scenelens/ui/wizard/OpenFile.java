package scenelens.ui.wizard;

import java.util.List;
import java.util.stream.Stream;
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
 * @param parts the selected faces, strands and the like
 * @param fitsFlags whether a command, which reads the file, gets what the window has
 */
record OpenFile(
        Document document,
        ShownPose pose,
        Visibility visibility,
        List<Reference> selection,
        List<Reference.ToParts> parts,
        boolean fitsFlags) {
    static OpenFile of(Document document, @Nullable Selection selected, boolean fitsFlags) {
        Reference own = selected == null || selected.document() != document
                ? new Reference.ToMany(List.of())
                : selected.reference();
        return new OpenFile(
                document,
                document.pose(),
                document.visibility(),
                References.placements(own),
                parts(own).toList(),
                fitsFlags);
    }

    private static Stream<Reference.ToParts> parts(Reference reference) {
        return reference instanceof Reference.ToMany many
                ? many.all().stream().flatMap(OpenFile::parts)
                : reference instanceof Reference.ToParts parts ? Stream.of(parts) : Stream.empty();
    }

    Asset asset() {
        return pose.asset();
    }

    Visibility selectionAlone() {
        return visibility.showingAll().isolating(selection);
    }
}
