package scenelens.ui.inspector.tree;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Visibility;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;

/** Hides and isolates placements, chooses a switch's children, and loads the files that a node names. */
public final class PlacementActions {
    private final Host host;
    private final Workspace workspace;

    public PlacementActions(Host host) {
        this.host = host;
        workspace = host.workspace();
    }

    public Command[] visibilityCommands() {
        Predicate<Selection> placed = selection -> References.isPlaced(selection.reference());
        return new Command[] {
            onSelection("hide", "Hide or Show Selection", placed, PlacementActions::toggleHidden)
                    .icon(MaterialDesignE.EYE_OFF_OUTLINE)
                    .accelerator("H"),
            onSelection("isolate", "Isolate Selection", placed, this::isolate)
                    .icon(MaterialDesignE.EYE_CHECK_OUTLINE)
                    .accelerator("Shift+H"),
            Command.action("show-all", "Show All", this::showAll)
                    .icon(MaterialDesignE.EYE_OUTLINE)
                    .accelerator("Alt+H")
                    .disabledWhen(workspace.emptyProperty())
        };
    }

    public Command[] nodeCommands() {
        return new Command[] {
            onSelection(
                    "only-this-child",
                    "Choose Only This Child",
                    selection ->
                            choice(selection.document(), selection.reference()).isPresent(),
                    selection -> choose(selection.document(), selection.reference(), true)),
            onSelection(
                            "load-external",
                            "Load External Files",
                            selection -> !externalFiles(selection).isEmpty(),
                            selection -> load(selection, externalFiles(selection)))
                    .icon(MaterialDesignF.FILE_LINK_OUTLINE)
        };
    }

    static boolean isHidden(Document document, Entry entry) {
        Set<Reference> hidden = document.visibility().hidden();
        Reference reference = entry.reference();
        return !entry.folder()
                && hidden.contains(
                        reference instanceof Reference.ToFile ? new Reference.ToNode(NodePath.ROOT) : reference);
    }

    /** Whether the row's node is shown, where its parent chooses among its children. */
    static Optional<Boolean> choice(Document document, Entry entry) {
        return entry.folder() ? Optional.empty() : choice(document, entry.reference());
    }

    void toggleChild(Document document, Entry entry) {
        if (choice(document, entry).isPresent()) {
            choose(document, entry.reference(), false);
        }
    }

    /** Loads the file that the row stands for; false if it is no such row. */
    boolean loadExternalFile(Document document, Entry entry) {
        Selection owner = new Selection(document, entry.reference());
        List<AssetNode.ExternalFile> named = externalFiles(owner).stream()
                .filter(file ->
                        entry.folder() && Words.printable(file.written()).equals(entry.label()))
                .limit(1)
                .toList();
        load(owner, named);
        return !named.isEmpty();
    }

    /** Adds the files to the scene, where the selected node places them. */
    private void load(Selection owner, List<AssetNode.ExternalFile> files) {
        if (owner.reference() instanceof Reference.ToNode node && !files.isEmpty()) {
            List<Path> open = workspace.documents().stream()
                    .map(document -> document.file().toAbsolutePath().normalize())
                    .toList();
            List<Path> paths = files.stream()
                    .map(AssetNode.ExternalFile::path)
                    .filter(path ->
                            path != null && !open.contains(path.toAbsolutePath().normalize()))
                    .toList();
            if (paths.isEmpty()) {
                workspace.statusProperty().set("Already in the scene");
            }
            host.addFiles(paths, world(owner.asset(), node.path()));
        }
    }

    private static Matrix4dc world(Asset asset, NodePath path) {
        Matrix4d world = new Matrix4d();
        asset.nodesOn(path).forEach(node -> world.mul(node.transform()));
        return world;
    }

    private static List<AssetNode.ExternalFile> externalFiles(Selection selection) {
        AssetNode node = selection.reference() instanceof Reference.ToNode to
                ? selection.asset().node(to.path())
                : null;
        return node == null
                ? List.of()
                : node.externalFiles().stream()
                        .filter(file -> file.path() != null)
                        .toList();
    }

    private static Optional<Boolean> choice(Document document, Reference reference) {
        return reference instanceof Reference.ToNode node
                ? siblings(document, node.path())
                        .map(shown -> shown.contains(node.path().id()))
                : Optional.empty();
    }

    private static Optional<Set<Id>> siblings(Document document, NodePath child) {
        NodePath path = child.parent();
        AssetNode parent = path == null ? null : document.asset().node(path);
        return Optional.ofNullable(
                path == null || parent == null ? null : document.visibility().shownChildren(path, parent));
    }

    private static void choose(Document document, Reference reference, boolean alone) {
        NodePath child = ((Reference.ToNode) reference).path();
        Set<Id> shown =
                new HashSet<>(alone ? Set.of() : siblings(document, child).orElseThrow());
        if (!shown.remove(child.id())) {
            shown.add(child.id());
        }
        change(document, visibility -> visibility.choosing(Objects.requireNonNull(child.parent()), shown));
    }

    private static void toggleHidden(Selection selection) {
        List<Reference> placements = References.placements(selection.reference());
        change(
                selection.document(),
                visibility -> visibility.hidden().containsAll(placements)
                        ? visibility.showing(placements)
                        : visibility.hiding(placements));
    }

    /** Isolating what is isolated already ends the isolation. */
    private void isolate(Selection selection) {
        Set<Reference> placements = new HashSet<>(References.placements(selection.reference()));
        boolean again = placements.equals(selection.document().visibility().isolated());
        for (Document document : workspace.documents()) {
            Set<Reference> kept = document == selection.document() ? placements : Set.of();
            change(document, visibility -> visibility.showing(kept).isolating(again ? null : kept));
        }
    }

    private void showAll() {
        workspace.documents().forEach(document -> change(document, Visibility::showingAll));
    }

    private static void change(Document document, UnaryOperator<Visibility> change) {
        document.visibilityProperty().set(change.apply(document.visibility()));
    }

    private Command onSelection(String id, String text, Predicate<Selection> applies, Consumer<Selection> action) {
        return Command.action(id, text, () -> action.accept(Objects.requireNonNull(workspace.selection())))
                .disabledWhen(workspace
                        .selectionProperty()
                        .map(selection -> !applies.test(selection))
                        .orElse(true));
    }
}
