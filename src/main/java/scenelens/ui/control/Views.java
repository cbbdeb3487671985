package scenelens.ui.control;

import java.io.IOException;
import java.net.URL;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import scenelens.scene.material.TextureImage;

/** Loads layouts from {@code fxml/} and finds stylesheets in {@code css/}. */
public final class Views {
    private Views() {}

    /** Loads {@code fxml/NAME.fxml}, which names no controller, and fills the {@code @FXML} members of this one. */
    public static Parent load(String name, Object controller) {
        FXMLLoader loader = new FXMLLoader(resource("/fxml/" + name + ".fxml"));
        loader.setClassLoader(Views.class.getClassLoader());
        loader.setController(controller);
        try {
            return loader.load();
        } catch (IOException e) {
            throw new IllegalStateException("fxml/" + name + ".fxml: " + e.getCause(), e);
        }
    }

    /** The address of {@code css/NAME.css}. */
    public static String stylesheet(String name) {
        return resource("/css/" + name + ".css").toExternalForm();
    }

    /** A label with a style class. */
    public static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** Shows a node, and gives it room, only while the condition holds. */
    public static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
    }

    /** A copy of the pixels, made on any thread. */
    public static Image image(TextureImage.Pixels pixels) {
        return image(pixels.argb(), pixels.width(), pixels.height(), PixelFormat.getIntArgbInstance());
    }

    /** The same for pixels whose colours are multiplied by their alpha. */
    public static Image premultiplied(int[] argb, int width, int height) {
        return image(argb, width, height, PixelFormat.getIntArgbPreInstance());
    }

    private static Image image(int[] argb, int width, int height, PixelFormat<IntBuffer> format) {
        WritableImage made = new WritableImage(width, height);
        made.getPixelWriter().setPixels(0, 0, width, height, format, argb, 0, width);
        return made;
    }

    /** Puts text on the system's clipboard. */
    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private static URL resource(String path) {
        return Objects.requireNonNull(Views.class.getResource(path), path);
    }
}
