package scenelens.ui.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Shape;

/** A shape where an open file places it. */
public record Placement(Document document, Instance instance) {
    /** Of all open files, hidden or not. Files without such a shape cost no walk of their placements. */
    public static List<Placement> allOf(Workspace workspace, Predicate<Shape> wanted) {
        return workspace.documents().stream()
                .filter(document -> document.asset().shapes().stream().anyMatch(wanted))
                .flatMap(document -> document.asset().instances().stream()
                        .filter(instance -> wanted.test(instance.shape()))
                        .map(instance -> new Placement(document, instance)))
                .toList();
    }

    /** The one that a panel should show: the selected one, else the one that it shows already, else the first. */
    public static @Nullable Placement inFocus(
            List<Placement> all, @Nullable Selection selection, @Nullable Placement shown) {
        return Stream.concat(
                        all.stream().filter(one -> selection != null && one.isCoveredBy(selection)),
                        Stream.concat(
                                all.stream()
                                        .filter(one ->
                                                shown != null && one.isAt(shown.document, shown.instance.path())),
                                all.stream()))
                .findFirst()
                .orElse(null);
    }

    /** Whether the selection is this shape, a part of it, or a node or file that holds it. */
    public boolean isCoveredBy(Selection selection) {
        return selection.document() == document
                && References.placements(selection.reference()).stream()
                        .anyMatch(place -> place instanceof Reference.ToNode node
                                ? instance.path().node().startsWith(node.path())
                                : instance.path().equals(Reference.shapePath(place)));
    }

    /** Holds across reloads and fixes, unlike equality. */
    public boolean isAt(Document other, ShapePath path) {
        return document == other && instance.path().equals(path);
    }
}
