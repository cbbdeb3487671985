package scenelens.ui.material;

import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.ui.control.HistogramView;
import scenelens.ui.control.Views;
import scenelens.ui.viewport.Pointed;
import scenelens.util.Words;

/** The Textures tab's list, and the facts of the open image. */
final class TexturePanel {
    private static final int MOST_USERS = 50;

    private final TextureModel model;
    private final Pointed pointed;
    private final HistogramView histogram = new HistogramView("texture-histogram", "Levels", bar -> {});

    @FXML
    private ListView<TextureEntry> list;

    @FXML
    private BorderPane root;

    @FXML
    private Pane histogramHolder;

    @FXML
    private Pane users;

    @FXML
    private Label size;

    @FXML
    private Label space;

    @FXML
    private Label memory;

    @FXML
    private Label range;

    TexturePanel(TextureModel model, Pointed pointed) {
        this.model = model;
        this.pointed = pointed;
    }

    @FXML
    void initialize() {
        root.setCenter(Views.load("texture-view", new TextureView(model, pointed)));
        histogramHolder.getChildren().add(histogram.root());
        list.setItems(model.entries);
        list.setCellFactory(unused -> new TextureCell(model));
        list.getSelectionModel().selectedItemProperty().addListener((property, before, entry) -> {
            if (entry != null) {
                model.chosen.set(entry);
            }
        });
        model.chosen.subscribe(this::showChosen);
        model.open.subscribe(texture -> showFacts());
        model.component.subscribe(this::showFacts);
    }

    private void showChosen(@Nullable TextureEntry entry) {
        users.getChildren().clear();
        if (entry == null) {
            return;
        }
        if (list.getSelectionModel().getSelectedItem() != entry) {
            list.getSelectionModel().select(entry);
            list.scrollTo(entry);
        }
        space.setText(
                entry.spaces().size() > 1
                        ? "Read as sRGB and as linear"
                        : entry.space() == ColorSpace.SRGB ? "sRGB" : "Linear");
        entry.users().stream().limit(MOST_USERS).forEach(user -> {
            Hyperlink link = new Hyperlink(user.material() + ": " + user.role());
            link.setMnemonicParsing(false);
            link.setOnAction(event -> model.selectUser(entry, user));
            users.getChildren().add(link);
        });
        if (entry.users().size() > MOST_USERS) {
            users.getChildren()
                    .add(Views.label("and " + Words.grouped(entry.users().size() - MOST_USERS) + " more", "muted"));
        }
    }

    private void showFacts() {
        OpenTexture texture = model.open.get();
        size.setText(
                texture == null
                        ? ""
                        : texture.width() + " × " + texture.height() + ", "
                                + texture.extension().toUpperCase(Locale.ROOT)
                                + (texture.mipmaps().isTranslucent() ? " with alpha" : ""));
        memory.setText(texture == null ? "" : Words.bytes(texture.memory()) + " with mipmaps");
        range.setText(texture == null ? "" : texture.range(model.component.get()));
        histogram.show(texture == null ? HistogramView.Bars.NONE : texture.bars(model.component.get()));
    }
}
