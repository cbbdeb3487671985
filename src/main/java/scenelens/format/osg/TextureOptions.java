package scenelens.format.osg;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.AssetNode;
import scenelens.scene.Property;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/**
 * Says how a texture is read, in a map's options, and back. OpenSceneGraph takes the rows of a DDS file as they come,
 * top first, so there an image stands on its head; the options' scale and offset include that.
 */
final class TextureOptions {
    private TextureOptions() {}

    static List<Property> of(OsgObject texture, @Nullable OsgObject texMat, TextureImage image) {
        List<Property> options = new ArrayList<>();
        if (clamps(texture, "WRAP_S") && clamps(texture, "WRAP_T")) {
            options.add(new Property("-clamp", "on"));
        }
        Matrix4d matrix =
                texMat != null && scalesAndMoves(texMat) ? Nodes.matrix(texMat.get("Matrix")) : new Matrix4d();
        turnIfDds(matrix, image);
        if (!matrix.equals(AssetNode.IDENTITY, 0)) {
            options.add(new Property("-s", Words.exact(matrix.m00()) + " " + Words.exact(matrix.m11()) + " 1"));
            options.add(new Property("-o", Words.exact(matrix.m30()) + " " + Words.exact(matrix.m31()) + " 0"));
        }
        options.addAll(Listed.properties(texture));
        return options;
    }

    /** The TexMat that has OpenSceneGraph read a map as its options say. */
    static Matrix4d matrix(TextureMap map) {
        double[] uv = map.uvTransform();
        Matrix4d matrix = new Matrix4d().translation(uv[2], uv[3], 0).scale(uv[0], uv[1], 1);
        turnIfDds(matrix, map.image());
        return matrix;
    }

    /** Whether a TexMat does nothing to u and v but scale and move them. */
    static boolean scalesAndMoves(OsgObject texMat) {
        Matrix4d matrix = Nodes.matrix(texMat.get("Matrix"));
        return matrix.isFinite() && matrix.isAffine() && matrix.m01() == 0 && matrix.m10() == 0;
    }

    private static void turnIfDds(Matrix4d matrix, TextureImage image) {
        if (!(image instanceof TextureImage.Pixels)
                && image.name().toLowerCase(Locale.ROOT).endsWith(".dds")) {
            matrix.m11(-matrix.m11()).m31(1 - matrix.m31());
        }
    }

    private static boolean clamps(OsgObject texture, String field) {
        return !texture.has(field) || texture.get(field).text().startsWith("CLAMP");
    }
}
