package scenelens.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Placed meshes, ready to be drawn from any side. Their triangles are numbered in one run. Safe on any thread. */
public final class StillScene {
    /** With more, one pass would take seconds. */
    public static final int MOST_TRIANGLES = 40_000_000;

    final List<PlacedMesh> meshes;

    /** Each mesh's first triangle, and the total at the end. */
    final int[] starts;

    /** A mesh where it stands, and the images of its file. */
    public record Item(Instance instance, TextureStore textures) {}

    /**
     * Decodes the images that are needed. The items have at most {@link #MOST_TRIANGLES}.
     *
     * @param channels those whose textures will be read
     */
    public StillScene(List<Item> items, Set<Channel> channels, Progress progress) {
        decode(items, channels, progress);
        IdentityHashMap<Surface, SurfaceMaps> maps = new IdentityHashMap<>();
        IdentityHashMap<DataArray, Boolean> fading = new IdentityHashMap<>();
        Predicate<DataArray> fades = colors -> fading.computeIfAbsent(colors, DataArray::hasTranslucentRows);
        meshes = new ArrayList<>(items.size());
        for (Item item : items) {
            progress.checkCancelled();
            if (Triangles.of((Mesh) item.instance.shape()).count() > 0) {
                meshes.add(new PlacedMesh(
                        item.instance,
                        surface -> maps.computeIfAbsent(
                                surface, unused -> new SurfaceMaps(surface, channels, item.textures)),
                        fades));
            }
        }
        starts = new int[meshes.size() + 1];
        for (int i = 0; i < meshes.size(); i++) {
            starts[i + 1] = Math.addExact(starts[i], meshes.get(i).triangles.count());
        }
    }

    int triangleCount() {
        return starts[meshes.size()];
    }

    /** The images take longest, so they are read side by side first. */
    private static void decode(List<Item> items, Set<Channel> channels, Progress progress) {
        Map<TextureUse, TextureStore> uses = new LinkedHashMap<>();
        Set<Surface> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Item item : items) {
            IntRuns materials = ((Mesh) item.instance.shape()).materials();
            for (int run = 0; run < materials.runCount(); run++) {
                Surface surface =
                        item.instance.material(materials.runValue(run)).surface();
                if (seen.add(surface)) {
                    channels.stream()
                            .map(surface::texture)
                            .filter(use -> use != null && !use.read().isAlpha())
                            .forEach(use -> uses.put(
                                    TextureUse.of(use.image()).reading(TextureUse.Components.RGB, use.space()),
                                    item.textures));
                }
            }
        }
        List<Map.Entry<TextureUse, TextureStore>> all = List.copyOf(uses.entrySet());
        Parallel.each(
                all.size(), progress, i -> all.get(i).getValue().of(all.get(i).getKey()));
    }
}
