package scenelens.ui.wizard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;

/** Small files with known content. */
final class Scenes {
    /** A red and a blue unit square in the plane z = 0, side by side from x = 0 and x = 2. */
    static final String SQUARES = """
            mtllib squares.mtl
            v 0 0 0
            v 1 0 0
            v 1 1 0
            v 0 1 0
            v 2 0 0
            v 3 0 0
            v 3 1 0
            v 2 1 0
            o left
            usemtl red
            f 1 2 3 4
            o right
            usemtl blue
            f 5 6 7 8
            """;

    /** Sees x from -0.5 to 3.5 in a picture twice as wide as high. */
    static final Camera FRONT =
            new Camera(new Vector3d(1.5, 0.5, 9), new Vector3d(1.5, 0.5, 0), new Vector3d(0, 1, 0), 35, 2);

    private Scenes() {}

    static Path squares(Path folder) throws IOException {
        Files.writeString(folder.resolve("squares.mtl"), "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        return Files.writeString(folder.resolve("squares.obj"), SQUARES);
    }

    /** Ten upright strands of three vertices, as green lines. */
    static Path strands(Path folder) throws IOException {
        Files.writeString(folder.resolve("strands.mtl"), "newmtl green\nKd 0 1 0\n");
        return Files.writeString(
                folder.resolve("strands.obj"),
                IntStream.range(0, 10)
                        .mapToObj(i -> "v X 1 0\nv X 2 0\nv X 3 1\nl -3 -2 -1\n".replace("X", "0." + i))
                        .collect(Collectors.joining("", "mtllib strands.mtl\nusemtl green\n", "")));
    }

    static Reference shape(Asset asset, String name) {
        return new Reference.ToShape(asset.instances().stream()
                .filter(instance -> instance.shape().name().equals(name))
                .findFirst()
                .orElseThrow()
                .path());
    }

    /** The colour of a drawing at a share of its width and height. */
    static int argbAt(String svg, double right, double down) {
        Picture picture = Picture.ofSvg(svg);
        return picture.pixels(1, 1, -right * picture.width(), -down * picture.height(), 1)[0];
    }
}
