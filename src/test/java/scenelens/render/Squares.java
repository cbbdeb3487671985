package scenelens.render;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.check.Cases;
import scenelens.geometry.camera.Camera;
import scenelens.scene.ColorSpace;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

/** Small scenes whose pictures follow from arithmetic. */
public final class Squares {
    /** Shows x and y from 0 to 1. */
    static final Camera FRONT =
            new Camera(new Vector3d(0.5, 0.5, 5), new Vector3d(0.5, 0.5, 0), new Vector3d(0, 1, 0), 35, 1);

    private Squares() {}

    /** The unit square at a height, facing +z, with UVs that are its x and y. */
    public static Mesh square(float z, Attribute... further) {
        List<Attribute> attributes = new ArrayList<>(List.of(
                Cases.values(Attribute.Semantic.POSITION, 0, 0, z, 1, 0, z, 1, 1, z, 0, 1, z),
                Attribute.perVertex(
                        Attribute.Semantic.TEXCOORD,
                        DataArray.of("uv", 2, new float[] {0, 0, 1, 0, 1, 1, 0, 1}),
                        null)));
        attributes.addAll(List.of(further));
        return new Mesh("square", attributes, List.of(Cases.indexed(Mode.TRIANGLES, 0, 1, 2, 0, 2, 3)));
    }

    /** The same four numbers at each corner of a square. */
    public static Attribute everywhere(Attribute.Semantic semantic, String name, float... row) {
        float[] values = new float[4 * row.length];
        for (int at = 0; at < values.length; at++) {
            values[at] = row[at % row.length];
        }
        return Attribute.perVertex(
                semantic, DataArray.of(name, row.length, values).inSpace(ColorSpace.LINEAR), null);
    }

    public static Surface surface(Alpha alpha, Map<Channel, Input> inputs) {
        return new Surface(inputs, alpha, false, true, VertexColors.MULTIPLY);
    }

    /** An image whose pixels are shown as squares; they run row by row from the top. */
    public static TextureUse image(String name, int width, int... argb) {
        return TextureUse.of(new TextureImage.Pixels(name, width, argb.length / width, argb))
                .with(new Sampler(Sampler.Wrap.REPEAT, Sampler.Wrap.REPEAT, true));
    }

    /** Each mesh with the surface at its place. */
    public static Asset asset(List<Mesh> meshes, Surface... surfaces) {
        List<Shape> shapes = IntStream.range(0, meshes.size())
                .<Shape>mapToObj(i -> meshes.get(i).withMaterials(IntRuns.constant(i)))
                .toList();
        return Asset.of(
                Path.of("squares.gltf"),
                "gltf",
                AssetNode.builder("root", "Group").shapes(shapes).build(),
                IntStream.range(0, surfaces.length)
                        .mapToObj(i -> Material.of("paint " + i, surfaces[i]))
                        .toList(),
                Conventions.of(UpAxis.Y));
    }

    public static Asset asset(Surface surface, Attribute... further) {
        return asset(List.of(square(0, further)), surface);
    }

    static StillScene scene(Asset asset, Set<Channel> channels) {
        TextureStore store = new TextureStore(asset);
        return new StillScene(
                asset.instances().stream()
                        .map(instance -> new StillScene.Item(instance, store))
                        .toList(),
                channels,
                Progress.NONE);
    }
}
