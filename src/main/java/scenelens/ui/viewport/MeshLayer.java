package scenelens.ui.viewport;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.render.Shader;
import scenelens.render.SurfacePicture;
import scenelens.scene.shape.Elements;
import scenelens.ui.model.LatestJob;
import scenelens.ui.viewport.display.Detail;
import scenelens.ui.viewport.display.Frustum;
import scenelens.ui.viewport.display.Legend;
import scenelens.ui.viewport.display.MeshPicture;
import scenelens.ui.viewport.display.Reduction;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;

/**
 * Faces, edges and segments. A small scene is drawn as it is. A large one first gets a stand-in, which also serves while
 * the camera moves, and then as much detail as the memory budget allows. The stand-in of a crowd says little of its
 * shapes, so at rest a still picture takes its place.
 */
final class MeshLayer implements ViewportLayer {

    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

    /** With more triangles, a pass takes longer than the stand-in. */
    private static final int MOST_IN_CROWD_STILL = 2_000_000;

    private static final Refinement.Steps STILL_STEPS = new Refinement.Steps(true, 1, 8);

    private final Viewport viewport;
    private final Pace pace;
    private final Drawing first;
    private final Drawing detail;
    private final LatestJob survey;
    private final LatestJob indexing;
    private final StringProperty note;
    private final LatestJob headStart;
    private final Playback playback;
    private final Refinement still;
    private final Glimpse glimpse;
    private boolean empty = true;
    /** Whether JavaFX can only come near the look. */
    private boolean lookNeedsStill;

    /** Where frames are slow, the UI thread would wait for each one of the detail, and never waits for a still. */
    private boolean stillForDetail;

    private boolean stillWanted;
    private boolean reduced;
    private boolean mayAddDetail;
    private @Nullable Detail wanted;
    private boolean detailShown;

    private Shading shading = Shading.TEXTURED;

    private record Outcome(Legend legend, boolean reduced, boolean approximate) {}

    MeshLayer(Viewport viewport) {
        this.viewport = viewport;
        first = viewport.drawing("Drawing");
        detail = viewport.drawing("Adding detail");
        survey = viewport.host().jobs().latest("Adding detail");
        indexing = viewport.host().jobs().latest("Preparing picking");
        headStart = viewport.host().jobs().latestAfterDrawing("Adding detail");
        note = viewport.note();
        pace = viewport.newPace();
        playback = new Playback(viewport, this::showBest);
        still = viewport.stillUnder("still", "Refining the picture", STILL_STEPS);
        glimpse = new Glimpse(viewport);
    }

    @Override
    public void attach(Viewport unused) {
        ViewOptions options = viewport.options();
        Viewport.onChange(
                this::rebuild,
                viewport.sceneProperty(),
                options.shading,
                options.shownArray,
                options.edges,
                options.culling,
                viewport.tintProperty(),
                viewport.clipProperty(),
                viewport.ink(Viewport.Ink.LINE));
        viewport.host().workspace().onPoseChanged(this::play);
        Viewport.onChange(this::chooseDetail, viewport.restingViewProperty());
        Viewport.onChange(this::showBest, viewport.movingProperty(), still.shownProperty(), glimpse.shownProperty());
        Viewport.onChange(this::endGlimpse, viewport.viewProperty(), still.shownProperty());
        Viewport.onChange(
                this::relight,
                options.lightTurn,
                options.exposure,
                viewport.host().workspace().upAxisProperty());
        boolean alone = viewport.host().flags().has(ViewFlags.ALONE);
        viewport.host().holdScreenshot(() -> isDrawn(!alone && shading == Shading.TEXTURED));
    }

    private boolean isDrawn(boolean roughly) {
        boolean built = !glimpse.isBusy() && !first.isBusy();
        return (built && !still.isBusy())
                || (roughly && ((built && reduced) || glimpse.shownProperty().get()));
    }

    private MeshPicture.Style style() {
        return new MeshPicture.Style(
                shading,
                viewport.options().edges.get(),
                viewport.argb(Viewport.Ink.LINE),
                viewport.argb(Viewport.Ink.EDGE),
                viewport.tintProperty().get(),
                viewport.arrayRamp());
    }

    private void play() {
        playback.update(style(), !isLarge(viewport.scene(), style()));
    }

    private static boolean isLarge(ShownScene scene, MeshPicture.Style style) {
        return style.load(scene, Frustum.EVERYTHING) > Math.min(Detail.DIRECT, Detail.budget(HEAP_BYTES, false));
    }

    private void rebuild() {
        shading = viewport.options().shading.get();
        first.setCulling(viewport.options().culling.get());
        detail.setCulling(viewport.options().culling.get());
        ShownScene scene = viewport.scene();
        MeshPicture.Style style = style();
        lookNeedsStill = false;
        stillForDetail = false;
        reduced = false;
        updateStill();
        glimpse.drop();
        headStart.cancel();
        mayAddDetail = false;
        survey.cancel();
        indexing.cancel();
        dropDetail();
        play();
        if (scene.meshes().isEmpty()) {
            first.clear();
            shown(new Outcome(new Legend(), false, false));
            return;
        }
        Drawing.Content<Outcome> content = (batches, progress) -> {
            Legend legend = new Legend();
            boolean large = isLarge(scene, style);
            MeshPicture picture = new MeshPicture(scene, style, legend, batches, progress);
            picture.add(Frustum.EVERYTHING, large ? scene.standIn(progress) : null);
            return new Outcome(legend, large, picture.isApproximate());
        };
        Runnable build =
                () -> first.rebuild(scene.space(), viewport.clipProperty().getValue(), content, this::shown);
        if (empty && isDrawableCrowd() && scene.hasOnlyFaces() && isLarge(scene, style)) {
            first.clear();
            glimpse.show(stillSource(), build);
        } else {
            build.run();
        }
    }

    private void endGlimpse() {
        if (!empty) {
            glimpse.drop();
        }
    }

    private void shown(Outcome outcome) {
        reduced = outcome.reduced;
        viewport.pane().showLegend(shading, outcome.legend);
        playback.handBack();
        empty = viewport.scene().meshes().isEmpty();
        lookNeedsStill = hasStill() && (shading != Shading.TEXTURED || outcome.approximate);
        updateStill();
        showBest();
        if (viewport.host().workspace().isMoving()) {
            return;
        }
        if (reduced) {
            // An empty job, which ends once the stand-in has shown for a moment.
            headStart.submit(progress -> true, ready -> {
                mayAddDetail = ready;
                chooseDetail();
            });
        } else {
            preparePicking();
        }
    }

    /** A texture that the user lays on another UV set is JavaFX's alone. */
    private boolean hasStill() {
        ShownScene scene = viewport.scene();
        boolean colorsOnly = shading == Shading.TEXTURED || shading == Shading.BASE_COLOR;
        return (shading == Shading.LIT || shading.channel() != null || shading == Shading.TEXTURED)
                && viewport.tintProperty().get() == null
                && scene.suitsStill()
                && !(colorsOnly && scene.meshes().stream().anyMatch(placed -> placed.uvSet() != 0));
    }

    private boolean isDrawableCrowd() {
        return isCrowd() && viewport.scene().count(Elements.Kind.FACE) <= MOST_IN_CROWD_STILL && hasStill();
    }

    private boolean isCrowd() {
        return Reduction.isCrowd(viewport.scene().meshes().size(), Reduction.STAND_IN);
    }

    private void updateStill() {
        boolean exact = detailShown && wanted != null && wanted.note().isEmpty();
        boolean now = lookNeedsStill || (reduced && !exact && (stillForDetail || isDrawableCrowd()));
        if (now != stillWanted) {
            stillWanted = now;
            still.show(now ? stillSource() : null);
        }
        if (!now) {
            endGlimpse();
        }
    }

    private Refinement.Source stillSource() {
        ShownScene scene = viewport.scene();
        Supplier<Shader> shaders = viewport.shader();
        return (view, progress) -> {
            Shader shader = shaders.get();
            return new SurfacePicture(scene.still(shader.channels(), progress), view, shader);
        };
    }

    private void relight() {
        if (stillWanted && shading == Shading.LIT) {
            still.replace(stillSource());
        }
    }

    private void preparePicking() {
        ShownScene scene = viewport.scene();
        if (!scene.meshes().isEmpty()
                && scene.readyPicker() == null
                && !indexing.busyProperty().get()) {
            indexing.submit(scene::picker, picker -> {});
        }
    }

    private void chooseDetail() {
        if (!mayAddDetail) {
            return;
        }
        CompletableFuture<Boolean> slow = pace.isSlow();
        if (wanted != null && wanted.frustum() != Frustum.EVERYTHING) {
            dropDetail();
        }
        ShownScene scene = viewport.scene();
        MeshPicture.Style style = style();
        Projection view = viewport.view();
        boolean stillServes = hasStill() && !style.edges() && scene.count(Elements.Kind.SEGMENT) == 0;
        survey.submit(
                progress -> {
                    int budget = Detail.budget(HEAP_BYTES, slow.join());
                    return Detail.within(
                            stillServes && slow.join() ? Math.min(budget, Reduction.STAND_IN) : budget,
                            scene,
                            style,
                            view);
                },
                chosen -> {
                    preparePicking();
                    stillForDetail =
                            stillServes && slow.join() && !chosen.note().isEmpty();
                    if (stillForDetail) {
                        dropDetail();
                    } else {
                        buildDetail(scene, style, chosen);
                    }
                });
    }

    private void buildDetail(ShownScene scene, MeshPicture.Style style, Detail chosen) {
        if (chosen.equals(wanted)) {
            return;
        }
        dropDetail();
        wanted = chosen;
        Drawing.Content<Legend> content = (batches, progress) -> chosen.addTo(scene, style, batches, progress);
        detail.rebuild(scene.space(), viewport.clipProperty().getValue(), content, legend -> {
            detailShown = true;
            updateStill();
            viewport.pane().showLegend(shading, legend);
            showBest();
        });
    }

    private void dropDetail() {
        wanted = null;
        detailShown = false;
        detail.clear();
        updateStill();
        showBest();
    }

    private void showBest() {
        boolean detailed = detailShown && !viewport.movingProperty().get();
        boolean refined = still.shownProperty().get() || glimpse.shownProperty().get();
        first.setHeldOut(refined);
        detail.setHeldOut(refined);
        viewport.setHurried(this, reduced && isCrowd() && !detailed && !pace.isKnownFast());
        detail.setVisible(detailed);
        first.setVisible(!detailed && !playback.isShown());
        if (!reduced || (refined && !viewport.options().edges.get())) {
            note.set("");
        } else if (detailed && wanted != null) {
            note.set(wanted.note());
        } else {
            note.set("Reduced stand-in");
        }
    }
}
