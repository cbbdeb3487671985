package scenelens.ui.material;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import scenelens.ui.control.Views;

/** An image's row in the list. */
final class TextureCell extends ListCell<TextureEntry> {
    private final TextureModel model;
    private final Node root;

    @FXML
    private ImageView thumbnail;

    @FXML
    private Label name;

    @FXML
    private Label roles;

    TextureCell(TextureModel model) {
        this.model = model;
        root = Views.load("texture-cell", this);
        // The list's width decides, and long names are cut short.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable TextureEntry entry, boolean empty) {
        super.updateItem(entry, empty);
        thumbnail.imageProperty().unbind();
        setGraphic(entry == null ? null : root);
        if (entry != null) {
            name.setText(entry.name());
            roles.setText(entry.roles());
            thumbnail.imageProperty().bind(model.thumbnail(entry));
            setAccessibleText(entry.name() + ", " + entry.roles());
        }
    }
}
