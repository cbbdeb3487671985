package scenelens.ui.wizard;

import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import scenelens.ui.control.Views;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;

/**
 * Shows a picture that zooms and pans. What is in view is painted afresh off the UI thread at the screen's resolution;
 * until that arrives, the last image is stretched.
 */
final class PictureView extends Region {
    private static final double STEP = 1.5;
    private static final double KEY_PAN = 48;

    private final LatestJob painting;
    private final Region sheet = new Region();
    private final ImageView image = new ImageView();
    private final ReadOnlyDoubleWrapper scale = new ReadOnlyDoubleWrapper(1);
    private @Nullable Picture picture;

    /** Null while the picture is fitted to the view. */
    private @Nullable Zoom chosen;

    private @Nullable Shot asked;
    private @Nullable Shot shown;
    private Point2D dragged = Point2D.ZERO;

    private record Shot(Picture picture, Zoom zoom, double width, double height, double density) {}

    PictureView(Jobs jobs) {
        painting = jobs.latest("Painting the preview");
        setId("preview");
        getStyleClass().add("picture-view");
        sheet.getStyleClass().add("sheet");
        getChildren().addAll(sheet, image);
        getChildren().forEach(child -> child.setManaged(false));
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Preview. Plus and minus zoom, the arrows pan, and 0 fits.");
        setOnScroll(event -> zoom(Math.pow(STEP, event.getDeltaY() / 80), event.getX(), event.getY()));
        setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
        setOnMousePressed(event -> {
            requestFocus();
            dragged = new Point2D(event.getX(), event.getY());
            if (event.getClickCount() == 2) {
                fit();
            }
        });
        setOnMouseDragged(event -> {
            pan(event.getX() - dragged.getX(), event.getY() - dragged.getY());
            dragged = new Point2D(event.getX(), event.getY());
        });
        setOnKeyPressed(this::press);
    }

    /** Keeps the zoom if the new picture has the old one's size. */
    void show(Picture next) {
        if (picture == null || picture.width() != next.width() || picture.height() != next.height()) {
            chosen = null;
        }
        picture = next;
        requestLayout();
    }

    ReadOnlyDoubleProperty scaleProperty() {
        return scale.getReadOnlyProperty();
    }

    /** Zooms in, or with a negative number out, about the middle. */
    void zoomSteps(int steps) {
        zoom(Math.pow(STEP, steps), getWidth() / 2, getHeight() / 2);
    }

    void fit() {
        chosen = null;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (picture == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        Zoom zoom = zoomOf(picture);
        scale.set(zoom.scale());
        Shot wanted = new Shot(
                picture, zoom, getWidth(), getHeight(), getScene().getWindow().getRenderScaleX());
        if (!wanted.equals(asked)) {
            asked = wanted;
            setClip(new Rectangle(getWidth(), getHeight()));
            paint(wanted);
        }
        if (shown != null) {
            place(shown, shown.picture().equals(picture) || chosen != null ? zoom : zoomOf(shown.picture()));
        }
    }

    private void place(Shot shot, Zoom zoom) {
        double stretch = zoom.scale() / shot.zoom().scale();
        image.setFitWidth(image.getImage().getWidth() / shot.density() * stretch);
        image.setFitHeight(image.getImage().getHeight() / shot.density() * stretch);
        image.setX(zoom.x() - shot.zoom().x() * stretch);
        image.setY(zoom.y() - shot.zoom().y() * stretch);
        double left = Math.max(0, zoom.x());
        double top = Math.max(0, zoom.y());
        sheet.resizeRelocate(
                left,
                top,
                Math.max(0, Math.min(getWidth(), zoom.x() + shot.picture().width() * zoom.scale()) - left),
                Math.max(0, Math.min(getHeight(), zoom.y() + shot.picture().height() * zoom.scale()) - top));
    }

    private void paint(Shot shot) {
        double density = shot.density();
        int columns = (int) Math.ceil(shot.width() * density);
        int rows = (int) Math.ceil(shot.height() * density);
        Zoom zoom = shot.zoom();
        painting.submit(
                progress -> shot.picture()
                        .pixels(columns, rows, zoom.x() * density, zoom.y() * density, zoom.scale() * density),
                pixels -> {
                    image.setImage(Views.premultiplied(pixels, columns, rows));
                    shown = shot;
                    requestLayout();
                });
    }

    private Zoom zoomOf(Picture of) {
        return chosen != null ? chosen : Zoom.fitting(of, getWidth(), getHeight());
    }

    private void zoom(double factor, double aboutX, double aboutY) {
        if (picture != null) {
            chosen = zoomOf(picture).scaled(factor, aboutX, aboutY, Zoom.fitting(picture, getWidth(), getHeight()));
            requestLayout();
        }
    }

    private void pan(double right, double down) {
        if (picture != null) {
            chosen = zoomOf(picture).moved(right, down);
            requestLayout();
        }
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case PLUS, ADD, EQUALS -> zoomSteps(1);
            case MINUS, SUBTRACT -> zoomSteps(-1);
            case DIGIT0, NUMPAD0, F -> fit();
            case LEFT -> pan(KEY_PAN, 0);
            case RIGHT -> pan(-KEY_PAN, 0);
            case UP -> pan(0, KEY_PAN);
            case DOWN -> pan(0, -KEY_PAN);
            default -> {
                return;
            }
        }
        event.consume();
    }
}
