package scenelens.check.cost;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.work.Progress;

/**
 * What an asset costs an engine that loads it as it is. Memory counts all that is in the file, and what is shared once;
 * draw calls count each placement that is shown. Each list has the dearest first. It holds no geometry and no pixels.
 */
public record Costs(
        long uploadedVertices,
        long drawCalls,
        long geometryBytes,
        long textureBytes,
        long joints,
        List<OfShape> shapes,
        List<OfMaterial> materials,
        List<OfTexture> textures,
        List<OfSkin> skins,
        List<OfClip> clips) {

    /** One thing that costs. */
    public sealed interface Item {
        /** Empty where the file gives none. */
        String name();

        /** What to select to see it. */
        Reference subject();
    }

    /** The triangles and draw calls are those of all its placements that are shown, and the subject is the first. */
    public record OfShape(
            String name, Reference subject, long placements, long triangles, long drawCalls, long vertices, long bytes)
            implements Item {}

    /** {@code textureBytes} includes images that other materials have too. */
    public record OfMaterial(
            String name, Reference subject, long drawCalls, long triangles, long textures, long textureBytes)
            implements Item {}

    /** {@code materials} is the number of those that read it. */
    public record OfTexture(String name, Reference subject, int width, int height, long materials, long bytes)
            implements Item {}

    public record OfSkin(String name, Reference subject, long joints) implements Item {}

    public record OfClip(String name, Reference subject, double seconds, long channels, long keys) implements Item {}

    /** Takes time in proportion to the meshes, and reads the headers of the images. */
    public static Costs of(Asset asset, Progress progress) {
        DrawCosts draws = new DrawCosts(asset, progress);
        TextureCosts textures = new TextureCosts(asset, progress);
        List<OfMaterial> materials = IntStream.range(0, asset.materials().size())
                .mapToObj(index -> new OfMaterial(
                        asset.materials().get(index).name(),
                        new Reference.ToMaterial(index),
                        draws.callsOf(index),
                        draws.trianglesOf(index),
                        textures.countOf(index),
                        textures.bytesOf(index)))
                .toList();
        List<OfTexture> images = textures.images();
        List<Rig> rigs = asset.root().rigs();
        return new Costs(
                draws.vertices(),
                draws.shapes().stream().mapToLong(OfShape::drawCalls).sum(),
                draws.bytes(),
                images.stream().mapToLong(OfTexture::bytes).sum(),
                rigs.stream().mapToLong(rig -> rig.joints().size()).sum(),
                dearestFirst(draws.shapes(), OfShape::bytes),
                dearestFirst(dearestFirst(materials, OfMaterial::textureBytes), OfMaterial::drawCalls),
                dearestFirst(images, OfTexture::bytes),
                dearestFirst(skins(asset, rigs), OfSkin::joints),
                dearestFirst(clips(asset), OfClip::keys));
    }

    /** Whether there is nothing that these figures are about, as in a file of volumes. */
    public boolean isEmpty() {
        return shapes.isEmpty() && textures.isEmpty() && skins.isEmpty() && clips.isEmpty();
    }

    /** The same sums, with no more than the {@code most} dearest things of each kind. */
    public Costs dearest(int most) {
        return new Costs(
                uploadedVertices,
                drawCalls,
                geometryBytes,
                textureBytes,
                joints,
                first(shapes, most),
                first(materials, most),
                first(textures, most),
                first(skins, most),
                first(clips, most));
    }

    private static List<OfSkin> skins(Asset asset, List<Rig> rigs) {
        List<Skin> skins = rigs.stream().flatMap(rig -> rig.skins().stream()).toList();
        Map<NodeKey, NodePath> paths = skins.isEmpty() ? Map.of() : asset.riggedNodes();
        return skins.stream()
                .map(skin -> new OfSkin(
                        skin.name(),
                        new Reference.ToNode(
                                skin.joints().isEmpty()
                                        ? NodePath.ROOT
                                        : paths.getOrDefault(skin.joints().get(0), NodePath.ROOT)),
                        skin.joints().size()))
                .toList();
    }

    private static List<OfClip> clips(Asset asset) {
        List<Clip> clips = Moment.clips(asset);
        return IntStream.range(0, clips.size())
                .mapToObj(index -> {
                    Clip clip = clips.get(index);
                    return new OfClip(
                            clip.name(),
                            new Reference.ToClip(index),
                            clip.end() - clip.start(),
                            clip.tracks().size(),
                            clip.tracks().stream().mapToLong(Track::keys).sum());
                })
                .toList();
    }

    private static <T> List<T> dearestFirst(List<T> items, ToLongFunction<T> cost) {
        return items.stream().sorted(Comparator.comparingLong(cost).reversed()).toList();
    }

    private static <T> List<T> first(List<T> items, int most) {
        return items.stream().limit(most).toList();
    }
}
