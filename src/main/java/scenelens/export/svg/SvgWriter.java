package scenelens.export.svg;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.Grouping;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Spline;
import scenelens.drawing.sheet.Annotations;
import scenelens.option.Settings;
import scenelens.scene.CssColor;
import scenelens.util.Words;

/** Writes the views of a page as SVG: fills, then lines, then a sheet's annotations. */
final class SvgWriter {
    /** A drawing, and its name on a sheet; empty for the only one. */
    record View(String name, Drawing drawing) {}

    private final Markup svg;
    private final StringBuilder out;
    private final Settings settings;
    private final boolean layered;

    SvgWriter(List<View> views, Annotations annotations, Page page, Settings settings, String title) {
        this.settings = settings;
        layered = settings.get(SvgOptions.LAYERS) != Grouping.NONE
                || (settings.get(SvgOptions.STYLE) == SvgOptions.Style.HATCHED && !settings.has(SvgOptions.LAYERS));
        svg = new Markup(views.get(0).drawing.decimals(), layered);
        out = svg.out;
        start(page, title, views.stream().anyMatch(view -> !view.drawing
                .covers()
                .isEmpty()));
        for (View view : views) {
            // A plotter takes a layer for a pen, so there the views share their layers of lines.
            boolean grouped = !layered && !view.name.isEmpty();
            out.append(grouped ? "<g id=\"" + Markup.PREFIX + svg.id(view.name) + "\">\n" : "");
            new FillWriter(svg, view.drawing).write(view.name + " ");
            if (!layered) {
                lines(List.of(view), view.name + " ");
            }
            out.append(grouped ? "</g>\n" : "");
        }
        if (layered) {
            lines(views, "");
        }
        annotate(annotations);
        out.append("</svg>\n");
    }

    /** In an inline drawing the ids start with a checksum of it, so that they differ from any other drawing's. */
    String text() {
        String text = out.toString();
        if (!settings.get(SvgOptions.INLINE)) {
            return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text.replace(Markup.PREFIX, "");
        }
        String checksum =
                UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
        return text.replace(Markup.PREFIX, "s" + checksum.substring(0, 8) + "-");
    }

    int paths() {
        return svg.paths();
    }

    private void start(Page page, String title, boolean clones) {
        PageSize paper = page.millimetres();
        out.append("<svg xmlns=\"http://www.w3.org/2000/svg\"");
        if (clones) {
            svg.attribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        }
        if (layered) {
            svg.attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
        }
        svg.attribute("width", paper == null ? Words.number(page.width()) : Words.number(paper.width()) + "mm");
        svg.attribute("height", paper == null ? Words.number(page.height()) : Words.number(paper.height()) + "mm");
        svg.attribute("viewBox", "0 0 " + Words.number(page.width()) + " " + Words.number(page.height()));
        out.append(">\n<title>").append(Words.markup(title)).append("</title>\n");
        CssColor background = settings.get(SvgOptions.BACKGROUND);
        if (background.alpha() > 0) {
            out.append("<rect");
            svg.attribute("id", Markup.PREFIX + "background");
            svg.attribute("width", Words.number(page.width()));
            svg.attribute("height", Words.number(page.height()));
            svg.paint("fill", background.argb());
            out.append("/>\n");
        }
    }

    private void lines(List<View> views, String prefix) {
        Map<String, List<Drawing.Strokes>> layers = new LinkedHashMap<>();
        views.stream()
                .flatMap(view -> view.drawing.strokes().stream()
                        .map(strokes -> Map.entry(layerName(view.drawing, strokes), strokes)))
                .sorted(Comparator.comparingInt(entry -> entry.getValue().ink().layer()))
                .forEach(entry -> layers.computeIfAbsent(entry.getKey(), unused -> new ArrayList<>())
                        .add(entry.getValue()));
        layers.forEach((name, all) -> {
            svg.layer(svg.id(prefix + name), name);
            out.append(" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
            boolean stacked = all.stream()
                            .filter(strokes -> strokes.ink().kind().isPrimitive())
                            .count()
                    > 1;
            all.forEach(
                    strokes -> strokes(strokes, stacked && strokes.ink().kind().isPrimitive()));
            out.append("</g>\n");
        });
    }

    /** Lines lie over all fills, so a shape that may have both gets a second layer. */
    private String layerName(Drawing drawing, Drawing.Strokes strokes) {
        Grouping grouping = settings.get(SvgOptions.LAYERS);
        boolean shared = !drawing.regions().isEmpty() && (grouping == Grouping.SHAPE || grouping == Grouping.MATERIAL);
        return drawing.layers().get(strokes.ink().layer()) + (shared ? " lines" : "");
    }

    /** Strokes that are stacked on others come in many small sets, each of which is one path. */
    private void strokes(Drawing.Strokes strokes, boolean stacked) {
        Drawing.Ink ink = strokes.ink();
        if (stacked) {
            svg.path();
        } else {
            out.append("<g");
            svg.attribute("class", "line-" + ink.kind().name().toLowerCase(Locale.ROOT));
        }
        svg.paint("stroke", ink.argb());
        svg.attribute("stroke-width", Words.number(ink.width()));
        if (stacked) {
            svg.data(strokes.lines());
            return;
        } else if (ink.kind() == LineKind.HIDDEN) {
            double dash = settings.get(SvgOptions.DASH);
            svg.attribute("stroke-dasharray", Words.number(dash) + " " + Words.number(0.75 * dash));
            svg.attribute("stroke-linecap", "butt");
        }
        out.append(">\n");
        for (List<Spline> lines : Markup.packed(strokes.lines())) {
            svg.path();
            svg.data(lines);
        }
        out.append("</g>\n");
    }

    private void annotate(Annotations annotations) {
        if (annotations.labels().isEmpty()) {
            return;
        }
        int argb = settings.get(SvgOptions.STROKE).argb();
        svg.layer(svg.id("annotations"), "Annotations");
        out.append(">\n<g fill=\"none\" stroke-width=\"0.6\"");
        svg.paint("stroke", argb);
        out.append(">\n");
        for (Annotations.Rule rule : annotations.rules()) {
            out.append(rule.chain() ? "<polyline stroke-dasharray=\"14 3 2 3\"" : "<polyline");
            svg.attribute(
                    "points",
                    rule.points().stream()
                            .map(point -> pixels(point.x()) + "," + pixels(point.y()))
                            .collect(Collectors.joining(" ")));
            out.append("/>\n");
        }
        out.append("</g>\n<g font-family=\"sans-serif\" text-anchor=\"middle\"");
        svg.attribute("font-size", Words.number(Annotations.TEXT));
        svg.paint("fill", argb);
        out.append(">\n");
        for (Annotations.Label label : annotations.labels()) {
            out.append("<text");
            svg.attribute("x", pixels(label.x()));
            svg.attribute("y", pixels(label.y()));
            if (label.upright()) {
                svg.attribute("transform", "rotate(-90 " + pixels(label.x()) + " " + pixels(label.y()) + ")");
            }
            out.append('>').append(Words.markup(label.text())).append("</text>\n");
        }
        out.append("</g>\n</g>\n");
    }

    private static String pixels(double value) {
        return Words.number(Math.round(10 * value) / 10.0);
    }
}
