package scenelens.ui.uv;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Rgb;
import scenelens.ui.control.Views;
import scenelens.util.Words;

/** The UV tab's controls. While a new picture is drawn, the last one is moved and scaled in its place. */
final class UvPanel {
    private final UvModel model;
    private double lastX;
    private double lastY;

    @FXML
    private Pane canvas;

    @FXML
    private ImageView image;

    @FXML
    private ChoiceBox<SheetName> sheets;

    @FXML
    private ChoiceBox<Integer> uvSets;

    @FXML
    private Label summary;

    @FXML
    private Label pointer;

    @FXML
    private Label empty;

    @FXML
    private Rectangle ground;

    @FXML
    private Rectangle edgeInk;

    @FXML
    private Rectangle selectedInk;

    /** A ChoiceBox keeps its old items until it is next opened, so they must not hold on to a file. */
    private record SheetName(int index, String name) {
        static SheetName of(UvContent content, int index) {
            String name = content.sheets().get(index).material().name();
            return new SheetName(index, name.isEmpty() ? "No name" : Words.printable(name));
        }

        static SheetName shownIn(UvContent content) {
            return of(content, content.sheets().indexOf(content.sheet()));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    UvPanel(UvModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Rectangle clip = new Rectangle();
        canvas.setClip(clip);
        canvas.layoutBoundsProperty().addListener((property, before, size) -> {
            for (Rectangle area : List.of(clip, ground)) {
                area.setWidth(size.getWidth());
                area.setHeight(size.getHeight());
            }
            model.resize((int) size.getWidth(), (int) size.getHeight());
        });
        model.inksProperty()
                .bind(Bindings.createObjectBinding(
                        () -> new UvPicture.Inks(argb(ground), argb(edgeInk), argb(selectedInk)),
                        ground.fillProperty(),
                        edgeInk.fillProperty(),
                        selectedInk.fillProperty()));
        model.pictureProperty().addListener((property, before, picture) -> showPicture(picture));
        model.windowProperty().addListener((property, before, after) -> place());
        model.contentProperty().addListener((property, before, content) -> showContent(content));
        empty.visibleProperty().bind(model.contentProperty().isNull());
        sheets.valueProperty()
                .addListener((property, before, sheet) ->
                        choose(sheet, SheetName::shownIn, one -> model.chooseSheet(one.index())));
        uvSets.valueProperty().addListener((property, before, set) -> choose(set, UvContent::uvSet, model::chooseSet));
        showContent(model.contentProperty().get());
    }

    @FXML
    void frameAll() {
        model.frameAll();
    }

    @FXML
    void frameSelection() {
        model.frameSelection();
    }

    @FXML
    void hover(MouseEvent event) {
        UvWindow window = model.windowProperty().get();
        lastX = event.getX();
        lastY = event.getY();
        pointer.setText(String.format(Locale.ROOT, "u %.4f  v %.4f", window.u(lastX), window.v(lastY)));
    }

    @FXML
    void drag(MouseEvent event) {
        model.move(PanZoom.pan(event.getX() - lastX, event.getY() - lastY));
        hover(event);
    }

    @FXML
    void click(MouseEvent event) {
        canvas.requestFocus();
        if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            model.pick(event.getX(), event.getY());
        }
    }

    @FXML
    void scroll(ScrollEvent event) {
        model.move(PanZoom.of(event));
    }

    @FXML
    void press(KeyEvent event) {
        switch (event.getCode()) {
            case HOME -> model.frameAll();
            case F -> model.frameSelection();
            case ENTER -> model.pick(canvas.getWidth() / 2, canvas.getHeight() / 2);
            default -> {
                Optional<UnaryOperator<UvWindow>> move = PanZoom.of(event.getCode());
                if (move.isEmpty()) {
                    return;
                }
                model.move(move.get());
            }
        }
        event.consume();
    }

    /** Acts on a choice, unless it only mirrors what is shown. */
    private <T> void choose(@Nullable T value, Function<UvContent, T> shown, Consumer<T> action) {
        UvContent content = model.contentProperty().get();
        if (value != null && content != null && !value.equals(shown.apply(content))) {
            action.accept(value);
        }
    }

    private void showContent(@Nullable UvContent content) {
        sheets.setValue(null);
        uvSets.setValue(null);
        sheets.getItems()
                .setAll(
                        content == null
                                ? List.of()
                                : IntStream.range(0, content.sheets().size())
                                        .mapToObj(index -> SheetName.of(content, index))
                                        .toList());
        uvSets.getItems().setAll(content == null ? List.of() : content.uvSets());
        sheets.setDisable(sheets.getItems().size() < 2);
        uvSets.setDisable(uvSets.getItems().size() < 2);
        summary.setText(
                content == null
                        ? ""
                        : Words.count(content.sheet().faceCount(), "face") + ", " + Words.printable(content.remark()));
        if (content != null) {
            sheets.setValue(SheetName.shownIn(content));
            uvSets.setValue(content.uvSet());
        }
    }

    private void showPicture(@Nullable UvPicture picture) {
        image.setImage(
                picture == null
                        ? null
                        : Views.premultiplied(
                                picture.argb(),
                                picture.window().width(),
                                picture.window().height()));
        place();
    }

    private void place() {
        UvPicture picture = model.pictureProperty().get();
        if (picture != null) {
            UvWindow drawn = picture.window();
            UvWindow window = model.windowProperty().get();
            image.setX(window.x(drawn.u(0)));
            image.setY(window.y(drawn.v(0)));
            image.setFitWidth(drawn.width() * window.scale() / drawn.scale());
            image.setFitHeight(drawn.height() * window.scale() / drawn.scale());
        }
    }

    private static int argb(Rectangle swatch) {
        Color fill = (Color) swatch.getFill();
        return new Rgb(fill.getRed(), fill.getGreen(), fill.getBlue()).argb();
    }
}
