package scenelens.check;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4dc;
import scenelens.format.Formats;
import scenelens.image.Images;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

/** Tiny assets for the tests of rules, fixes and the diff. In their text, a semicolon ends a line. */
public final class Cases {
    public static final String SQUARE = "v 0 0 0;v 1 0 0;v 1 1 0;v 0 1 0;";
    public static final String CUBE_POSITIONS = SQUARE + "v 0 0 1;v 1 0 1;v 1 1 1;v 0 1 1;";
    /** The last eight positions as a cube that faces outwards. */
    public static final String OUTWARD =
            "f -8 -5 -6 -7;f -4 -3 -2 -1;f -8 -7 -3 -4;f -7 -6 -2 -3;f -6 -5 -1 -2;f -5 -8 -4 -1;";

    public static final String INWARD =
            "f -7 -6 -5 -8;f -1 -2 -3 -4;f -4 -3 -7 -8;f -3 -2 -6 -7;f -2 -1 -5 -6;f -1 -4 -8 -5;";
    public static final String CUBE = CUBE_POSITIONS + OUTWARD;

    private Cases() {}

    /** The positions of a cube from {@code low} to {@code high} on every axis. */
    public static String box(double low, double high) {
        return CUBE_POSITIONS
                .replace("0", "L")
                .replace("1", "H")
                .replace("L", "" + low)
                .replace("H", "" + high);
    }

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace(';', '\n'));
    }

    public static Asset obj(Path folder, String text) throws IOException {
        return Formats.read(write(folder.resolve("case.obj"), text));
    }

    public static void png(Path file, int width, int height) throws IOException {
        Files.createDirectories(file.getParent());
        try (OutputStream out = Files.newOutputStream(file)) {
            Images.writePng(new TextureImage.Pixels("", width, height, new int[width * height]), out);
        }
    }

    /** An attribute without indices, as OpenSceneGraph and glTF have them. */
    public static Attribute values(Attribute.Semantic semantic, float... xyz) {
        return Attribute.perVertex(semantic, DataArray.of(semantic.name(), 3, xyz), null);
    }

    /** Two rows of four points, which a strip runs through in order. */
    public static Attribute ladder() {
        return values(
                Attribute.Semantic.POSITION, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 2, 1, 0, 2, 0, 0, 3, 1, 0, 3, 0, 0);
    }

    public static PrimitiveSet indexed(Mode mode, int... vertices) {
        return PrimitiveSet.Indexed.narrowest(mode, vertices);
    }

    public static Mesh mesh(PrimitiveSet set, Attribute... attributes) {
        return new Mesh("mesh", List.of(attributes), List.of(set));
    }

    public static Asset asset(Mesh mesh) {
        return asset(mesh, AssetNode.IDENTITY);
    }

    public static Asset asset(Mesh mesh, Matrix4dc transform) {
        return asset(AssetNode.builder("node", "Group")
                .transform(transform)
                .shapes(List.of(mesh))
                .build());
    }

    public static Asset asset(AssetNode root) {
        return Asset.of(Path.of("case.osgt"), "osgt", root, List.of(), Conventions.of(UpAxis.Z));
    }

    /** The sum of the counts of a rule's findings. */
    public static long count(Asset asset, Rule rule) {
        return Checker.check(asset, Progress.NONE).stream()
                .filter(finding -> finding.rule().equals(rule))
                .mapToLong(Finding::count)
                .sum();
    }
}
