package scenelens.ui.viewport;

import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.Cylinder;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import org.fxyz3d.shapes.primitives.ConeMesh;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.spatial.Ray;

/** A solid arrow that starts at the origin and points along y, one unit long. */
final class Arrow {
    private static final double TIP = 0.32;

    /** JavaFX takes the faces of a cone one unit high for degenerate ones. */
    private static final double SIZE = 100;

    private Arrow() {}

    static Group of(ObservableValue<Color> color) {
        PhongMaterial material = new PhongMaterial();
        material.diffuseColorProperty().bind(color);
        double length = SIZE * (1 - TIP);
        Cylinder shaft = new Cylinder(SIZE * 0.032, length, 8);
        shaft.setTranslateY(length / 2);
        shaft.setMaterial(material);
        // FXyz's cone has its tip at the origin and opens along y.
        ConeMesh tip = new ConeMesh(12, SIZE * 0.125, SIZE * TIP);
        tip.getTransforms().addAll(new Translate(0, SIZE), new Rotate(180, Rotate.X_AXIS));
        tip.setCullFace(CullFace.NONE);
        tip.setMaterial(material);
        Group solid = new Group(shaft, tip);
        solid.getTransforms().add(new Scale(1 / SIZE, 1 / SIZE, 1 / SIZE));
        return new Group(solid);
    }

    /** Places an arrow along a ray. */
    static void aim(Node arrow, Ray ray, double length) {
        Matrix3d turn = new Matrix3d()
                .set(new Quaterniond().rotationTo(new Vector3d(0, 1, 0), ray.direction()))
                .scale(length);
        Vector3dc foot = ray.origin();
        arrow.getTransforms()
                .setAll(new Affine(
                        turn.m00, turn.m10, turn.m20, foot.x(), turn.m01, turn.m11, turn.m21, foot.y(), turn.m02,
                        turn.m12, turn.m22, foot.z()));
    }
}
