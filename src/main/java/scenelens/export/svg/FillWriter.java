package scenelens.export.svg;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import scenelens.drawing.model.Drawing;

/**
 * Writes a drawing's regions, in a group for each shape and material that holds their colour, and its shading over them.
 *
 * <p>Renderers smooth each path's edge on its own, which lets a hairline of background through between neighbours. So
 * the opaque regions are laid down twice: first as a clone without smoothing, which leaves no gaps at any zoom and is
 * clipped to their joint outline, and then as they are. Translucent regions of one opacity are laid down in the same
 * way, in a group that has the opacity.
 */
final class FillWriter {
    private final Markup svg;
    private final StringBuilder out;
    private final Drawing drawing;
    private final Map<Integer, String> covers = new HashMap<>();

    FillWriter(Markup svg, Drawing drawing) {
        this.svg = svg;
        this.drawing = drawing;
        out = svg.out;
    }

    /** {@code prefix} starts the ids. */
    void write(String prefix) {
        Map<Integer, List<Drawing.Region>> layers =
                sortedBy(drawing.regions(), region -> region.part().layer());
        Map<Integer, String> ids = new TreeMap<>();
        layers.keySet()
                .forEach(
                        layer -> ids.put(layer, svg.id(prefix + drawing.layers().get(layer))));
        drawing.covers().forEach((alpha, rings) -> {
            covers.put(alpha, svg.id(prefix + (alpha == Markup.OPAQUE ? "cover" : "cover " + alpha)));
            out.append("<defs><clipPath id=\"" + Markup.PREFIX)
                    .append(covers.get(alpha))
                    .append("\"><path");
            svg.data(rings);
            out.append("</clipPath></defs>\n");
        });
        if (covers.containsKey(Markup.OPAQUE)) {
            svg.layer(svg.id(prefix + "seams"), "Seam backing");
            backing(Markup.OPAQUE, ids.values());
        }
        layers.forEach((layer, regions) ->
                layer(Objects.requireNonNull(ids.get(layer)), drawing.layers().get(layer), regions));
        if (!drawing.shades().isEmpty()) {
            svg.layer(svg.id(prefix + "shading"), "Shading");
            out.append(" class=\"shading\" fill=\"#000000\">\n");
            for (Drawing.Shade shade : drawing.shades()) {
                svg.path();
                svg.attribute("fill-opacity", Markup.opacity(shade.alpha()));
                svg.data(shade.rings());
            }
            out.append("</g>\n");
        }
    }

    /** Completes an open group with clones of the elements that have these ids. */
    private void backing(int alpha, Collection<String> originals) {
        svg.attribute("clip-path", "url(#" + Markup.PREFIX + covers.get(alpha) + ")");
        svg.attribute("shape-rendering", "crispEdges");
        out.append('>');
        originals.forEach(id ->
                out.append("<use xlink:href=\"#" + Markup.PREFIX).append(id).append("\"/>"));
        out.append("</g>\n");
    }

    private void layer(String id, String name, List<Drawing.Region> regions) {
        svg.layer(id, name);
        out.append(">\n");
        sortedBy(regions, region -> region.argb() >>> 24).forEach((alpha, some) -> {
            boolean grouped = alpha != Markup.OPAQUE && covers.containsKey(alpha);
            if (grouped) {
                String original = svg.id(id + " translucent");
                out.append("<g opacity=\"").append(Markup.opacity(alpha)).append("\"><g");
                backing(alpha, List.of(original));
                out.append("<g id=\"" + Markup.PREFIX).append(original).append("\">\n");
            }
            some.stream()
                    .collect(Collectors.groupingBy(Drawing.Region::part, LinkedHashMap::new, Collectors.toList()))
                    .forEach((part, own) -> part(part, own, grouped ? Markup.OPAQUE << 24 : 0));
            out.append(grouped ? "</g></g>\n" : "");
        });
        out.append("</g>\n");
    }

    /** A part of one colour has it on its group; one of several has a group within for each. */
    private void part(Drawing.Part part, List<Drawing.Region> regions, int addedAlpha) {
        Map<Integer, List<Drawing.Region>> colors = sortedBy(regions, Drawing.Region::argb);
        out.append("<g");
        svg.attribute(
                "class",
                "shape-" + Markup.slug(part.shape())
                        + (part.material().isEmpty() ? "" : " material-" + Markup.slug(part.material())));
        colors.forEach((argb, alike) -> {
            out.append(
                    colors.size() == 1
                            ? ""
                            : argb.equals(colors.keySet().iterator().next()) ? ">\n<g" : "<g");
            svg.paint("fill", argb | addedAlpha);
            out.append(">\n");
            for (List<Drawing.Region> together : Markup.packed(alike)) {
                svg.path();
                svg.data(together.stream()
                        .flatMap(region -> region.rings().stream())
                        .toList());
            }
            out.append("</g>\n");
        });
        out.append(colors.size() == 1 ? "" : "</g>\n");
    }

    private static <T> Map<Integer, List<T>> sortedBy(List<T> items, Function<T, Integer> key) {
        return items.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
    }
}
