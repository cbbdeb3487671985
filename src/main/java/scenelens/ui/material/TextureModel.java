package scenelens.ui.material;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.image.Images;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Mesh;
import scenelens.ui.control.Views;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;
import scenelens.ui.uv.UvWindow;
import scenelens.util.Words;

/** The Textures tab's state: the images, the one that is open, and the part of it in view. It follows the selection. */
final class TextureModel {
    private static final int THUMBNAIL_SIDE = 64;

    final ObservableList<TextureEntry> entries = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable TextureEntry> chosen = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable OpenTexture> open = new SimpleObjectProperty<>();

    /** Why the chosen image is not open; empty while it is, or is being read. */
    final StringProperty trouble = new SimpleStringProperty("");

    final ObjectProperty<Component> component = new SimpleObjectProperty<>(Component.RGB);
    final ObjectProperty<UvWindow> window = new SimpleObjectProperty<>(new UvWindow(0, 0, 1, 1, 1));

    private final Workspace workspace;
    private final ObservableValue<Boolean> showing;
    private final LatestJob opening;
    private final LatestJob shrinking;
    private final IdentityHashMap<TextureImage, ObjectProperty<@Nullable Image>> thumbnails = new IdentityHashMap<>();
    private final Deque<TextureEntry> awaitingThumbnails = new ArrayDeque<>();
    private List<Asset> listed = List.of();
    private boolean fitted = true;

    TextureModel(Workspace workspace, Jobs jobs, ObservableValue<Boolean> showing) {
        this.workspace = workspace;
        this.showing = showing;
        opening = jobs.latest("Reading the image");
        shrinking = jobs.latest("Making thumbnails");
        shrinking.busyProperty().addListener((property, before, busy) -> shrinkNext());
        chosen.addListener((property, before, entry) -> read(entry));
        workspace.onSceneChanged(this::list);
        workspace.selectionProperty().addListener((property, before, selection) -> follow());
        showing.subscribe(now -> {
            list();
            follow();
        });
    }

    /** Filled in once it is made, and never for an image that cannot be read. */
    ObservableValue<@Nullable Image> thumbnail(TextureEntry entry) {
        ObjectProperty<@Nullable Image> thumbnail = thumbnails.computeIfAbsent(entry.image(), unused -> {
            awaitingThumbnails.add(entry);
            return new SimpleObjectProperty<>();
        });
        shrinkNext();
        return thumbnail;
    }

    void selectUser(TextureEntry entry, TextureEntry.User user) {
        workspace.select(entry.document(), user.map());
    }

    void resize(int width, int height) {
        window.set(window.get().resized(Math.max(1, width), Math.max(1, height)));
        if (fitted) {
            fit();
        }
    }

    void move(UnaryOperator<UvWindow> change) {
        fitted = false;
        window.set(change.apply(window.get()));
    }

    void fit() {
        OpenTexture texture = open.get();
        fitted = true;
        if (texture != null) {
            window.set(UvWindow.framing(
                    new Bounds(0, -texture.height(), 0, texture.width(), 0, 0),
                    window.get().width(),
                    window.get().height()));
        }
    }

    /** A hidden tab lets go of the files as they were, and lists them when it is next shown. */
    private void list() {
        List<Asset> assets = workspace.documents().stream().map(Document::asset).toList();
        if (assets.size() == listed.size()
                && IntStream.range(0, assets.size()).allMatch(i -> assets.get(i) == listed.get(i))) {
            return;
        }
        TextureEntry before = chosen.get();
        listed = showing.getValue() ? assets : List.of();
        shrinking.cancel();
        awaitingThumbnails.clear();
        thumbnails.clear();
        entries.setAll(workspace.documents().stream()
                .filter(document -> showing.getValue())
                .flatMap(document -> TextureEntry.allOf(document).stream())
                .toList());
        chosen.set(entries.stream()
                .filter(entry -> before != null && entry.name().equals(before.name()))
                .findFirst()
                .orElse(entries.isEmpty() ? null : entries.get(0)));
    }

    /** Turns to an image of the selected map, material or face, unless one is shown already. */
    private void follow() {
        Selection selection = workspace.selection();
        if (selection == null || !showing.getValue()) {
            return;
        }
        int material = materialOf(selection);
        Predicate<TextureEntry> fits = entry -> entry.document() == selection.document()
                && entry.isUsedBy(map -> selection.reference() instanceof Reference.ToMap one
                        ? map.equals(one)
                        : map.material() == material);
        Stream.concat(Stream.ofNullable(chosen.get()), entries.stream())
                .filter(fits)
                .findFirst()
                .ifPresent(chosen::set);
    }

    private static int materialOf(Selection selection) {
        ShapePath path = Reference.shapePath(selection.reference());
        if (path == null || !(selection.asset().shape(path) instanceof Mesh mesh)) {
            return References.materialIndex(selection.reference());
        }
        int primitive = selection.reference() instanceof Reference.ToParts parts
                        && parts.indices().size() > 0
                ? parts.firstPrimitive(mesh)
                : 0;
        return selection.asset().materialIndex(path.node(), mesh.materials().get(Math.max(0, primitive)));
    }

    private void read(@Nullable TextureEntry entry) {
        trouble.set("");
        if (entry == null) {
            opening.cancel();
            open.set(null);
            return;
        }
        opening.submit(progress -> OpenTexture.of(entry), this::take, failure -> {
            open.set(null);
            trouble.set(Words.capitalised(FileException.explain(failure)) + ".");
        });
    }

    /** A material's maps are compared at one place, so the view stays for an image of the same size. */
    private void take(OpenTexture next) {
        OpenTexture before = open.get();
        open.set(next);
        if (fitted || before == null || before.width() != next.width() || before.height() != next.height()) {
            fit();
        }
    }

    private void shrinkNext() {
        TextureEntry entry = shrinking.busyProperty().get() ? null : awaitingThumbnails.pollLast();
        ObjectProperty<@Nullable Image> thumbnail = entry == null ? null : thumbnails.get(entry.image());
        if (entry != null && thumbnail != null) {
            shrinking.submit(
                    progress -> Views.image(Images.read(entry.image(), THUMBNAIL_SIDE, entry.space())),
                    thumbnail::set,
                    failure -> {});
        }
    }
}
