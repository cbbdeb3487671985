package scenelens.ui.viewport;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.shape.Rectangle;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.spatial.Ray;
import scenelens.render.MaterialProbe;
import scenelens.render.Shader;
import scenelens.render.StillView;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Channel;
import scenelens.ui.control.Views;
import scenelens.ui.model.LatestJob;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Words;

/** Keeps {@link Pointed} up to date, and shows it on a card: when asked, beside a single channel or the Textures tab. */
final class PointerProbe {
    private static final double SWATCH_PX = 10;
    private static final double CLEARANCE_PX = 40;

    private final Viewport viewport;
    private final Pointed pointed;
    private final LatestJob job;
    private final GridPane card = new GridPane();

    /** Whether the pointer has moved on since the running job began. That is left to finish, or none might. */
    private boolean behind;

    PointerProbe(Viewport viewport) {
        this.viewport = viewport;
        pointed = Pointed.of(viewport.host().workspace());
        job = viewport.host().jobs().latest("Reading the surface");
        card.setId("probe-card");
        card.getStyleClass().addAll("card", "probe");
        card.setMouseTransparent(true);
        viewport.pane().addCard(card, pointed.probeProperty().isNotNull());
        Viewport.onChange(
                this::update,
                viewport.pointerRayProperty(),
                viewport.options().probing,
                viewport.options().shading,
                pointed.wantedProperty(),
                viewport.sceneLagsProperty());
        job.busyProperty().addListener((property, before, busy) -> {
            if (!busy && behind) {
                behind = false;
                update();
            }
        });
        Viewport.onChange(this::clear, viewport.sceneProperty(), viewport.viewProperty());
    }

    private void clear() {
        behind = false;
        job.cancel();
        pointed.set(null);
    }

    private void update() {
        Ray ray = viewport.pointerRayProperty().get();
        boolean wanted = viewport.options().probing.get()
                || viewport.options().shading.get().channel() != null
                || pointed.wantedProperty().get();
        if (ray == null
                || !wanted
                || viewport.movingProperty().get()
                || viewport.sceneLagsProperty().getValue()) {
            clear();
        } else {
            behind = job.busyProperty().get();
            if (!behind) {
                read(ray);
            }
        }
    }

    private void read(Ray ray) {
        ShownScene scene = viewport.scene();
        StillView view = viewport.stillView(1);
        Supplier<Shader> shader = viewport.shader();
        job.submit(
                progress -> Optional.ofNullable(MaterialProbe.along(
                        ray, scene.still(Set.copyOf(MaterialProbe.CHANNELS), progress), view, shader.get(), progress)),
                found -> {
                    found.ifPresent(this::fill);
                    pointed.set(found.orElse(null));
                    card.getParent().layout();
                    makeWay(ray);
                },
                // An image that can no longer be read is the rules' to report, and not for every move of the mouse.
                failure -> pointed.set(null));
    }

    /** Moves the card to the foot of the view while it would cover what is pointed at. */
    private void makeWay(Ray ray) {
        Projection view = viewport.view();
        Vector3d pointer = view.project(ray.at(view.camera().distance()));
        card.applyCss();
        double top = card.getLayoutY();
        double height = card.prefHeight(-1);
        boolean covers = pointer != null
                && pointer.x > view.width() - card.prefWidth(-1) - CLEARANCE_PX
                && pointer.y < top + height + CLEARANCE_PX;
        card.setTranslateY(covers ? Math.max(0, view.height() - top - height - CLEARANCE_PX) : 0);
    }

    private void fill(MaterialProbe probe) {
        String name = probe.material().name();
        Label title = Views.label(name.isEmpty() ? "Material without a name" : Words.printable(name), "legend-title");
        title.setMaxWidth(200);
        card.getChildren().clear();
        card.add(title, 0, 0, 2, 1);
        if (probe.readings().stream().anyMatch(reading -> reading.texel() != null)) {
            card.add(Views.label("Texel", "muted"), 2, 0);
            card.add(Views.label("Stored", "muted"), 3, 0);
        }
        int row = 0;
        for (MaterialProbe.Reading reading : probe.readings()) {
            card.addRow(++row, Views.label(Words.capitalised(reading.channel().word()), "muted"), value(reading));
            MaterialProbe.Texel texel = reading.texel();
            if (texel != null) {
                card.addRow(
                        row,
                        Views.label(texel.column() + ", " + texel.row(), "mono"),
                        Views.label(stored(texel), "mono"));
            }
        }
    }

    private static Label value(MaterialProbe.Reading reading) {
        Vector3dc value = reading.value();
        Label label = Views.label(numbers(reading.channel(), value), "mono");
        if (reading.channel().isColor()) {
            Rectangle swatch = new Rectangle(
                    SWATCH_PX, SWATCH_PX, Argb.color(new LinearRgb(value.x(), value.y(), value.z()).argb()));
            swatch.getStyleClass().add("swatch");
            label.setGraphic(swatch);
            label.setContentDisplay(ContentDisplay.RIGHT);
        }
        return label;
    }

    private static String numbers(Channel channel, Vector3dc value) {
        if (channel == Channel.NORMAL) {
            return String.format(Locale.ROOT, "%+.2f %+.2f %+.2f", value.x(), value.y(), value.z());
        }
        return channel.isColor()
                ? String.format(Locale.ROOT, "%.3f %.3f %.3f", value.x(), value.y(), value.z())
                : String.format(Locale.ROOT, "%.3f", value.x());
    }

    /** The levels that the use reads. */
    private static String stored(MaterialProbe.Texel texel) {
        int argb = texel.argb();
        return switch (texel.use().read()) {
            case RED -> "R " + (argb >> 16 & 255);
            case GREEN -> "G " + (argb >> 8 & 255);
            case BLUE -> "B " + (argb & 255);
            case ALPHA, ONE_MINUS_ALPHA -> "A " + (argb >>> 24);
            case RGB, GREY, ONE_MINUS_GREY, ALPHA_OR_GREY ->
                String.format(Locale.ROOT, "%3d %3d %3d", argb >> 16 & 255, argb >> 8 & 255, argb & 255);
        };
    }
}
