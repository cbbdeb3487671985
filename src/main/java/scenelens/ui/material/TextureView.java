package scenelens.ui.material;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
import scenelens.ui.uv.UvWindow;
import scenelens.ui.viewport.Pointed;
import scenelens.ui.viewport.Viewport;

/** The open image, to pan, zoom and point at. A ring marks the texel under the pointer in the 3D view. */
final class TextureView {
    private static final double KEY_STEP_PX = 40;
    private static final double ZOOM_STEP = 1.25;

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
        zoomBy(1 / model.window.get().scale());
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
        model.move(window -> window.panned(event.getX() - lastX, event.getY() - lastY));
        hover(event);
    }

    @FXML
    void scroll(ScrollEvent event) {
        model.move(window -> window.zoomed(Math.pow(ZOOM_STEP, event.getDeltaY() / 40), event.getX(), event.getY()));
    }

    /** The keys probe the texel in the middle. */
    @FXML
    void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> model.move(window -> window.panned(KEY_STEP_PX, 0));
            case RIGHT -> model.move(window -> window.panned(-KEY_STEP_PX, 0));
            case UP -> model.move(window -> window.panned(0, KEY_STEP_PX));
            case DOWN -> model.move(window -> window.panned(0, -KEY_STEP_PX));
            case PLUS, ADD, EQUALS -> zoomBy(ZOOM_STEP);
            case MINUS, SUBTRACT -> zoomBy(1 / ZOOM_STEP);
            case HOME, F -> model.fit();
            default -> {
                return;
            }
        }
        describe(canvas.getWidth() / 2, canvas.getHeight() / 2);
        event.consume();
    }

    private void zoomBy(double factor) {
        model.move(window -> window.zoomed(factor, window.width() / 2.0, window.height() / 2.0));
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
