package scenelens.ui.viewport.display;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import scenelens.format.Formats;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.ui.model.Document;
import scenelens.ui.model.Visibility;
import scenelens.work.Progress;

/** Small scenes, and their pictures as chunks, without a window. */
public final class Scenes {
    private Scenes() {}

    /** A square of {@code side} by {@code side} unit cells in the plane z = 0, as one strip per row. */
    public static Mesh strips(int side) {
        float[] positions = new float[3 * (side + 1) * (side + 1)];
        for (int point = 0; point < positions.length / 3; point++) {
            int row = point / (side + 1);
            positions[3 * point] = point % (side + 1);
            positions[3 * point + 1] = row;
        }
        List<PrimitiveSet> sets = IntStream.range(0, side)
                .<PrimitiveSet>mapToObj(row -> PrimitiveSet.Indexed.narrowest(
                        Mode.TRIANGLE_STRIP,
                        IntStream.range(0, 2 * side + 2)
                                .map(i -> (row + 1 - i % 2) * (side + 1) + i / 2)
                                .toArray()))
                .toList();
        return new Mesh(
                "strips",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("v", 3, positions), null)),
                sets);
    }

    /** One mesh at each of the transforms. */
    public static Asset placed(Mesh mesh, List<? extends Matrix4dc> transforms) {
        List<AssetNode> nodes = transforms.stream()
                .map(transform -> AssetNode.builder("", "MatrixTransform")
                        .transform(transform)
                        .shapes(List.of(mesh))
                        .build())
                .toList();
        return Asset.of(
                Path.of("made.osg"),
                "osg",
                AssetNode.builder("", "Group").children(nodes).build(),
                List.of(),
                Conventions.of(UpAxis.Y));
    }

    public static Asset placed(Mesh mesh) {
        return placed(mesh, List.of(AssetNode.IDENTITY));
    }

    static ShownScene shown(Asset asset) {
        Document document = new Document(asset, StandardCharsets.UTF_8);
        return ShownScene.of(
                List.of(new ShownScene.Source(
                        document, document.pose(), Visibility.AS_IN_FILE, 0, new Textures(asset))),
                Progress.NONE);
    }

    static ShownScene obj(Path folder, String obj, String mtl) throws IOException {
        Files.writeString(folder.resolve("a.mtl"), mtl);
        return shown(Formats.read(Files.writeString(folder.resolve("a.obj"), "mtllib a.mtl\n" + obj)));
    }

    static MeshPicture.Style style(Shading shading) {
        return new MeshPicture.Style(shading, false, Argb.WHITE, Argb.WHITE);
    }

    static List<Chunk> picture(ShownScene scene, Shading shading, ClipPlane clip, Detail detail) {
        Batches batches = new Batches(scene.space(), clip);
        detail.addTo(scene, style(shading), batches, Progress.NONE);
        return batches.chunks();
    }

    static List<Chunk> picture(ShownScene scene, Shading shading) {
        return picture(scene, shading, ClipPlane.NONE, new Detail(Frustum.EVERYTHING, 0, null));
    }

    static int size(List<Chunk> chunks) {
        return chunks.stream().mapToInt(Chunk::size).sum();
    }

    /** The world area seen from above the plane z = 0; back faces count as negative. */
    static double area(ShownScene scene, List<Chunk> chunks) {
        double twice = 0;
        for (Chunk chunk : chunks) {
            for (int t = 0; t < chunk.size(); t++) {
                Vector3d first = chunk.point(t, 0);
                twice += chunk.point(t, 1).sub(first).cross(chunk.point(t, 2).sub(first)).z;
            }
        }
        return twice / 2 / Math.pow(scene.space().scale(), 2);
    }

    /** The texel that a corner of a triangle reads. */
    static int texel(Chunk chunk, int triangle, int corner) {
        TextureImage.Pixels pixels = chunk.finish().texture().pixels();
        Vector2d uv = chunk.uv(triangle, corner);
        int row = (int) (uv.y * pixels.height());
        return pixels.argb()[row * pixels.width() + (int) (uv.x * pixels.width())];
    }
}
