package scenelens.render;

import org.joml.Matrix3d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.normals.CornerNormals;
import scenelens.geometry.normals.CornerTangents;
import scenelens.geometry.topology.Triangles;
import scenelens.image.NormalMaps;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Channel;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;

/** The point of a triangle that a pixel shows, and what its surface is like there. For one thread. */
final class SurfacePoint {
    private static final int MOST_LOOKUPS = Channel.values().length;

    final ScreenTriangle screen;

    /** The square of the share of a pixel that one sample stands for. */
    private final double footprint;

    private final double[] shares = new double[3];
    private final float[] texels = new float[4 * MOST_LOOKUPS];
    private final double[] uvs = new double[6];
    private final double[] colors = new double[12];
    private final Vector3d[] normals = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d[] tangents = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector2d place = new Vector2d();
    private final Vector3d tangent = new Vector3d();
    private final Vector3d bitangent = new Vector3d();
    private final Vector3d tilt = new Vector3d();
    private final Matrix3d turn = new Matrix3d();
    private final Vector3dc forward;
    private final Vector3dc perColumn;
    private final Vector3dc perRow;

    private int id = -1;
    private int x;
    private int y;
    private double perSum;

    private @Nullable PlacedMesh turned;
    private @Nullable CornerNormals meshNormals;
    private @Nullable Attribute meshColors;
    private @Nullable CornerTangents meshTangents;
    private int tangentSet;
    private boolean tangentsStated;

    /** What has been read of the triangle so far. */
    private int uvSet;

    private boolean hasUvs;
    private boolean normalsRead;
    private boolean tangentsRead;
    private boolean colorsRead;
    private boolean hasColors;
    private double handedness;

    /** A bit for each lookup that has been tried at this point, and for each that gave something. */
    private int tried;

    private int found;

    SurfacePoint(ScreenTriangle screen, double sampleWidth) {
        this.screen = screen;
        footprint = sampleWidth * sampleWidth;
        Camera camera = screen.view.camera();
        double step = camera.isOrthographic() ? 0 : 1 / screen.view.scale();
        forward = camera.forward();
        perColumn = camera.right().mul(step);
        perRow = camera.upward().mul(-step);
    }

    /** Turns to a triangle that covers the pixel. */
    void moveTo(int triangleId, int column, int row) {
        if (triangleId != id) {
            screen.select(triangleId);
            screen.project();
        }
        moveWithin(triangleId, column, row);
    }

    /** The same for the triangle that {@link #screen} has projected. */
    void moveWithin(int triangleId, int column, int row) {
        if (triangleId != id) {
            id = triangleId;
            uvSet = Integer.MIN_VALUE;
            normalsRead = false;
            tangentsRead = false;
            colorsRead = false;
            if (turned != screen.placed) {
                turnTo(screen.placed);
            }
        }
        x = column;
        y = row;
        tried = 0;
        found = 0;
        for (int k = 0; k < 3; k++) {
            shares[k] = screen.a[k] * x + (screen.b[k] * y + screen.c[k]);
        }
        perSum = 1 / (shares[0] + shares[1] + shares[2]);
        for (int k = 0; k < 3; k++) {
            shares[k] *= perSum;
        }
    }

    SurfaceMaps maps() {
        return screen.maps;
    }

    /** The unit direction to the camera. */
    Vector3d toEye(Vector3d into) {
        return into.set(forward)
                .fma(x - screen.view.width() / 2.0, perColumn)
                .fma(y - screen.view.height() / 2.0, perRow)
                .normalize(-1);
    }

    /** Fills in the mesh's texture coordinates of a set; false if it has none here. */
    boolean uv(int set, Vector2d into) {
        if (set != uvSet) {
            uvSet = set;
            Attribute own = screen.placed.mesh.attribute(Attribute.Semantic.TEXCOORD, set);
            hasUvs = own != null && readCorners(own, uvs);
        }
        into.set(
                shares[0] * uvs[0] + shares[1] * uvs[2] + shares[2] * uvs[4],
                shares[0] * uvs[1] + shares[1] * uvs[3] + shares[2] * uvs[5]);
        return hasUvs;
    }

    /** A channel of one number: its factor times its texture. */
    double value(Channel channel) {
        return maps().factor(channel) * texture(channel);
    }

    /** The share of the surrounding light that arrives. */
    double occlusion() {
        return 1 + maps().factor(Channel.OCCLUSION) * (texture(Channel.OCCLUSION) - 1);
    }

    /** A colour channel in linear light, without vertex colours. */
    Vector3d color(Channel channel, Vector3d into) {
        LinearRgb factor = maps().factors[channel.ordinal()];
        return timesTexture(channel, into.set(factor.red(), factor.green(), factor.blue()));
    }

    Vector3d baseColor(Vector3d into) {
        VertexColors use = maps().surface.vertexColors();
        if (use == VertexColors.IGNORE || !vertexColor(into)) {
            return color(Channel.BASE_COLOR, into);
        }
        if (use == VertexColors.MULTIPLY) {
            LinearRgb factor = maps().factors[Channel.BASE_COLOR.ordinal()];
            into.mul(factor.red(), factor.green(), factor.blue());
        }
        return timesTexture(Channel.BASE_COLOR, into);
    }

    /** Before {@link Alpha#coverage}. */
    double alpha() {
        VertexColors use = maps().surface.vertexColors();
        Attribute own = meshColors;
        if (use == VertexColors.IGNORE || own == null || own.array().components() < 4 || !readColors()) {
            return value(Channel.OPACITY);
        }
        return mixedColor(3) * (use == VertexColors.REPLACE ? texture(Channel.OPACITY) : value(Channel.OPACITY));
    }

    /** Fills in the mesh's own colour, in linear light; false if it has none. */
    boolean vertexColor(Vector3d into) {
        Attribute own = meshColors;
        if (own == null || !readColors()) {
            return false;
        }
        into.set(mixedColor(0), mixedColor(1), mixedColor(2));
        if (own.array().colorSpace() == ColorSpace.SRGB) {
            Srgb.toLinear(into);
        }
        return true;
    }

    /** The unit normal of the front, in the world and without any map. */
    Vector3d normal(Vector3d into) {
        if (!normalsRead) {
            readNormals();
        }
        return mixed(normals, into).normalize();
    }

    /** Fills in what the normal map holds, from -1 to 1 and scaled by its factor; false where there is none. */
    boolean mapNormal(Vector3d into) {
        int at = read(Channel.NORMAL);
        if (at >= 0) {
            NormalMaps.decode(texels[at], texels[at + 1], texels[at + 2], maps().factor(Channel.NORMAL), into);
        }
        return at >= 0;
    }

    /** The unit normal of the front, in the world and tilted by the map. */
    Vector3d mappedNormal(Vector3d into) {
        normal(into);
        SurfaceMaps.Lookup map = maps().lookup(Channel.NORMAL);
        if (map == null || !mapNormal(tilt)) {
            return into;
        }
        if (!tangentsRead) {
            readTangents(map.use().uvSet());
        }
        mixed(tangents, tangent);
        if (tangent.fma(-tangent.dot(into), into).lengthSquared() < 1e-12) {
            return into;
        }
        into.cross(tangent.normalize(), bitangent).mul(handedness);
        double alongU = tilt.x;
        double alongV = tilt.y;
        if (!tangentsStated) {
            // The tangents follow the mesh's UVs, on which the image may lie turned or mirrored.
            Matrix3x2dc m = map.use().transform();
            alongU = (m.m00() * tilt.x + m.m01() * tilt.y) / Math.sqrt(m.m00() * m.m00() + m.m01() * m.m01() + 1e-30);
            alongV = (m.m10() * tilt.x + m.m11() * tilt.y) / Math.sqrt(m.m10() * m.m10() + m.m11() * m.m11() + 1e-30);
        }
        return into.mul(tilt.z).fma(alongU, tangent).fma(alongV, bitangent).normalize();
    }

    private void turnTo(PlacedMesh placed) {
        turned = placed;
        placed.instance.world().normal(turn);
        meshNormals = null;
        meshTangents = null;
        Attribute own = placed.mesh.attribute(Attribute.Semantic.COLOR, 0);
        meshColors = own == null || own.array().components() < 3 ? null : own;
    }

    private Vector3d mixed(Vector3d[] corners, Vector3d into) {
        return corners[0].mul(shares[0], into).fma(shares[1], corners[1]).fma(shares[2], corners[2]);
    }

    private double mixedColor(int component) {
        return shares[0] * colors[component] + shares[1] * colors[4 + component] + shares[2] * colors[8 + component];
    }

    private Vector3d timesTexture(Channel channel, Vector3d color) {
        int at = read(channel);
        return at < 0 ? color : color.mul(texels[at], texels[at + 1], texels[at + 2]);
    }

    /** 1 where there is none. */
    private double texture(Channel channel) {
        int at = read(channel);
        if (at < 0) {
            return 1;
        }
        return switch (maps().reads[channel.ordinal()]) {
            case RED -> texels[at];
            case GREEN -> texels[at + 1];
            case BLUE -> texels[at + 2];
            case ALPHA -> texels[at + 3];
            case ONE_MINUS_ALPHA -> 1 - texels[at + 3];
            case RGB, GREY, ALPHA_OR_GREY -> brightness(at);
            case ONE_MINUS_GREY -> 1 - brightness(at);
        };
    }

    private double brightness(int at) {
        return (texels[at] + 2 * texels[at + 1] + texels[at + 2]) / 4;
    }

    /** Where in {@link #texels} the channel's texture is, or -1. */
    private int read(Channel channel) {
        int slot = maps().slots[channel.ordinal()];
        if (slot < 0) {
            return -1;
        }
        if ((tried & 1 << slot) == 0) {
            tried |= 1 << slot;
            found |= look(maps().lookups[slot], 4 * slot) ? 1 << slot : 0;
        }
        return (found & 1 << slot) == 0 ? -1 : 4 * slot;
    }

    private boolean look(SurfaceMaps.Lookup lookup, int at) {
        TextureUse use = lookup.use();
        if (!uv(use.uvSet(), place)) {
            return false;
        }
        double u = place.x;
        double v = place.y;
        double across = texelsSquared(lookup, screen.a, u, v);
        double down = texelsSquared(lookup, screen.b, u, v);
        // Seen at a slant, the passes spread their samples along the longer way.
        double size = footprint * (across > down ? Math.max(down, across / 9) : Math.max(across, down / 9));
        Matrix3x2dc m = use.transform();
        lookup.image()
                .read(
                        m.m00() * u + m.m10() * v + m.m20(),
                        m.m01() * u + m.m11() * v + m.m21(),
                        Math.max(0, (Math.getExponent(size) + 1) >> 1),
                        use.sampler(),
                        texels,
                        at);
        return true;
    }

    /** The square of how far one pixel's step moves in an image, given the edges' slopes in that direction. */
    private double texelsSquared(SurfaceMaps.Lookup lookup, double[] slopes, double u, double v) {
        double du = perSum * (slopes[0] * (uvs[0] - u) + slopes[1] * (uvs[2] - u) + slopes[2] * (uvs[4] - u));
        double dv = perSum * (slopes[0] * (uvs[1] - v) + slopes[1] * (uvs[3] - v) + slopes[2] * (uvs[5] - v));
        Matrix3x2dc m = lookup.use().transform();
        double columns = (m.m00() * du + m.m10() * dv) * lookup.image().finest().width();
        double rows = (m.m01() * du + m.m11() * dv) * lookup.image().finest().height();
        return columns * columns + rows * rows;
    }

    private boolean readColors() {
        if (!colorsRead) {
            colorsRead = true;
            hasColors = meshColors != null && readCorners(meshColors, colors);
        }
        return hasColors;
    }

    /** Fills in an equal share of {@code into} for each corner; false unless all have finite values. */
    private boolean readCorners(Attribute attribute, double[] into) {
        Triangles triangles = screen.placed.triangles;
        Elements faces = screen.placed.mesh.faces();
        int face = triangles.face(screen.triangle);
        int size = into.length / 3;
        double sum = 0;
        for (int k = 0; k < 3; k++) {
            int row = attribute.row(faces, face, triangles.vertex(screen.triangle, k));
            if (row < 0) {
                return false;
            }
            for (int c = 0; c < size; c++) {
                into[size * k + c] =
                        c < attribute.array().components() ? attribute.array().get(row, c) : 0;
                sum += into[size * k + c];
            }
        }
        return Double.isFinite(sum);
    }

    private void readNormals() {
        normalsRead = true;
        if (meshNormals == null && screen.placed.mesh.isFlat()) {
            double[] at = screen.corners;
            normals[0]
                    .set(at[3] - at[0], at[4] - at[1], at[5] - at[2])
                    .cross(at[6] - at[0], at[7] - at[1], at[8] - at[2]);
            normals[1].set(turn.transform(normals[0]).normalize());
            normals[2].set(normals[0]);
            return;
        }
        CornerNormals all = meshNormals == null ? CornerNormals.shown(screen.placed.mesh) : meshNormals;
        meshNormals = all;
        for (int k = 0; k < 3; k++) {
            turn.transform(all.get(screen.placed.triangles.corner(screen.triangle, k), normals[k]))
                    .normalize();
        }
    }

    private void readTangents(int set) {
        tangentsRead = true;
        PlacedMesh placed = screen.placed;
        CornerTangents all = meshTangents;
        if (all == null || tangentSet != set) {
            all = CornerTangents.of(placed.mesh, set);
            meshTangents = all;
            tangentSet = set;
            tangentsStated = all.stated();
        }
        double sum = 0;
        for (int k = 0; k < 3; k++) {
            sum += all.get(placed.triangles.corner(screen.triangle, k), tangents[k]);
            placed.instance.world().transformDirection(tangents[k]);
            tangents[k].div(tangents[k].length() + Double.MIN_NORMAL);
        }
        handedness = (sum < 0) == placed.instance.mirrored() ? 1 : -1;
    }
}
