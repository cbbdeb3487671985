package scenelens.ui.inspector.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Properties under a heading. A section without rows is not shown. */
public final class Section {
    private final String title;
    private final List<Row> rows = new ArrayList<>();

    /**
     * One property.
     *
     * @param link what a click on the value selects
     */
    public record Row(
            String name,
            String value,
            @Nullable Rgb swatch,
            TextureImage.@Nullable Pixels thumbnail,
            @Nullable Reference link) {}

    public Section(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Adds a row, unless the value is empty. */
    public Section add(String name, String value) {
        return value.isEmpty() ? this : add(new Row(name, value, null, null, null));
    }

    public Section add(String name, long count) {
        return add(name, Words.grouped(count));
    }

    public Section addUnlessZero(String name, long count) {
        return count == 0 ? this : add(name, count);
    }

    public Section add(String name, Rgb colour) {
        return add(new Row(name, Words.numbers(colour.toArray()), colour, null, null));
    }

    public Section addLink(String name, String value, Reference link) {
        return add(new Row(name, value, null, null, link));
    }

    public Section addAll(List<Property> properties) {
        properties.forEach(property -> add(new Row(
                property.name(),
                property.text(),
                property.value() instanceof Property.Color color ? color.shown() : null,
                null,
                null)));
        return this;
    }

    public Section add(Row row) {
        rows.add(row);
        return this;
    }
}
