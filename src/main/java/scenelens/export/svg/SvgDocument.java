package scenelens.export.svg;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A finished SVG.
 *
 * @param paths the number of path elements that are drawn
 * @param width the page in pixels
 * @param losses sentences on what it does not show
 * @param notes sentences on what was done
 */
public record SvgDocument(
        String text, int paths, double width, double height, List<String> losses, List<String> notes) {
    public byte[] bytes() {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
