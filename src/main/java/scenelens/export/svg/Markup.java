package scenelens.export.svg;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.drawing.model.Spline;
import scenelens.scene.CssColor;
import scenelens.util.Words;

/** The text of an SVG as it is written, with its ids. */
final class Markup {
    /** Stands for the start of every id until the text is complete. No user's text can hold it. */
    static final String PREFIX = "\0";

    static final int OPAQUE = 255;

    /** A colour or ink with more shapes than this packs several into each path, to stay within renderers' limits. */
    private static final int MOST_PATHS = 2000;

    final StringBuilder out = new StringBuilder();
    private final Set<String> ids = new HashSet<>(Set.of("background"));
    private final int decimals;
    private final boolean layered;
    private int paths;

    Markup(int decimals, boolean layered) {
        this.decimals = decimals;
        this.layered = layered;
    }

    /** A name as an id or a class may have it. */
    static String slug(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
    }

    static String opacity(int alpha) {
        return Words.number(Math.round(alpha / 0.255) / 1000.0);
    }

    /** In runs of so many that there are few enough paths. */
    static <T> List<List<T>> packed(List<T> shapes) {
        int each = (shapes.size() - 1) / MOST_PATHS + 1;
        return IntStream.iterate(0, first -> first < shapes.size(), first -> first + each)
                .mapToObj(first -> shapes.subList(first, Math.min(shapes.size(), first + each)))
                .toList();
    }

    /** The number of paths that are drawn. */
    int paths() {
        return paths;
    }

    /** An id that reads like the name, and that nothing else has. */
    String id(String name) {
        String plain = slug(name).replaceAll("[^a-z0-9_-]+", "").replaceAll("^-+", "");
        String stem = plain.isEmpty() ? "layer" : Character.isDigit(plain.charAt(0)) ? "layer-" + plain : plain;
        String id = stem;
        while (!ids.add(id)) {
            id = id + "-" + ids.size();
        }
        return id;
    }

    /** Starts a group that is a layer where the file has layers, and leaves its tag open. */
    void layer(String id, String name) {
        out.append("<g");
        attribute("id", PREFIX + id);
        if (layered) {
            attribute("inkscape:groupmode", "layer");
            attribute("inkscape:label", Words.markup(name));
        }
    }

    void paint(String property, int argb) {
        CssColor color = new CssColor(argb);
        attribute(property, color.hex());
        if (color.alpha() < OPAQUE) {
            attribute(property + "-opacity", opacity(color.alpha()));
        }
    }

    void attribute(String name, String markup) {
        out.append(' ').append(name).append("=\"").append(markup).append('"');
    }

    /** Starts a path that is drawn, and leaves its tag open. */
    void path() {
        out.append("<path");
        paths++;
    }

    /** Ends a path. */
    void data(List<Spline> subpaths) {
        out.append(" d=\"");
        PathData data = new PathData(out, decimals);
        subpaths.forEach(data::add);
        out.append("\"/>\n");
    }
}
