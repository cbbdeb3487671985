package scenelens.format.usd.stage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.UsdPath;

/**
 * Adds a prim's arcs to the index that it has from its parent, then the arcs of what those bring, and so on. The order
 * of the steps is part of the result, since a class is only added where it is first met.
 *
 * <p>An arc to a prim below the root also brings the arcs of that prim's ancestors. Further indexers work those out on
 * a tree of their own, one level at a time, and that tree is then grafted on. They leave variants to the first indexer,
 * which alone sees every selection.
 */
final class Indexer {
    /** What all indexers of a stage work with. */
    record Context(ArcLists lists, Choices choices, Faults faults, Budget budget) {}

    /** Where the tree of a further indexer will go. */
    private record Graft(Indexer outer, Node parent, UsdPath target, boolean skipsRepeats) {}

    private record Place(LayerStack stack, UsdPath path) {}

    private enum Step {
        REFERENCES,
        PAYLOADS,
        INHERITS,
        IMPLIED_CLASSES,
        SPECIALIZES
    }

    private record Task(Step step, Node node, int rank) implements Comparable<Task> {
        /** Classes are passed up from the newest nodes, so that each level is complete before it is passed on. */
        @Override
        public int compareTo(Task other) {
            return step != other.step
                    ? step.compareTo(other.step)
                    : step == Step.IMPLIED_CLASSES ? other.rank - rank : rank - other.rank;
        }
    }

    private final Context context;
    private final Node root;
    private final UsdPath prim;
    private final @Nullable Graft graft;
    private final VariantSets variants;
    private final TreeSet<Task> tasks = new TreeSet<>();
    private final Map<Node, Integer> ranks = new HashMap<>();
    private final Set<Place> places = new HashSet<>();
    private boolean hasPayload;

    private Indexer(Context context, Node root, UsdPath prim, @Nullable Graft graft) {
        this.context = context;
        this.root = root;
        this.prim = prim;
        this.graft = graft;
        variants = new VariantSets(root, context.choices, context.faults);
    }

    /** Completes the index of a stage's prim, and tells whether the prim has a payload, loaded or not. */
    static boolean complete(Node root, Context context) throws FileException {
        if (!hasArcs(root)) {
            return false;
        }
        Indexer indexer = new Indexer(context, root, root.path, null);
        indexer.run();
        root.forEach(node -> {
            if (node.direct && node.arc.kind.isLink() && !node.holdsAnything()) {
                context.faults.noSuchPrim(node.arc, root.path);
            }
        });
        return indexer.hasPayload;
    }

    private static boolean hasArcs(Node node) {
        for (Site site : node.sites) {
            for (ArcKind kind : ArcKind.ALL) {
                if (site.spec().field(kind.field()) != null) {
                    return true;
                }
            }
        }
        for (Node child : node.children) {
            if (hasArcs(child)) {
                return true;
            }
        }
        return false;
    }

    private void run() throws FileException {
        root.forEach(node -> admit(node, false));
        while (true) {
            Task task = tasks.pollFirst();
            if (task != null) {
                perform(task.step, task.node);
                continue;
            }
            VariantSets.Selected variant = variants.next();
            if (variant == null) {
                return;
            }
            boolean ancestral = variant.owner().depth() < variant.node().path.depth();
            add(
                    variant.node(),
                    variant.arc(),
                    Node.depthOf(variant.owner()),
                    false,
                    ancestral && isInNewClass(variant.node()));
        }
    }

    private static boolean isInNewClass(Node node) {
        return node.parent != null
                && ((node.isClass() && node.age() == 0 && !node.placeholder) || isInNewClass(node.parent));
    }

    /** {@code grafted}: another indexer has followed its arcs already. */
    private void admit(Node node, boolean grafted) {
        ranks.put(node, ranks.size());
        if (!node.placeholder) {
            places.add(new Place(node.arc.stack, node.path));
        }
        if (graft == null) {
            variants.notice(node);
            if (grafted) {
                variants.noticeAncestors(node);
            }
        }
        if (!grafted) {
            plan(Step.REFERENCES, node, Fields.REFERENCES);
            plan(Step.PAYLOADS, node, Fields.PAYLOAD);
            plan(Step.INHERITS, node, Fields.INHERIT_PATHS);
            plan(Step.SPECIALIZES, node, Fields.SPECIALIZES);
        }
    }

    private void plan(Step step, Node node, String field) {
        if (Site.strongest(node.sites, field) != null) {
            plan(step, node);
        }
    }

    private void plan(Step step, Node node) {
        tasks.add(new Task(step, node, Objects.requireNonNull(ranks.get(node))));
    }

    private void perform(Step step, Node node) throws FileException {
        switch (step) {
            case REFERENCES -> addLinks(node, ArcKind.REFERENCE);
            case PAYLOADS -> {
                if (context.lists.hasPayload(node) && loadsPayload()) {
                    addLinks(node, ArcKind.PAYLOAD);
                }
            }
            case INHERITS -> addClasses(node, ArcKind.INHERIT);
            case IMPLIED_CLASSES -> ImpliedClasses.passUp(node, this);
            case SPECIALIZES -> addClasses(node, ArcKind.SPECIALIZE);
        }
    }

    /** The payload of a target's ancestor is on no prim of the stage, so nobody could ask for it later. */
    private boolean loadsPayload() {
        if (graft != null) {
            return !root.path.equals(graft.target) || graft.outer.loadsPayload();
        }
        hasPayload = true;
        return context.choices.loads(prim);
    }

    private void addLinks(Node node, ArcKind kind) throws FileException {
        for (Arc.Statement link : context.lists.links(node, kind, prim)) {
            add(node, link, Node.depthOf(node.path), false, false);
        }
    }

    private void addClasses(Node node, ArcKind kind) throws FileException {
        for (Arc.Statement stated : context.lists.classes(node, kind, prim)) {
            addClass(node, stated, false);
        }
    }

    /** The node for a class below {@code parent}, new or not; null if the class is elsewhere in the index already. */
    @Nullable
    Node addClass(Node parent, Arc.Statement statement, boolean placeholder) throws FileException {
        for (Node child : parent.children) {
            if (child.path.equals(statement.target()) && child.arc.stack.equals(statement.stack())) {
                return child;
            }
        }
        return add(parent, statement, Node.depthOf(parent.path), placeholder, !placeholder);
    }

    private @Nullable Node add(Node parent, Arc.Statement statement, int ownerDepth, boolean placeholder, boolean once)
            throws FileException {
        UsdPath target = statement.target();
        if (statement.kind() != ArcKind.VARIANT && closesCycle(parent, statement.stack(), target)) {
            context.faults.cycle(statement, prim);
            return null;
        }
        boolean skipsRepeats = once || (graft != null && graft.skipsRepeats);
        if (skipsRepeats && holds(statement.stack(), target)) {
            return null;
        }
        Arc arc = new Arc(statement, parent.arc, ownerDepth, prim.depth());
        context.budget.arc(arc);
        boolean grafted = !placeholder && target.depth() > 1 && target.kind() == UsdPath.Kind.PRIM;
        Node node = grafted
                ? withAncestors(arc, target, new Graft(this, parent, target, skipsRepeats))
                : new Node(arc, target, placeholder);
        node.direct = true;
        parent.add(node);
        node.forEach(added -> admit(added, grafted));
        Node start = ImpliedClasses.startFor(node);
        if (start != null) {
            plan(Step.IMPLIED_CLASSES, start);
        }
        return node;
    }

    private Node withAncestors(Arc arc, UsdPath path, Graft place) throws FileException {
        Node node;
        if (path.depth() == 1 || path.kind() == UsdPath.Kind.VARIANT) {
            node = new Node(arc, path, false);
        } else {
            Node above = withAncestors(arc, path.parent(), place);
            node = above.descend(path.name(), above.isInstance(Strength.order(above)));
        }
        if (hasArcs(node)) {
            new Indexer(context, node, prim, place).run();
        }
        return node;
    }

    private boolean closesCycle(Node parent, LayerStack stack, UsdPath path) {
        for (Node node = parent; node != null; node = node.parent) {
            if (node.arc.stack.equals(stack) && (node.path.startsWith(path) || path.startsWith(node.path))) {
                return true;
            }
        }
        return graft != null
                && graft.outer.closesCycle(graft.parent, stack, graft.target.replacePrefix(root.path, path));
    }

    private boolean holds(LayerStack stack, UsdPath path) {
        return places.contains(new Place(stack, path))
                || (graft != null && graft.outer.holds(stack, graft.target.replacePrefix(root.path, path)));
    }
}
