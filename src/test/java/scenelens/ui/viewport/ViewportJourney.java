package scenelens.ui.viewport;

import java.io.IOException;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.scene.reference.ShapePath;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.WindowJourney;

/** Finds places of the world in the viewport. */
abstract class ViewportJourney extends WindowJourney {
    /** A red square in front of a smaller blue one, both facing +z. */
    Document openSquares() throws IOException {
        write("squares.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        Document document = open(write("squares.obj", """
                mtllib squares.mtl
                v 0 0 0
                v 4 0 0
                v 4 3 0
                v 0 3 0
                v 1 1 -2
                v 2 1 -2
                v 2 2 -2
                v 1 2 -2
                o front
                usemtl red
                f 1 2 3 4
                o behind
                usemtl blue
                f 5 6 7 8
                """));
        run("view-front");
        run("frame-all");
        return document;
    }

    static ShapePath shape(Document document, int index) {
        return document.asset().instances().get(index).path();
    }

    void run(String command) {
        runCommand(command);
        settle();
    }

    Camera camera() {
        return fromUi(() -> workspace.cameraProperty().get());
    }

    Region viewport() {
        return lookup("#viewport").query();
    }

    /** From the viewport's top left corner. */
    Point2D pixel(double x, double y, double z) {
        Region viewport = viewport();
        Vector3d pixel =
                fromUi(() -> new Projection(workspace.cameraProperty().get(), viewport.getWidth(), viewport.getHeight())
                        .project(new Vector3d(x, y, z)));
        return new Point2D(pixel.x, pixel.y);
    }

    Point2D onScreen(double x, double y, double z) {
        Region viewport = viewport();
        Point2D pixel = pixel(x, y, z);
        return fromUi(() -> viewport.localToScreen(pixel));
    }

    /** The notes that show, one per line. Call it on the UI thread. */
    String notes() {
        return host.window().getScene().getRoot().lookupAll(".viewport-note").stream()
                .filter(Node::isVisible)
                .map(note -> ((Label) note).getText())
                .collect(Collectors.joining("\n"));
    }

    Color colorAt(double x, double y, double z) {
        Region viewport = viewport();
        Point2D pixel = pixel(x, y, z);
        SnapshotParameters parameters = new SnapshotParameters();
        return fromUi(() -> {
            Point2D inParent = viewport.localToParent(pixel);
            parameters.setViewport(new Rectangle2D(Math.floor(inParent.getX()), Math.floor(inParent.getY()), 1, 1));
            return viewport.snapshot(parameters, null).getPixelReader().getColor(0, 0);
        });
    }
}
