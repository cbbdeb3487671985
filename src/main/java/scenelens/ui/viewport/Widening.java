package scenelens.ui.viewport;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.Command;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** The commands that go from the parts which a click selects to what they belong to. */
final class Widening {
    private Widening() {}

    static Command[] commands(Workspace workspace) {
        return new Command[] {
            command(workspace, "select-shape", "Select Shape", Widening::shapes).icon(MaterialDesignC.CUBE_OUTLINE),
            command(workspace, "select-material", "Select Material", Widening::materials)
                    .icon(MaterialDesignC.CIRCLE_HALF_FULL)
        };
    }

    private static Command command(
            Workspace workspace, String id, String text, Function<Selection, List<Reference>> wider) {
        Runnable select = () -> {
            Selection selection = Objects.requireNonNull(workspace.selection());
            List<Reference> found = wider.apply(selection);
            if (found.isEmpty()) {
                workspace.statusProperty().set("The selection has no material");
            } else {
                workspace.select(selection.document(), Reference.oneOrMany(found));
            }
        };
        return Command.action(id, text, select)
                .disabledWhen(workspace
                        .selectionProperty()
                        .map(selection -> parts(selection).findAny().isEmpty())
                        .orElse(true));
    }

    private static Stream<Reference.ToParts> parts(Selection selection) {
        return (selection.reference() instanceof Reference.ToMany many
                        ? many.all().stream()
                        : Stream.of(selection.reference()))
                .filter(Reference.ToParts.class::isInstance)
                .map(Reference.ToParts.class::cast);
    }

    private static List<Reference> shapes(Selection selection) {
        return parts(selection)
                .<Reference>map(parts -> new Reference.ToShape(parts.path()))
                .distinct()
                .toList();
    }

    /** That of the first part in each shape. */
    private static List<Reference> materials(Selection selection) {
        Asset asset = selection.asset();
        return parts(selection)
                .map(parts -> asset.materialIndex(
                        parts.path().node(),
                        asset.shape(parts.path()) instanceof Mesh mesh
                                ? mesh.materials().get(Math.max(0, parts.firstPrimitive(mesh)))
                                : -1))
                .filter(material -> material >= 0)
                .distinct()
                .<Reference>map(Reference.ToMaterial::new)
                .toList();
    }
}
