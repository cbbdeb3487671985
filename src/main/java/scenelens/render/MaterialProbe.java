package scenelens.render;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.spatial.Ray;
import scenelens.image.Images;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.work.Progress;

/**
 * What a surface is like at one point: the texels that it reads there, and the values that these come to.
 *
 * @param readings in the order of {@link #CHANNELS}, without those that the material does not have
 */
public record MaterialProbe(Instance instance, Material material, List<Reading> readings) {
    public static final List<Channel> CHANNELS = List.of(
            Channel.BASE_COLOR,
            Channel.OPACITY,
            Channel.METALLIC,
            Channel.ROUGHNESS,
            Channel.NORMAL,
            Channel.OCCLUSION,
            Channel.EMISSION);

    /** So narrow that images are read at their finest. */
    private static final double FOV_DEGREES = 1e-4;

    /**
     * One channel.
     *
     * @param value after factors and vertex colours: a linear colour, a tangent-space normal, or one number thrice
     */
    public record Reading(
            Channel channel, Vector3dc value, @Nullable Texel texel) {}

    /** A stored pixel, by its column and its row from the top. */
    public record Texel(TextureUse use, int column, int row, int argb) {}

    /**
     * The first surface that a shader draws along a ray from the view's camera, or null.
     *
     * @param scene with the textures of {@link #CHANNELS}
     */
    public static @Nullable MaterialProbe along(
            Ray ray, StillScene scene, StillView view, Shader shader, Progress progress) throws IOException {
        if (scene.triangleCount() == 0) {
            return null;
        }
        double distance = view.camera().distance() * (view.camera().isOrthographic() ? 1e-3 : 1);
        Camera narrow = new Camera(ray.origin(), ray.at(distance), view.camera().upward(), FOV_DEGREES, 0);
        Rasteriser rasteriser =
                new Rasteriser(scene, new StillView(narrow, 1, 1, view.clip(), view.backFaces()), shader, 0, 1);
        DepthBuffer solid = new DepthBuffer(1);
        DepthBuffer nearest = new DepthBuffer(1);
        rasteriser.drawSolid(solid, progress);
        rasteriser.drawLayer(nearest, new long[] {Long.MIN_VALUE}, solid, progress);
        if (nearest.keys[0] == DepthBuffer.EMPTY) {
            return null;
        }
        SurfacePoint point = rasteriser.newPoint();
        point.moveTo(DepthBuffer.payload(nearest.keys[0]), 0, 0);
        List<Reading> readings = new ArrayList<>();
        for (Channel channel : CHANNELS) {
            Texel texel = texel(point, channel);
            if (texel != null || matters(point, channel)) {
                readings.add(new Reading(channel, value(point, channel), texel));
            }
        }
        PlacedMesh placed = point.screen.placed;
        Material material =
                placed.instance.material(placed.mesh.faceMaterial(placed.triangles.face(point.screen.triangle)));
        return new MaterialProbe(placed.instance, material, readings);
    }

    private static boolean matters(SurfacePoint point, Channel channel) {
        Surface surface = point.maps().surface;
        return switch (channel) {
            case BASE_COLOR -> true;
            case OPACITY -> point.screen.placed.fades(point.maps());
            case ROUGHNESS -> surface.states(channel) || surface.states(Channel.SHININESS);
            case EMISSION -> surface.color(channel).max() > 0;
            case METALLIC -> surface.states(channel);
            default -> false;
        };
    }

    private static Vector3d value(SurfacePoint point, Channel channel) {
        Vector3d value = new Vector3d();
        return switch (channel) {
            case BASE_COLOR -> point.baseColor(value);
            case EMISSION -> point.color(channel, value);
            case NORMAL -> point.mapNormal(value) ? value : value.set(0, 0, 1);
            case OPACITY -> value.set(point.alpha());
            case OCCLUSION -> value.set(point.occlusion());
            default -> value.set(point.value(channel));
        };
    }

    private static @Nullable Texel texel(SurfacePoint point, Channel channel) throws IOException {
        SurfaceMaps.Lookup lookup = point.maps().lookup(channel);
        Vector2d uv = new Vector2d();
        if (lookup == null
                || !point.uv(lookup.use().uvSet(), uv)
                || (channel == Channel.OPACITY && !matters(point, channel))) {
            return null;
        }
        TextureUse use = lookup.use()
                .reading(point.maps().reads[channel.ordinal()], lookup.use().space());
        TextureImage.Pixels image =
                Images.size(use.image()).width() == lookup.image().finest().width()
                        ? lookup.image().finest()
                        : Images.read(use.image(), Integer.MAX_VALUE, use.space());
        use.transform().transformPosition(uv);
        int column = use.sampler().wrapU().pixel((long) Math.floor(uv.x * image.width()), image.width());
        int row = use.sampler().wrapV().pixel((long) Math.floor((1 - uv.y) * image.height()), image.height());
        return new Texel(use, column, row, image.argb()[row * image.width() + column]);
    }
}
