package scenelens.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Translate;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.spatial.Ray;

/** Three arrows in a corner that turn with the world. */
final class AxesGizmo {
    private static final double SIZE_PX = 84;
    private static final double ARROW_PX = 28;
    private static final double LETTER_PX = 35;

    private final Affine turn = new Affine();
    private final List<Text> letters = new ArrayList<>();

    AxesGizmo(Viewport viewport, Pane pane) {
        Group arrows = new Group();
        arrows.getTransforms().addAll(new Translate(SIZE_PX / 2, SIZE_PX / 2), turn);

        for (Viewport.Ink axis : List.of(Viewport.Ink.X, Viewport.Ink.Y, Viewport.Ink.Z)) {
            Group arrow = Arrow.of(viewport.ink(axis));
            Arrow.aim(arrow, Ray.of(new Vector3d(), new Vector3d().setComponent(letters.size(), 1)), ARROW_PX);
            arrows.getChildren().add(arrow);
            Text letter = new Text(axis.name());
            letter.fillProperty().bind(viewport.ink(axis));
            letter.setManaged(false);
            letters.add(letter);
        }
        Group root = new Group(arrows, new AmbientLight(Color.WHITE));
        SubScene subScene = new SubScene(root, SIZE_PX, SIZE_PX, true, SceneAntialiasing.BALANCED);
        subScene.setCamera(new PerspectiveCamera());
        pane.getChildren().add(subScene);
        pane.getChildren().addAll(letters);
        pane.visibleProperty().bind(viewport.options().axes);
        viewport.viewProperty().addListener((property, before, view) -> follow(view.camera()));
    }

    private void follow(Camera camera) {
        turn.setToTransform(Stage3d.lookingLike(camera, new Vector3d(), 1));
        for (int axis = 0; axis < 3; axis++) {
            Text letter = letters.get(axis);
            letter.setX(SIZE_PX / 2 - 4 + LETTER_PX * camera.right().get(axis));
            letter.setY(SIZE_PX / 2 + 4 - LETTER_PX * camera.upward().get(axis));
            letter.setVisible(Math.abs(camera.forward().get(axis)) < 0.97);
        }
    }
}
