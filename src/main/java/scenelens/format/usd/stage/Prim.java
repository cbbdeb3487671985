package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.scene.Location;

/**
 * A prim with all opinions on it in order. Unchanging once its stage is open, and compared by identity.
 *
 * <p>Instances that are composed alike have the very same children. The paths, parents and targets of those are the ones
 * below the {@link #prototype}, so whatever prims inherit from their ancestors must be handed down in a walk.
 */
public final class Prim {
    private static final int FEW_CHILDREN = 16;

    private final UsdPath path;
    private final @Nullable Prim parent;
    private final List<Site> sites;
    private final Spec.Specifier specifier;
    private final boolean hasPayload;
    private final boolean active;
    private final boolean inScene;
    private List<Prim> children = List.of();
    private @Nullable Prim prototype;
    private volatile @Nullable Map<String, Prim> byName;

    Prim(UsdPath path, @Nullable Prim parent, List<Site> sites, Spec.Specifier specifier, boolean hasPayload) {
        this.path = path;
        this.parent = parent;
        this.sites = List.copyOf(sites);
        this.specifier = specifier;
        this.hasPayload = hasPayload;
        active = !(Site.strongest(sites, Fields.ACTIVE) instanceof Value.Numbers flag) || flag.values()[0] != 0;
        inScene = counts() && (parent == null || parent.inScene);
    }

    void adopt(List<Prim> composed) {
        children = List.copyOf(composed);
    }

    void share(Prim first) {
        prototype = first;
        children = first.children;
    }

    public UsdPath path() {
        return path;
    }

    public String name() {
        return path.name();
    }

    /** Null for the stage's root. */
    public @Nullable Prim parent() {
        return parent;
    }

    /** The strongest first. */
    public List<Site> sites() {
        return sites;
    }

    public Spec.Specifier specifier() {
        return specifier;
    }

    /** An inactive prim has no children. */
    public boolean isActive() {
        return active;
    }

    /** Whether it is part of the scene, given that its ancestors are. */
    public boolean counts() {
        return active && specifier == Spec.Specifier.DEF;
    }

    /** Whether it and all its ancestors {@link #counts count}. */
    public boolean isInScene() {
        return inScene;
    }

    /** Loaded or not. */
    public boolean hasPayload() {
        return hasPayload;
    }

    /** Whether some layer gives it an arc of this kind. */
    public boolean states(ArcKind kind) {
        return !Site.edited(
                                sites,
                                site -> site.spec().field(kind.field()) instanceof Value.Links links
                                        ? links.edits()
                                        : null)
                        .isEmpty()
                || !Site.edited(
                                sites,
                                site -> site.spec().field(kind.field()) instanceof Value.Paths paths
                                        ? paths.edits()
                                        : null)
                        .isEmpty();
    }

    /** For an instance, the first one that is composed alike, which may be this. Null for any other prim. */
    public @Nullable Prim prototype() {
        return prototype;
    }

    /** Those that {@link #counts count}. */
    public List<Prim> children() {
        for (Prim child : children) {
            if (!child.counts()) {
                return children.stream().filter(Prim::counts).toList();
            }
        }
        return children;
    }

    /** With classes, overs and inactive prims. */
    public List<Prim> allChildren() {
        return children;
    }

    /** One of {@link #allChildren}. */
    public @Nullable Prim child(String name) {
        if (children.size() <= FEW_CHILDREN) {
            return children.stream()
                    .filter(child -> child.name().equals(name))
                    .findFirst()
                    .orElse(null);
        }
        Prim holder = Objects.requireNonNullElse(prototype, this);
        Map<String, Prim> known = holder.byName;
        if (known == null) {
            known = children.stream().collect(Collectors.toMap(Prim::name, child -> child));
            holder.byName = known;
        }
        return known.get(name);
    }

    /** Empty if no layer gives it a type. */
    public String typeName() {
        for (Site site : sites) {
            String type = site.spec().typeName();
            if (!type.isEmpty() && !type.equals("__AnyType__")) {
                return type;
            }
        }
        return "";
    }

    /** "component", "assembly" and so on, or empty. */
    public String kind() {
        return metadata(Fields.KIND) instanceof Value.Text text ? text.text() : "";
    }

    /** The strongest opinion on a field. */
    public @Nullable Value metadata(String field) {
        return Site.strongest(sites, field);
    }

    public List<String> apiSchemas() {
        return Site.names(sites, Fields.API_SCHEMAS);
    }

    /** A list of numbers that layers edit, such as {@code inactiveIds}. */
    public List<Long> integers(String field) {
        return Site.edited(
                sites, site -> site.spec().field(field) instanceof Value.Integers list ? list.edits() : null);
    }

    public List<VariantSet> variantSets() {
        if (metadata(Fields.VARIANT_SET_NAMES) == null) {
            return List.of();
        }
        Set<String> names = new LinkedHashSet<>();
        sites.stream()
                .collect(Collectors.groupingBy(Site::arc, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(stack -> names.addAll(Site.names(stack, Fields.VARIANT_SET_NAMES)));
        return names.stream().map(this::variantSet).toList();
    }

    private VariantSet variantSet(String name) {
        Set<String> variants = new TreeSet<>();
        String selected = "";
        for (Site site : sites) {
            Spec spec = site.spec();
            variants.addAll(spec.variantSets().getOrDefault(name, Map.of()).keySet());
            if (selected.isEmpty()
                    && spec.kind() == Spec.Kind.VARIANT
                    && spec.path().name().equals(name)) {
                selected = spec.name();
            }
        }
        return new VariantSet(name, List.copyOf(variants), selected);
    }

    /** Of attributes and relationships, those of the weakest layer first. */
    public Set<String> propertyNames() {
        if (sites.size() == 1) {
            return sites.get(0).spec().properties().keySet();
        }
        Set<String> names = new LinkedHashSet<>();
        for (int i = sites.size() - 1; i >= 0; i--) {
            names.addAll(sites.get(i).spec().properties().keySet());
        }
        return names;
    }

    public @Nullable Attribute attribute(String name) {
        List<Site> found = property(name, Spec.Kind.ATTRIBUTE);
        return found.isEmpty() ? null : new Attribute(found);
    }

    public @Nullable Relationship relationship(String name) {
        List<Site> found = property(name, Spec.Kind.RELATIONSHIP);
        return found.isEmpty() ? null : new Relationship(found);
    }

    /** A relationship's targets; empty if there is no such relationship. */
    public List<UsdPath> targets(String name) {
        return Site.stagePaths(property(name, Spec.Kind.RELATIONSHIP), Fields.TARGET_PATHS);
    }

    /** Where layers disagree on what kind of property it is, the strongest is right. */
    private List<Site> property(String name, Spec.Kind kind) {
        List<Site> found = List.of();
        for (int i = 0; i < sites.size(); i++) {
            Spec spec = sites.get(i).spec().properties().get(name);
            if (spec != null && spec.kind() == kind) {
                found = found.isEmpty() ? new ArrayList<>(sites.size() - i) : found;
                found.add(sites.get(i).with(spec));
            } else if (spec != null && found.isEmpty()) {
                break;
            }
        }
        return found;
    }

    /** The strongest site that defines it, or else the strongest; null if no layer speaks of it. */
    public @Nullable Site definition() {
        return sites.stream()
                .filter(site -> site.spec().specifier() != Spec.Specifier.OVER)
                .findFirst()
                .or(() -> sites.stream().findFirst())
                .orElse(null);
    }

    public @Nullable Location location() {
        Site site = definition();
        return site == null ? null : site.location(null);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
