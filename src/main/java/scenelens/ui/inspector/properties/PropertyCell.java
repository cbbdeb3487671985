package scenelens.ui.inspector.properties;

import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.Section;

/** A heading, or a property with its swatch, thumbnail or link. */
final class PropertyCell extends ListCell<PropertiesPanel.Line> {
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
    private static final PseudoClass LINK = PseudoClass.getPseudoClass("link");
    /** Longer values are cut short on screen, and copied whole. */
    private static final int MAX_LETTERS = 600;

    private static final double NAME_SHARE = 0.37;
    /** The cell's padding and the scroll bar. */
    private static final double MARGINS = 24;

    private final Label name = Views.label("", "muted");
    private final Label value = Views.label("", "value");
    private final Region swatch = new Region();
    private final ImageView thumbnail = new ImageView();
    private final HBox row = new HBox(name, value);

    PropertyCell(ListView<PropertiesPanel.Line> list, Consumer<PropertiesPanel.Line> follow) {
        setPrefWidth(0);
        row.getStyleClass().add("property");
        row.prefWidthProperty().bind(list.widthProperty().subtract(MARGINS));
        name.prefWidthProperty().bind(row.prefWidthProperty().multiply(NAME_SHARE));
        value.prefWidthProperty().bind(row.prefWidthProperty().multiply(1 - NAME_SHARE));
        name.setWrapText(true);
        value.setWrapText(true);
        value.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !event.isShortcutDown() && !event.isShiftDown()) {
                follow.accept(getItem());
            }
        });
        swatch.getStyleClass().add("swatch");
        thumbnail.setPreserveRatio(true);
        thumbnail.setFitHeight(MaterialFacts.THUMBNAIL_SIDE / 2.0);
        thumbnail.fitWidthProperty().bind(value.prefWidthProperty().subtract(2));
    }

    /** The row wraps at its own width, which is narrower than the cell's. */
    @Override
    protected double computePrefHeight(double width) {
        return getGraphic() == null
                ? super.computePrefHeight(width)
                : snappedTopInset() + row.prefHeight(row.getPrefWidth()) + snappedBottomInset();
    }

    @Override
    protected void updateItem(PropertiesPanel.@Nullable Line line, boolean empty) {
        super.updateItem(line, empty);
        Section.Row property = line == null ? null : line.row();
        pseudoClassStateChanged(HEADING, line != null && property == null);
        setText(line != null && property == null ? line.section() : null);
        setAccessibleText(line == null ? null : line.text());
        setGraphic(property == null ? null : row);
        if (property != null) {
            name.setText(shortened(property.name()));
            value.setText(shortened(property.value()));
            value.pseudoClassStateChanged(LINK, property.link() != null);
            value.setContentDisplay(property.thumbnail() == null ? ContentDisplay.LEFT : ContentDisplay.BOTTOM);
            value.setGraphic(graphic(property));
        }
    }

    private @Nullable Node graphic(Section.Row property) {
        Rgb colour = property.swatch();
        TextureImage.Pixels pixels = property.thumbnail();
        if (colour != null) {
            swatch.setBackground(Background.fill(
                    Color.rgb(Rgb.level(colour.red()), Rgb.level(colour.green()), Rgb.level(colour.blue()))));
            return swatch;
        } else if (pixels != null) {
            thumbnail.setImage(Views.image(pixels));
            return thumbnail;
        }
        return null;
    }

    private static String shortened(String text) {
        return text.length() > MAX_LETTERS ? text.substring(0, MAX_LETTERS) + "…" : text;
    }
}
