package scenelens.format.usd.stage;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.ListOp;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.scene.Location;

/** What one layer says about a prim or a property, and the way by which that reaches the stage. */
public final class Site {
    private final Spec spec;
    private final LayerStack.Entry entry;
    private final Arc arc;

    Site(Spec spec, LayerStack.Entry entry, Arc arc) {
        this.spec = spec;
        this.entry = entry;
        this.arc = arc;
    }

    public Spec spec() {
        return spec;
    }

    public Layer layer() {
        return entry.layer();
    }

    /** The last arc on the way from the stage to this. */
    public Arc arc() {
        return arc;
    }

    /** Takes the layer's time codes to the stage's. */
    public LayerOffset offset() {
        return arc.offset.after(entry.offset());
    }

    public Location location(@Nullable String field) {
        return layer().location(spec, field);
    }

    /** The variant that this selects in a set; empty if it selects none, and null if it has no opinion. */
    public @Nullable String selection(String set) {
        return spec.field(Fields.VARIANT_SELECTION) instanceof Value.Dictionary selections
                        && selections.entries().get(set) instanceof Value.Text name
                ? name.text()
                : null;
    }

    LayerOffset offsetInStack() {
        return entry.offset();
    }

    /** A child or a property of this. */
    Site with(Spec member) {
        return new Site(member, entry, arc);
    }

    /** The strongest opinion on a field. */
    static @Nullable Value strongest(List<Site> sites, String field) {
        for (Site site : sites) {
            Value value = site.spec.field(field);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** The list that results when the sites' edits act in turn, from the weakest to the strongest. */
    static <T> List<T> edited(List<Site> sites, Function<Site, @Nullable ListOp<T>> edits) {
        List<T> list = List.of();
        for (int i = sites.size() - 1; i >= 0; i--) {
            ListOp<T> edit = edits.apply(sites.get(i));
            list = edit == null ? list : edit.apply(list);
        }
        return list;
    }

    static List<String> names(List<Site> sites, String field) {
        return edited(sites, site -> site.spec.field(field) instanceof Value.Names names ? names.edits() : null);
    }

    /** Targets or connections, as paths on the stage. Those that point out of a referenced prim are dropped. */
    static List<UsdPath> stagePaths(List<Site> sites, String field) {
        return edited(
                sites,
                site -> site.spec.field(field) instanceof Value.Paths paths
                        ? paths.edits().map(site.arc::toStage)
                        : null);
    }
}
