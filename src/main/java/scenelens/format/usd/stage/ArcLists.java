package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.Link;
import scenelens.format.usd.layer.ListOp;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.scene.Location;

/** Works out the references, payloads and classes that the layers of one node name between them. */
final class ArcLists {
    /** An item of a list, and the strongest site that puts it there. */
    private record Named<T>(T item, Site site) {}

    private static final List<ListOp.Edit> ADDING =
            List.of(ListOp.Edit.EXPLICIT, ListOp.Edit.ADD, ListOp.Edit.PREPEND, ListOp.Edit.APPEND);

    private final LayerStacks stacks;
    private final Faults faults;

    ArcLists(LayerStacks stacks, Faults faults) {
        this.stacks = stacks;
        this.faults = faults;
    }

    /** References or payloads, with their layers opened. Those that lead nowhere are reported about {@code prim}. */
    List<Arc.Statement> links(Node node, ArcKind kind, UsdPath prim) throws FileException {
        List<Arc.Statement> arcs = new ArrayList<>(1);
        for (Named<Link> named : links(node, kind)) {
            Link link = named.item;
            Site site = named.site;
            Location where = site.location(kind.field());
            boolean internal = link.asset().isEmpty();
            Layer layer =
                    internal ? node.arc.layer() : stacks.open(link.asset(), kind.word(), site.layer(), where, prim);
            if (layer == null) {
                continue;
            }
            UsdPath target = link.prim() == null ? layer.defaultPrim() : link.prim();
            if (target == null) {
                faults.noDefaultPrim(kind, layer, site, prim);
            } else if (isPrim(target, kind, site, prim)) {
                LayerOffset timing = stacks.timing(link, site.layer(), internal ? site.layer() : layer, where);
                PathMap map = new PathMap(target, node.path.withoutVariants(), internal ? PathMap.IDENTITY : null);
                arcs.add(new Arc.Statement(
                        kind,
                        stacks.of(layer),
                        target,
                        map,
                        site.offsetInStack().after(timing),
                        arcs.size(),
                        site,
                        null));
            }
        }
        return arcs;
    }

    boolean hasPayload(Node node) {
        return !links(node, ArcKind.PAYLOAD).isEmpty();
    }

    private List<Named<Link>> links(Node node, ArcKind kind) {
        return edited(
                node.sites,
                site -> site.spec().field(kind.field()) instanceof Value.Links links ? links.edits() : null,
                (link, site) -> new Link(stacks.anchored(link.asset(), site.layer()), link.prim(), link.offset()));
    }

    /** Inherits or specializes. */
    List<Arc.Statement> classes(Node node, ArcKind kind, UsdPath prim) {
        List<Arc.Statement> arcs = new ArrayList<>(1);
        List<Named<UsdPath>> paths = edited(
                node.sites,
                site -> site.spec().field(kind.field()) instanceof Value.Paths listed ? listed.edits() : null,
                (path, site) -> path);
        for (Named<UsdPath> named : paths) {
            if (isPrim(named.item, kind, named.site, prim)) {
                PathMap map = new PathMap(named.item, node.path.withoutVariants(), PathMap.IDENTITY);
                arcs.add(new Arc.Statement(
                        kind,
                        node.arc.stack,
                        ImpliedClasses.within(node.path, named.item),
                        map,
                        LayerOffset.IDENTITY,
                        arcs.size(),
                        named.site,
                        null));
            }
        }
        return arcs;
    }

    private boolean isPrim(UsdPath target, ArcKind kind, Site site, UsdPath prim) {
        boolean valid = target.kind() == UsdPath.Kind.PRIM && !target.hasVariants();
        if (!valid) {
            faults.notAPrim(kind, target, site, prim);
        }
        return valid;
    }

    /** {@code identity} gives what one layer's item must share with another's to be the same. */
    private static <T> List<Named<T>> edited(
            List<Site> sites, Function<Site, @Nullable ListOp<T>> edits, BiFunction<T, Site, T> identity) {
        Map<T, Named<T>> stated = new HashMap<>();
        List<T> list = Site.edited(sites, site -> {
            ListOp<T> edit = edits.apply(site);
            if (edit == null) {
                return null;
            }
            for (ListOp.Edit way : ADDING) {
                edit.items(way).forEach(item -> stated.put(identity.apply(item, site), new Named<>(item, site)));
            }
            return edit.map(item -> identity.apply(item, site));
        });
        List<Named<T>> result = new ArrayList<>(list.size());
        list.forEach(item -> result.add(Objects.requireNonNull(stated.get(item))));
        return result;
    }
}
