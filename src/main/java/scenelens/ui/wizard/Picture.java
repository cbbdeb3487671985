package scenelens.ui.wizard;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import scenelens.ui.control.Views;

/** Something that can be painted at any scale, from 0, 0 to its width and height. */
public record Picture(double width, double height, Consumer<Graphics2D> painter) {
    /** JSVG's own limit on paths guards against strangers' files, and would refuse a detailed drawing. */
    private static final DocumentLimits LIMITS = new DocumentLimits(
            DocumentLimits.DEFAULT_MAX_NESTING_DEPTH, DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH, Integer.MAX_VALUE);

    /** Reads the text of an SVG file, as any other viewer would. */
    public static Picture ofSvg(String text) {
        SVGDocument svg = Objects.requireNonNull(
                new SVGLoader()
                        .load(
                                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                                null,
                                LoaderContext.builder().documentLimits(LIMITS).build()),
                "the drawing is not valid SVG");
        FloatSize size = svg.size();
        return new Picture(size.width, size.height, graphics -> svg.render(null, graphics, new ViewBox(size)));
    }

    /** Pixels that stay squares when they are enlarged. */
    static Picture ofPixels(BufferedImage image) {
        return new Picture(image.getWidth(), image.getHeight(), graphics -> graphics.drawImage(image, 0, 0, null));
    }

    /** Premultiplied ARGB rows of an image in which the picture lies scaled, with its corner at {@code x}, {@code y}. */
    int[] pixels(int columns, int rows, double x, double y, double scale) {
        BufferedImage image = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        painter.accept(graphics);
        graphics.dispose();
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** The whole picture at a width in pixels. */
    public Image image(int columns) {
        double scale = columns / width;
        int rows = (int) Math.round(height * scale);
        return Views.premultiplied(pixels(columns, rows, 0, 0, scale), columns, rows);
    }
}
