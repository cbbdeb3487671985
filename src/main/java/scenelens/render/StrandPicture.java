package scenelens.render;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import scenelens.geometry.hair.HairLook;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.Hashing;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * The still picture of hair: round strands at their true radii, hidden by meshes. A strand thinner than a pixel is drawn
 * n times as wide in one pass out of n, which covers the same share and leaves no dots.
 */
public final class StrandPicture implements StillPicture {
    private static final int STRANDS_PER_TASK = 256;
    private static final int PIXELS_PER_TASK = 1 << 16;
    private static final double THINNEST_RADIUS_PX = 0.4;
    private static final double MOST_WIDENING = 6;

    /** The brightness at the side of a strand that is wide enough to look round. */
    private static final double RIM = 0.55;

    private static final double ROUND_FROM_PX = 1.5;

    private final List<Groom> grooms;
    private final StillScene meshes;
    private final StillView view;
    private final Film film;
    private final DepthBuffer solid;
    private final DepthBuffer strands;
    private int passes;

    /**
     * Hair, as polylines, and where it stands.
     *
     * @param radii for a row of its points, in the hair's own space
     * @param colors for each row, as {@code 0xRRGGBB} in sRGB
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Groom(Hair hair, Matrix4dc world, IntToDoubleFunction radii, int[] colors) {
        /** With the file's radii, or else the one that an export gives it. */
        public static Groom of(Hair hair, Matrix4dc world, int[] colors) {
            DataArray radii = hair.radii();
            if (radii != null && HairLook.hasUsableRadii(hair)) {
                return new Groom(hair, world, row -> radii.get(row, 0), colors);
            }
            double radius = HairLook.suitableRadius(hair);
            return new Groom(hair, world, row -> radius, colors);
        }
    }

    /** The {@code meshes}, which need their opacity only, hide hair and are not drawn. */
    public StrandPicture(List<Groom> grooms, StillScene meshes, StillView view) {
        this.grooms = grooms;
        this.meshes = meshes;
        this.view = view;
        film = new Film(view.width(), view.height(), ColorSpace.LINEAR);
        solid = new DepthBuffer(view.width() * view.height());
        strands = new DepthBuffer(solid.keys.length);
    }

    @Override
    public void addPass(Progress progress) {
        new Rasteriser(meshes, view, new ChannelShader(ChannelShader.Shown.BASE_COLOR), passes, 1)
                .drawSolid(solid, progress);
        strands.copy(solid);
        for (Groom groom : grooms) {
            Parallel.ranges(groom.hair.strandCount(), STRANDS_PER_TASK, progress, (from, to) -> {
                Pen pen = new Pen(groom);
                for (int strand = from; strand < to; strand++) {
                    progress.checkCancelled();
                    pen.draw(strand);
                }
            });
        }
        Parallel.ranges(solid.keys.length, PIXELS_PER_TASK, progress, (from, to) -> {
            for (int pixel = from; pixel < to; pixel++) {
                if (strands.keys[pixel] != solid.keys[pixel]) {
                    LinearRgb color = LinearRgb.of(DepthBuffer.payload(strands.keys[pixel]));
                    film.add(pixel, color.red(), color.green(), color.blue(), 1);
                }
            }
        });
        passes++;
    }

    @Override
    public TextureImage.Pixels develop(Progress progress) {
        return film.develop(passes, progress);
    }

    /** One end of a segment. */
    private static final class End {
        /** As {@link StillView#toScreen} gives it. */
        final Vector4d place = new Vector4d();

        double radius;
        double height;
        int color;

        void mix(End from, End to, double share) {
            from.place.lerp(to.place, share, place);
            radius = from.radius + share * (to.radius - from.radius);
            height = from.height + share * (to.height - from.height);
            color = from.color;
        }
    }

    /** Draws one groom's strands in this pass, on one thread. */
    private final class Pen {
        private final Groom groom;
        private final Hair hair;
        private final Matrix4dc toScreen;
        private final Vector4dc clip;
        private final double radiusScale;
        private final double pixelsPerUnit = view.scale();
        private final double nearest = view.nearestDepth();
        private final Vector3d point = new Vector3d();
        private final End[] ends = {new End(), new End()};
        private final End cut = new End();

        Pen(Groom groom) {
            this.groom = groom;
            hair = groom.hair;
            toScreen = view.toScreen(passes).mul(groom.world);
            clip = view.clipIn(groom.world);
            radiusScale = HairLook.scale(groom.world);
        }

        void draw(int strand) {
            int first = hair.starts()[strand];
            int end = hair.starts()[strand + 1];
            End middle = read((first + end - 1) / 2, 1, cut);
            double wanted = THINNEST_RADIUS_PX * middle.place.w / (middle.radius * pixelsPerUnit);
            double widening = wanted > 1 ? Math.min(MOST_WIDENING, wanted) : 1;
            // From 0 to 1: each strand starts at random, and the golden ratio spreads its passes evenly.
            double turn = ((Hashing.mix(strand + 1L) >>> 11) * 0x1p-53 + passes * 0.618034) % 1;
            if (turn * widening >= 1) {
                return;
            }
            read(first, widening, ends[first & 1]);
            for (int row = first + 1; row < end; row++) {
                End from = ends[(row - 1) & 1];
                End to = read(row, widening, ends[row & 1]);
                boolean fromShown = from.place.z > nearest;
                boolean toShown = to.place.z > nearest;
                if (fromShown != toShown) {
                    cut.mix(from, to, (nearest - from.place.z) / (to.place.z - from.place.z));
                }
                if (fromShown || toShown) {
                    segment(fromShown ? from : cut, toShown ? to : cut);
                }
            }
        }

        private End read(int row, double widening, End into) {
            into.height = clip.dot(into.place.set(hair.points().get(row, point), 1));
            toScreen.transform(into.place);
            into.radius = groom.radii.applyAsDouble(row) * radiusScale * widening;
            into.color = groom.colors[row];
            return into;
        }

        private void segment(End from, End to) {
            double x0 = from.place.x / from.place.w;
            double y0 = from.place.y / from.place.w;
            double dx = to.place.x / to.place.w - x0;
            double dy = to.place.y / to.place.w - y0;
            double r0 = from.radius * pixelsPerUnit / from.place.w;
            double r1 = to.radius * pixelsPerUnit / to.place.w;
            double reach = Math.max(r0, r1);
            double perSquare = 1 / (dx * dx + dy * dy + 1e-30);
            if (!Double.isFinite(dx + dy + reach)) {
                return;
            }
            int bottom = (int) Math.min(view.height() - 1, Math.floor(y0 + Math.max(0, dy) + reach));
            for (int y = (int) Math.max(0, Math.ceil(y0 + Math.min(0, dy) - reach)); y <= bottom; y++) {
                // Only the stretch of the segment that comes within reach of this row matters.
                double a = x0 + dx * (dy == 0 ? 0 : Shares.clamped((y - reach - y0) / dy));
                double b = x0 + dx * (dy == 0 ? 1 : Shares.clamped((y + reach - y0) / dy));
                int right = (int) Math.min(view.width() - 1, Math.floor(Math.max(a, b) + reach));
                for (int x = (int) Math.max(0, Math.ceil(Math.min(a, b) - reach)); x <= right; x++) {
                    double along = Shares.clamped(((x - x0) * dx + (y - y0) * dy) * perSquare);
                    double radius = r0 + along * (r1 - r0);
                    double inside =
                            1 - Vector2d.lengthSquared(x - x0 - along * dx, y - y0 - along * dy) / (radius * radius);
                    if (inside > 0) {
                        plot(y * view.width() + x, from, to, along, radius < ROUND_FROM_PX ? 1 : Math.sqrt(inside));
                    }
                }
            }
        }

        /** {@code facing} is 1 on the strand's axis and 0 at its side. */
        private void plot(int pixel, End from, End to, double alongScreen, double facing) {
            double along = alongScreen * from.place.w / (alongScreen * from.place.w + (1 - alongScreen) * to.place.w);
            double depth = from.place.z + along * (to.place.z - from.place.z) - facing * from.radius;
            if (from.height + along * (to.height - from.height) > 0
                    || DepthBuffer.key(depth, -1) > strands.keys[pixel]) {
                return;
            }
            int rgb = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                double level = (1 - along) * (from.color >> shift & 255) + along * (to.color >> shift & 255);
                rgb |= (int) (level * (RIM + (1 - RIM) * facing) + 0.5) << shift;
            }
            strands.offer(pixel, DepthBuffer.key(depth, rgb));
        }
    }
}
