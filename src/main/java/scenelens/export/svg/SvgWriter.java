package scenelens.export.svg;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.Grouping;
import scenelens.drawing.model.LineKind;
import scenelens.option.Settings;
import scenelens.util.Words;

/**
 * Writes a drawing as SVG.
 *
 * <p>Renderers smooth each path's edge on its own, which lets a hairline of background through between neighbours.
 * So the opaque regions are laid down twice: first as a clone without smoothing, which leaves no gaps at any zoom and
 * is clipped to their joint outline, and then as they are. Translucent regions of one opacity are
 * laid down in the same way, in a group that has the opacity.
 */
final class SvgWriter {
    /** A colour or ink with more shapes than this packs several into each path, to stay within renderers' limits. */
    private static final int MOST_PATHS = 2000;

    /** Stands for the start of every id until the text is complete. No user's text can hold it. */
    private static final String PREFIX = "\0";

    private static final int OPAQUE = 255;

    private final StringBuilder out = new StringBuilder();
    private final Drawing drawing;
    private final Settings settings;
    private final boolean layered;
    private final Set<String> ids = new HashSet<>(Set.of("seams", "background"));
    private final Map<Integer, String> covers = new HashMap<>();
    private int paths;

    SvgWriter(Drawing drawing, Page page, Settings settings, String title) {
        this.drawing = drawing;
        this.settings = settings;
        layered = settings.get(SvgOptions.LAYERS) != Grouping.NONE;
        Map<Integer, String> layers = new TreeMap<>();
        Stream.concat(
                        drawing.regions().stream().map(Drawing.Region::layer),
                        drawing.strokes().stream().map(strokes -> strokes.ink().layer()))
                .sorted()
                .forEach(layer -> layers.computeIfAbsent(
                        layer, unused -> id(drawing.layers().get(layer))));
        start(page, title);
        Map<Integer, List<Drawing.Region>> regions = sortedBy(drawing.regions(), Drawing.Region::layer);
        Map<Integer, List<Drawing.Strokes>> strokes =
                sortedBy(drawing.strokes(), some -> some.ink().layer());
        covers();
        if (covers.containsKey(OPAQUE)) {
            group("seams", "Seam backing");
            backing(OPAQUE, regions.keySet().stream().map(layers::get).toList());
        }
        regions.forEach((layer, some) -> fills(
                Objects.requireNonNull(layers.get(layer)), drawing.layers().get(layer), some));
        // Lines lie over all fills, so a shape that has both gets a second layer.
        strokes.forEach((layer, some) -> {
            String name = drawing.layers().get(layer) + (regions.containsKey(layer) ? " lines" : "");
            lines(regions.containsKey(layer) ? id(name) : Objects.requireNonNull(layers.get(layer)), name, some);
        });
        out.append("</svg>\n");
    }

    /** In an inline drawing the ids start with a checksum of it, so that they differ from any other drawing's. */
    String text() {
        String text = out.toString();
        if (!settings.get(SvgOptions.INLINE)) {
            return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text.replace(PREFIX, "");
        }
        return text.replace(
                PREFIX,
                "s"
                        + UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                                .toString()
                                .substring(0, 8) + "-");
    }

    int paths() {
        return paths;
    }

    private void start(Page page, String title) {
        PageSize paper = page.millimetres();
        out.append("<svg xmlns=\"http://www.w3.org/2000/svg\"");
        if (!drawing.covers().isEmpty()) {
            attribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        }
        if (layered) {
            attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
        }
        attribute("width", paper == null ? Words.number(page.width()) : Words.number(paper.width()) + "mm");
        attribute("height", paper == null ? Words.number(page.height()) : Words.number(paper.height()) + "mm");
        attribute("viewBox", "0 0 " + Words.number(page.width()) + " " + Words.number(page.height()));
        out.append(">\n<title>").append(Words.markup(title)).append("</title>\n");
        CssColor background = settings.get(SvgOptions.BACKGROUND);
        if (background.alpha() > 0) {
            out.append("<rect");
            attribute("id", PREFIX + "background");
            attribute("width", Words.number(page.width()));
            attribute("height", Words.number(page.height()));
            paint("fill", background.argb());
            out.append("/>\n");
        }
    }

    private void covers() {
        drawing.covers().forEach((alpha, rings) -> {
            covers.put(alpha, id(alpha == OPAQUE ? "cover" : "cover " + alpha));
            out.append("<defs><clipPath id=\"" + PREFIX)
                    .append(covers.get(alpha))
                    .append("\"><path");
            data(rings, true);
            out.append("</clipPath></defs>\n");
        });
    }

    /** Completes an open group with clones of the elements that have these ids. */
    private void backing(int alpha, List<String> originals) {
        attribute("clip-path", "url(#" + PREFIX + covers.get(alpha) + ")");
        attribute("shape-rendering", "crispEdges");
        out.append('>');
        originals.forEach(
                id -> out.append("<use xlink:href=\"#" + PREFIX).append(id).append("\"/>"));
        out.append("</g>\n");
    }

    private void fills(String id, String name, List<Drawing.Region> regions) {
        group(id, name);
        out.append(">\n");
        sortedBy(regions, region -> region.argb() >>> 24).forEach((alpha, some) -> {
            boolean grouped = alpha != OPAQUE && covers.containsKey(alpha);
            if (grouped) {
                String original = id(id + " translucent");
                out.append("<g opacity=\"").append(opacity(alpha)).append("\"><g");
                backing(alpha, List.of(original));
                out.append("<g id=\"" + PREFIX).append(original).append("\">\n");
            }
            sortedBy(some, Drawing.Region::argb).forEach((argb, alike) -> {
                for (List<int[]> rings :
                        packed(alike.stream().map(Drawing.Region::rings).toList())) {
                    out.append("<path");
                    paint("fill", grouped ? argb | OPAQUE << 24 : argb);
                    data(rings, true);
                    paths++;
                }
            });
            out.append(grouped ? "</g></g>\n" : "");
        });
        out.append("</g>\n");
    }

    private static <T> Map<Integer, List<T>> sortedBy(List<T> items, Function<T, Integer> key) {
        return items.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
    }

    private static String opacity(int alpha) {
        return Words.number(Math.round(alpha / 0.255) / 1000.0);
    }

    private void lines(String id, String name, List<Drawing.Strokes> all) {
        group(id, name);
        out.append(" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
        for (Drawing.Strokes strokes : all) {
            out.append("<g");
            paint("stroke", strokes.ink().argb());
            attribute("stroke-width", Words.number(strokes.ink().width()));
            if (strokes.ink().kind() == LineKind.HIDDEN) {
                double dash = settings.get(SvgOptions.DASH);
                attribute("stroke-dasharray", Words.number(dash) + " " + Words.number(0.75 * dash));
                attribute("stroke-linecap", "butt");
            }
            out.append(">\n");
            for (List<int[]> lines : packed(
                    strokes.lines().stream().map(Collections::singletonList).toList())) {
                out.append("<path");
                data(lines, false);
                paths++;
            }
            out.append("</g>\n");
        }
        out.append("</g>\n");
    }

    private static List<List<int[]>> packed(List<List<int[]>> shapes) {
        int each = (shapes.size() - 1) / MOST_PATHS + 1;
        return IntStream.iterate(0, first -> first < shapes.size(), first -> first + each)
                .mapToObj(first -> shapes.subList(first, Math.min(shapes.size(), first + each)).stream()
                        .flatMap(List::stream)
                        .toList())
                .toList();
    }

    private void data(List<int[]> subpaths, boolean rings) {
        out.append(" d=\"");
        PathData data = new PathData(out, drawing.decimals());
        subpaths.forEach(points -> data.add(points, rings));
        out.append("\"/>\n");
    }

    /** Leaves the tag open. */
    private void group(String id, String name) {
        out.append("<g");
        attribute("id", PREFIX + id);
        if (layered) {
            attribute("inkscape:groupmode", "layer");
            attribute("inkscape:label", Words.markup(name));
        }
    }

    private void paint(String property, int argb) {
        CssColor color = new CssColor(argb);
        attribute(property, color.hex());
        if (color.alpha() < OPAQUE) {
            attribute(property + "-opacity", opacity(color.alpha()));
        }
    }

    private void attribute(String name, String markup) {
        out.append(' ').append(name).append("=\"").append(markup).append('"');
    }

    private String id(String name) {
        String plain =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-").replaceAll("^-|-$", "");
        String stem = plain.isEmpty() ? "layer" : Character.isDigit(plain.charAt(0)) ? "layer-" + plain : plain;
        String id = stem;
        while (!ids.add(id)) {
            id = id + "-" + ids.size();
        }
        return id;
    }
}
