package scenelens.ui.material;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import scenelens.render.MaterialProbe;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.uv.PanZoom;
import scenelens.ui.uv.UvWindow;
import scenelens.ui.viewport.Pointed;
import scenelens.ui.viewport.Viewport;

/** The open image, to pan, zoom and point at. A ring marks the texel under the pointer in the 3D view. */
final class TextureView {
    private final TextureModel model;
    private final Pointed pointed;
    private double lastX;
    private double lastY;

    @FXML
    private Pane canvas;

    @FXML
    private ImageView image;

    @FXML
    private Node marker;

    @FXML
    private Pane tools;

    @FXML
    private Button zoom;

    @FXML
    private Label pixel;

    @FXML
    private Label trouble;

    TextureView(TextureModel model, Pointed pointed) {
        this.model = model;
        this.pointed = pointed;
    }

    @FXML
    void initialize() {
        canvas.layoutBoundsProperty()
                .addListener((property, before, box) -> model.resize((int) box.getWidth(), (int) box.getHeight()));
        tools.getChildren()
                .add(
                        0,
                        CommandControls.segments(Arrays.stream(Component.values())
                                .map(one -> Command.choice(
                                        "texture-" + one.name().toLowerCase(Locale.ROOT),
                                        one.letters,
                                        model.component,
                                        one))
                                .toArray(Command[]::new)));
        trouble.textProperty().bind(model.trouble);
        pixel.visibleProperty().bind(pixel.textProperty().isNotEmpty());
        Viewport.onChange(this::draw, model.open, model.window, model.component);
        Viewport.onChange(this::mark, pointed.probeProperty());
        draw();
    }

    @FXML
    void fit() {
        model.fit();
    }

    @FXML
    void actualSize() {
        model.move(PanZoom.zoom(1 / model.window.get().scale()));
    }

    @FXML
    void hover(MouseEvent event) {
        lastX = event.getX();
        lastY = event.getY();
        describe(lastX, lastY);
    }

    @FXML
    void grab(MouseEvent event) {
        // A tab pane takes the focus when a press reaches it.
        event.consume();
        canvas.requestFocus();
        hover(event);
    }

    @FXML
    void leave() {
        pixel.setText("");
    }

    @FXML
    void drag(MouseEvent event) {
        model.move(PanZoom.pan(event.getX() - lastX, event.getY() - lastY));
        hover(event);
    }

    @FXML
    void scroll(ScrollEvent event) {
        model.move(PanZoom.of(event));
    }

    /** The keys probe the texel in the middle. */
    @FXML
    void press(KeyEvent event) {
        switch (event.getCode()) {
            case HOME, F -> model.fit();
            default -> {
                Optional<UnaryOperator<UvWindow>> move = PanZoom.of(event.getCode());
                if (move.isEmpty()) {
                    return;
                }
                model.move(move.get());
            }
        }
        describe(canvas.getWidth() / 2, canvas.getHeight() / 2);
        event.consume();
    }

    private void describe(double x, double y) {
        OpenTexture texture = model.open.get();
        int column = (int) Math.floor(model.window.get().u(x));
        int row = (int) Math.floor(-model.window.get().v(y));
        if (texture == null || column < 0 || row < 0 || column >= texture.width() || row >= texture.height()) {
            leave();
            return;
        }
        int argb = texture.mipmaps().finest().argb()[row * texture.width() + column];
        pixel.setText(String.format(
                Locale.ROOT,
                "%d, %d   R %d  G %d  B %d  A %d",
                column,
                row,
                argb >> 16 & 255,
                argb >> 8 & 255,
                argb & 255,
                argb >>> 24));
    }

    private void draw() {
        OpenTexture texture = model.open.get();
        UvWindow window = model.window.get();
        image.setImage(texture == null ? null : Views.image(texture.picture(window, model.component.get())));
        zoom.setText(Math.round(100 * window.scale()) + "%");
        tools.setDisable(texture == null);
        mark();
    }

    private void mark() {
        MaterialProbe probe = pointed.probeProperty().get();
        OpenTexture texture = model.open.get();
        marker.setVisible(false);
        for (MaterialProbe.Reading reading : probe == null ? List.<MaterialProbe.Reading>of() : probe.readings()) {
            MaterialProbe.Texel texel = reading.texel();
            if (texture != null
                    && texel != null
                    && texel.use()
                            .image()
                            .identity()
                            .equals(texture.entry().image().identity())) {
                marker.setLayoutX(model.window.get().x(texel.column() + 0.5));
                marker.setLayoutY(model.window.get().y(-texel.row() - 0.5));
                marker.setVisible(canvas.getLayoutBounds().contains(marker.getLayoutX(), marker.getLayoutY()));
            }
        }
    }
}
