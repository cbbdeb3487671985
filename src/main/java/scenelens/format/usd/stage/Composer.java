package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import scenelens.format.io.FileException;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.ListOp;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;

/** Walks down the namespace, making each prim from its index and composing what instances share only once. */
final class Composer {
    private record Source(ArcKind kind, LayerStack stack, UsdPath path, LayerOffset offset) {}

    /** Instances with equal keys have equal descendants. */
    private record InstanceKey(List<Source> sources, Choices choices) {}

    private final Indexer.Context context;
    private final Map<InstanceKey, Prim> prototypes = new HashMap<>();

    Composer(Indexer.Context context) {
        this.context = context;
    }

    Prim compose(LayerStack stack) throws FileException {
        Node index = new Node(Arc.local(stack), UsdPath.ROOT, false);
        Prim root = new Prim(UsdPath.ROOT, null, index.sites, Spec.Specifier.DEF, false);
        root.adopt(children(root, index, index.sites, false));
        return root;
    }

    private List<Prim> children(Prim parent, Node index, List<Site> sites, boolean instance) throws FileException {
        List<Prim> children = new ArrayList<>();
        for (String name : childNames(sites)) {
            children.add(compose(parent, index.descend(name, instance)));
        }
        return children;
    }

    private Prim compose(Prim parent, Node index) throws FileException {
        context.budget().prim(index.path);
        boolean hasPayload = Indexer.complete(index, context);
        index.prune();
        List<Node> ordered = Strength.order(index);
        List<Site> sites = sites(ordered);
        context.budget().opinions(sites.size());
        Prim prim = new Prim(index.path, parent, sites, specifier(ordered), hasPayload);
        if (!prim.isActive()) {
            return prim;
        } else if (!index.isInstance(ordered)) {
            prim.adopt(children(prim, index, sites, false));
            return prim;
        }
        List<Node> shared = ordered.stream()
                .filter(node -> node.isShared() && !node.sites.isEmpty())
                .toList();
        InstanceKey key = new InstanceKey(
                shared.stream()
                        .map(node -> new Source(node.arc.kind, node.arc.stack, node.path, node.arc.offset))
                        .toList(),
                context.choices().below(index.path));
        for (Node node : ordered) {
            if (!node.isShared() && prim.isInScene()) {
                node.sites.forEach(site -> context.faults().belowInstance(site, index.path));
            }
        }
        Prim prototype = prototypes.get(key);
        if (prototype == null) {
            prim.adopt(children(prim, index, sites(shared), true));
            prototypes.put(key, prim);
        }
        prim.share(Objects.requireNonNullElse(prototype, prim));
        return prim;
    }

    private static List<Site> sites(List<Node> nodes) {
        if (nodes.size() == 1) {
            return nodes.get(0).sites;
        }
        List<Site> sites = new ArrayList<>();
        nodes.forEach(node -> sites.addAll(node.sites));
        return sites;
    }

    /** The weakest layer's children come first, and each layer may reorder what is there so far. */
    private static Set<String> childNames(List<Site> sites) {
        Set<String> names = new LinkedHashSet<>();
        for (int i = sites.size() - 1; i >= 0; i--) {
            Spec spec = sites.get(i).spec();
            names.addAll(spec.children().keySet());
            List<String> order = spec.texts(Fields.PRIM_ORDER);
            if (!order.isEmpty()) {
                names = new LinkedHashSet<>(ListOp.reordered(List.copyOf(names), order));
            }
        }
        return names;
    }

    /** The strongest that is no {@code over}. To inherit from a class makes a prim one only if nothing defines it. */
    private static Spec.Specifier specifier(List<Node> ordered) {
        Spec.Specifier weak = Spec.Specifier.OVER;
        for (Node node : ordered) {
            for (Site site : node.sites) {
                Spec.Specifier stated = site.spec().specifier();
                if (stated == Spec.Specifier.CLASS && isInheritedHere(node)) {
                    weak = stated;
                } else if (stated != Spec.Specifier.OVER) {
                    return stated;
                }
            }
        }
        return weak;
    }

    private static boolean isInheritedHere(Node node) {
        return node.parent != null
                && ((node.direct && node.arc.kind == ArcKind.INHERIT) || isInheritedHere(node.parent));
    }
}
