package scenelens.ui.viewport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.PerspectiveCamera;
import javafx.scene.PointLight;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.render.PhongShader;
import scenelens.render.StillView;
import scenelens.scene.Bounds;
import scenelens.ui.viewport.display.Pass;

/**
 * The SubScenes with their camera, lights and passes. The lights and JavaFX's camera stand still, and the world moves:
 * its target is put at the origin, at a fixed size, so that depth is as precise at any scale.
 */
final class Stage3d {
    private static final double VIEW_HEIGHT = 1000;

    /** {@code ParallelCamera} has an unusable depth range, so a very narrow perspective stands in. */
    private static final double ORTHOGRAPHIC_FOV = 0.05;

    private static final double DEPTH_BIAS_PX = 2.5;

    private final SubScene smooth;

    /** Takes over the content of {@link #smooth}, since a SubScene's antialiasing cannot be changed. */
    private final SubScene jagged;

    private final Group solid;

    /** Holds {@link Pass#THROUGH}, so that a new selection does not make JavaFX draw the whole model again. */
    private final SubScene overlay;

    /** For still pictures that lie below what JavaFX draws, and for those between that and the overlay. */
    final Group under = new Group();

    final Group over = new Group();

    private final PointLight headlight = new PointLight(Color.gray(PhongShader.HEADLIGHT));
    private final Set<Object> hurried = new HashSet<>();
    private final Affine worldToView = new Affine();
    private final Scale nearer = new Scale();
    private final Scale further = new Scale();
    private final Map<Pass, Group> passes = new EnumMap<>(Pass.class);

    Stage3d() {
        Group root = new Group();
        Group through = new Group(new AmbientLight(Color.WHITE));
        for (Pass pass : Pass.values()) {
            Group group = new Group();
            group.getTransforms().add(worldToView);
            passes.put(pass, group);
            (pass == Pass.THROUGH ? through : root).getChildren().add(group);
        }
        group(Pass.IN_FRONT).getTransforms().add(0, nearer);
        group(Pass.TINT).getTransforms().add(0, nearer);
        group(Pass.BEHIND).getTransforms().add(0, further);
        root.getChildren().addAll(lights());
        smooth = subScene(root, true, SceneAntialiasing.BALANCED);
        jagged = subScene(new Group(), true, SceneAntialiasing.DISABLED);
        jagged.setVisible(false);
        solid = new Group(smooth, jagged);
        solid.setManaged(false);
        overlay = subScene(through, false, SceneAntialiasing.BALANCED);
        overlay.visibleProperty()
                .bind(group(Pass.THROUGH).layoutBoundsProperty().map(box -> !box.isEmpty()));
    }

    List<Node> nodes() {
        return List.of(under, solid, over, overlay);
    }

    /** The group of a pass, in world space. */
    Group group(Pass pass) {
        return Objects.requireNonNull(passes.get(pass));
    }

    void show(Projection view, Bounds bounds) {
        Camera shown = view.camera();
        double scale = VIEW_HEIGHT / shown.heightAt(shown.distance());
        double fov = shown.isOrthographic() ? ORTHOGRAPHIC_FOV : shown.fovDegrees();
        double distance = VIEW_HEIGHT / 2 / Math.tan(Math.toRadians(fov) / 2);
        double reach = 20 * VIEW_HEIGHT
                + (bounds.isEmpty() ? 0 : scale * (bounds.center().distance(shown.target()) + bounds.diagonal()));
        for (SubScene subScene : List.of(smooth, jagged, overlay)) {
            subScene.setWidth(view.width());
            subScene.setHeight(view.height());
            PerspectiveCamera camera = (PerspectiveCamera) subScene.getCamera();
            camera.setFieldOfView(fov);
            camera.setTranslateZ(-distance);
            camera.setNearClip(Math.max(distance * StillView.NEAREST_SHARE, distance - reach));
            camera.setFarClip(distance + Math.min(reach, distance * 1e6));
        }
        headlight.setTranslateZ(-distance);
        worldToView.setToTransform(lookingLike(shown, shown.target(), scale));
        double bias = DEPTH_BIAS_PX * VIEW_HEIGHT / view.height() / distance;
        scaleAboutEye(nearer, 1 - bias, distance);
        scaleAboutEye(further, 1 + bias, distance);
        sortTranslucent(view);
    }

    /** While anyone is in a hurry there is no antialiasing, so a driver that draws in software takes under half the time. */
    void setHurried(Object who, boolean hurry) {
        if (hurry) {
            hurried.add(who);
        } else {
            hurried.remove(who);
        }
        boolean wanted = hurried.isEmpty();
        SubScene from = wanted ? jagged : smooth;
        SubScene to = wanted ? smooth : jagged;
        if (from.isVisible()) {
            Parent content = from.getRoot();
            from.setRoot(new Group());
            to.setRoot(content);
            from.setVisible(false);
            to.setVisible(true);
        }
    }

    /** Makes JavaFX draw the picture again, though nothing in it has visibly changed. */
    void redraw() {
        headlight.setTranslateX(headlight.getTranslateX() == 0 ? 1e-6 : 0);
    }

    /** Orders translucent chunks from far to near; JavaFX sorts nothing. */
    void sortTranslucent(Projection view) {
        List<Node> drawings = Arrays.stream(Pass.values())
                .filter(Pass::isSorted)
                .flatMap(pass -> group(pass).getChildren().stream())
                .toList();
        for (Node drawing : drawings) {
            for (Node chunk : ((Parent) drawing).getChildrenUnmodifiable()) {
                javafx.geometry.Bounds box = chunk.getBoundsInParent();
                Point3D center = drawing.localToParent(box.getCenterX(), box.getCenterY(), box.getCenterZ());
                chunk.setViewOrder(view.depth(new Vector3d(center.getX(), center.getY(), center.getZ())));
            }
        }
    }

    /** From the world to JavaFX's view, in which y points down and z away, with {@code center} at the origin. */
    static Affine lookingLike(Camera camera, Vector3dc center, double scale) {
        Vector3d x = camera.right().mul(scale);
        Vector3d y = camera.upward().mul(-scale);
        Vector3d z = camera.forward().mul(scale);
        return new Affine(x.x, x.y, x.z, -x.dot(center), y.x, y.y, y.z, -y.dot(center), z.x, z.y, z.z, -z.dot(center));
    }

    private static SubScene subScene(Group root, boolean depthBuffer, SceneAntialiasing antialiasing) {
        // JavaFX's own picking would test every triangle on each move of the mouse.
        root.setMouseTransparent(true);
        SubScene subScene = new SubScene(root, 1, 1, depthBuffer, antialiasing);
        subScene.setCamera(new PerspectiveCamera(true));
        subScene.setManaged(false);
        return subScene;
    }

    /** Changes depth and nothing else, which takes the place of the polygon offset that JavaFX lacks. */
    private static void scaleAboutEye(Scale scale, double factor, double distance) {
        scale.setPivotZ(-distance);
        scale.setX(factor);
        scale.setY(factor);
        scale.setZ(factor);
    }

    /** A {@code DirectionalLight} would grow brighter with the scale of what it lights, and so with the zoom. */
    private static PointLight distantLight(PhongShader.Light stated) {
        PointLight light = new PointLight(Color.gray(stated.brightness()));
        Point3D place = new Point3D(stated.right(), stated.down(), stated.away()).multiply(1000 * VIEW_HEIGHT);
        light.getTransforms().add(new Translate(place.getX(), place.getY(), place.getZ()));
        return light;
    }

    /** JavaFX takes three lights and does not turn normals round on back faces, so the third shines from behind. */
    private List<LightBase> lights() {
        PointLight key = distantLight(PhongShader.KEY);
        PointLight back = distantLight(PhongShader.BACK);
        List<LightBase> lights =
                new ArrayList<>(List.of(headlight, key, back, new AmbientLight(Color.gray(PhongShader.AMBIENT))));
        lights.forEach(light -> light.getScope().addAll(group(Pass.LIT), group(Pass.TRANSLUCENT)));
        AmbientLight plain = new AmbientLight(Color.WHITE);
        plain.getScope()
                .addAll(
                        group(Pass.HOLDOUT),
                        group(Pass.UNLIT),
                        group(Pass.UNLIT_TRANSLUCENT),
                        group(Pass.BEHIND),
                        group(Pass.IN_FRONT),
                        group(Pass.TINT));
        lights.add(plain);
        return lights;
    }
}
