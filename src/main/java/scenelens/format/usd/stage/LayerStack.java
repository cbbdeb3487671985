package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.List;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;

/** A layer and its sublayers, the strongest first. Compared by identity. */
final class LayerStack {
    /** {@code offset} takes the layer's time codes to those of the stack's first layer. */
    record Entry(Layer layer, LayerOffset offset) {}

    private final List<Entry> entries;

    LayerStack(List<Entry> entries) {
        this.entries = List.copyOf(entries);
    }

    Layer root() {
        return entries.get(0).layer();
    }

    /** What the layers say about a path, as seen through an arc into this stack. */
    List<Site> sites(UsdPath path, Arc arc) {
        List<Site> sites = new ArrayList<>(1);
        for (Entry entry : entries) {
            Spec spec = entry.layer().spec(path);
            if (spec != null) {
                sites.add(new Site(spec, entry, arc));
            }
        }
        return sites;
    }
}
