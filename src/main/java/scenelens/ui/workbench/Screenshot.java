package scenelens.ui.workbench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import javafx.stage.Window;
import scenelens.export.svg.PageSize;
import scenelens.format.io.FileException;
import scenelens.format.io.OutputFiles;
import scenelens.image.Images;
import scenelens.scene.material.TextureImage;
import scenelens.ui.model.FolderRequests;
import scenelens.ui.viewport.ViewFlags;

/** A picture of the whole window, or of its 3D view alone. */
final class Screenshot {
    private Screenshot() {}

    /** Takes the picture, at the screen's scale, once every panel has drawn. */
    static void whenDrawn(Workbench workbench, Consumer<TextureImage.Pixels> taken) {
        Scene scene = workbench.window().getScene();
        new AnimationTimer() {
            /** After the layout, in which a panel may start work. */
            private final Runnable look = this::look;

            private boolean due;

            @Override
            public void start() {
                scene.addPostLayoutPulseListener(look);
                super.start();
            }

            @Override
            public void handle(long now) {
                Platform.requestNextPulse();
            }

            private void look() {
                if (!due && isDrawn(workbench)) {
                    due = true;
                    Platform.runLater(this::shoot);
                }
            }

            private void shoot() {
                due = isDrawn(workbench);
                if (due) {
                    stop();
                    scene.removePostLayoutPulseListener(look);
                    taken.accept(take(workbench));
                }
            }
        }.start();
    }

    private static boolean isDrawn(Workbench workbench) {
        return workbench.isDrawn()
                && !FolderRequests.of(workbench.workspace()).busyProperty().get();
    }

    static void save(TextureImage.Pixels picture, Path target, List<Path> inputs) throws IOException {
        try (OutputFiles files = OutputFiles.at(target)) {
            try (OutputStream out = files.open()) {
                Images.writePng(picture, out);
            }
            files.commit(inputs, false);
        } catch (OutputFiles.InTheWayException e) {
            throw new FileException("this is one of the open files. Choose another name", e);
        }
    }

    private static TextureImage.Pixels take(Workbench workbench) {
        Window window = workbench.window();
        PageSize alone = workbench.flags().find(ViewFlags.ALONE);
        Node shown =
                alone == null ? window.getScene().getRoot() : window.getScene().lookup("#viewport");
        double scale = alone == null ? window.getRenderScaleX() : 1;
        int width = (int) Math.round(alone == null ? window.getScene().getWidth() * scale : alone.width());
        int height = (int) Math.round(alone == null ? window.getScene().getHeight() * scale : alone.height());
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(shown.getLayoutX(), shown.getLayoutY(), width, height));
        parameters.setFill(Color.TRANSPARENT);
        int[] argb = new int[width * height];
        shown.snapshot(parameters, null)
                .getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return new TextureImage.Pixels("", width, height, argb);
    }
}
