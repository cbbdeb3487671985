package scenelens.ui.viewport;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import scenelens.geometry.camera.Projection;
import scenelens.ui.model.LatestJob;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.Chunk;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.SceneSpace;
import scenelens.work.Progress;

/** Chunks in the viewport, built off the UI thread. The old ones stay until the new ones are ready. */
public final class Drawing {
    /** Up to this many triangles and lines go to the graphics card in one frame. */
    private static final int PER_FRAME = 16_000;

    /** JavaFX drops what is wholly transparent. This is too faint to show, and still takes its place in depth. */
    private static final Color UNSEEN = Color.color(0, 0, 0, 0.001);

    private final Stage3d stage;
    private final Uploader uploader;
    private final Supplier<Projection> view;
    private final LatestJob job;
    private final Map<Pass, Group> groups = new EnumMap<>(Pass.class);
    private boolean culling;
    private boolean visible = true;
    private boolean heldOut;

    /** Adds what is to be drawn. Runs off the UI thread. */
    @FunctionalInterface
    public interface Content<T> {
        /** Returns something for the UI thread, such as a note on what was left out. */
        T addTo(Batches batches, Progress progress);
    }

    private record Views(Map<Pass, List<MeshView>> byPass, List<List<MeshView>> frames) {}

    private record Built<T>(Views views, T result) {}

    Drawing(Stage3d stage, Uploader uploader, Supplier<Projection> view, LatestJob job) {
        this.stage = stage;
        this.uploader = uploader;
        this.view = view;
        this.job = job;
        for (Pass pass : Pass.values()) {
            Group group = new Group();
            groups.put(pass, group);
            stage.group(pass).getChildren().add(group);
        }
    }

    /** Replaces what is drawn, and then passes on what the content returned. A newer request cancels this one. */
    public <T> void rebuild(SceneSpace space, ClipPlane clip, Content<T> content, Consumer<T> shown) {
        cancel();
        boolean culled = culling;
        job.submit(
                progress -> {
                    Batches batches = new Batches(space, clip);
                    T result = content.addTo(batches, progress);
                    return new Built<>(views(batches.chunks(), culled, progress), result);
                },
                built -> {
                    Runnable show = () -> {
                        show(space, built.views);
                        shown.accept(built.result);
                    };
                    if (built.views.frames.size() > 2) {
                        // The frame that first shows them uploads the last.
                        uploader.upload(this, built.views.frames.subList(0, built.views.frames.size() - 1), show);
                    } else {
                        show.run();
                    }
                });
    }

    /** Whether back faces are left out, from the next rebuild on. */
    void setCulling(boolean culling) {
        this.culling = culling;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
        groups.forEach((pass, group) ->
                group.setVisible(visible && (pass == Pass.HOLDOUT ? heldOut : !(heldOut && pass.isSurface()))));
    }

    /** Whether the surfaces are unseen and only hide what is behind them, for a still picture below them. */
    void setHeldOut(boolean heldOut) {
        this.heldOut = heldOut;
        Group holdouts = Objects.requireNonNull(groups.get(Pass.HOLDOUT));
        if (heldOut && holdouts.getChildren().isEmpty()) {
            groups.forEach((pass, group) -> {
                if (pass.isSurface() && !group.getChildren().isEmpty()) {
                    holdouts.getTransforms().setAll(group.getTransforms());
                    group.getChildren().forEach(view -> holdouts.getChildren().addAll(holdout((MeshView) view)));
                }
            });
        }
        setVisible(visible);
    }

    /** None for glass, through which the grid and edges are seen. A texture keeps its holes. */
    private static List<MeshView> holdout(MeshView view) {
        PhongMaterial material = (PhongMaterial) view.getMaterial();
        MeshView unseen = new MeshView(view.getMesh());
        unseen.setMaterial(new PhongMaterial(UNSEEN, material.getDiffuseMap(), null, null, null));
        unseen.setCullFace(view.getCullFace());
        return material.getDiffuseColor().isOpaque() ? List.of(unseen) : List.of();
    }

    /** Drops what is drawn, and what is on its way. */
    public void clear() {
        cancel();
        groups.values().stream()
                .map(Group::getChildren)
                .filter(shown -> !shown.isEmpty())
                .forEach(List::clear);
    }

    /** Whether new content is on its way. */
    public boolean isBusy() {
        return job.busyProperty().get() || uploader.isBusyFor(this);
    }

    /** Replaces what is drawn at once, for a handful of lines. */
    void set(SceneSpace space, Consumer<Batches> content) {
        Batches batches = new Batches(space, ClipPlane.NONE);
        content.accept(batches);
        show(space, views(batches.chunks(), culling, Progress.NONE));
    }

    private void cancel() {
        job.cancel();
        uploader.cancel(this);
    }

    private void show(SceneSpace space, Views views) {
        groups.forEach((pass, group) -> {
            List<MeshView> shown = views.byPass.getOrDefault(pass, List.of());
            // Touching an empty group would be enough to make JavaFX draw everything again.
            if (!shown.isEmpty() || !group.getChildren().isEmpty()) {
                group.getTransforms().setAll(space.toWorld());
                group.getChildren().setAll(shown);
            }
        });
        setHeldOut(heldOut);
        stage.sortTranslucent(view.get());
    }

    /** Empties the list as it goes, since JavaFX copies every array. */
    private static Views views(List<Chunk> chunks, boolean culled, Progress progress) {
        Views views = new Views(new EnumMap<>(Pass.class), new ArrayList<>());
        Collections.reverse(chunks);
        int inFrame = PER_FRAME;
        while (!chunks.isEmpty()) {
            progress.checkCancelled();
            Chunk chunk = chunks.remove(chunks.size() - 1);
            List<MeshView> made = chunk.views(culled);
            // Measured here, or the UI thread would walk all the points.
            made.forEach(Node::getBoundsInLocal);
            if (inFrame >= PER_FRAME) {
                views.frames.add(new ArrayList<>());
                inFrame = 0;
            }
            inFrame += chunk.size();
            views.frames.get(views.frames.size() - 1).addAll(made);
            views.byPass
                    .computeIfAbsent(chunk.pass(), pass -> new ArrayList<>())
                    .addAll(made);
        }
        return views;
    }
}
