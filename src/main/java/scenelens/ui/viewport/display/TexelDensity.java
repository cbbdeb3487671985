package scenelens.ui.viewport.display;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import scenelens.geometry.topology.Triangles;
import scenelens.image.Images;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Elements;
import scenelens.util.Words;

/** Colours faces by their texels per unit of length, against the scene's median. */
final class TexelDensity {
    /** From a quarter of the median to four times it; lighter is denser. */
    private static final int[] RAMP = {0xFF3B3F9E, 0xFF2F86C9, 0xFF4FBF8B, 0xFFD9D548, 0xFFFFF3D6};

    private static final int SAMPLES = 10_000;
    private static final double SIDE_WITHOUT_TEXTURE = 1024;

    private final Map<TextureImage, Double> sides = new HashMap<>();
    private final Legend legend;
    private final double median;

    TexelDensity(ShownScene scene, Legend legend) {
        this.legend = legend;
        median = median(scene);
        for (int i = 0; i < RAMP.length && median > 0; i++) {
            BigDecimal texels = new BigDecimal(median * Math.pow(2, i - 2)).round(new MathContext(3));
            String text = Words.number(texels.doubleValue()) + " px per unit" + (i == 2 ? " (median)" : "");
            legend.list(-i, RAMP[i], () -> text);
        }
    }

    Painter painter(Placed placed) {
        Meter meter = new Meter(placed);
        return (triangle, corners) -> {
            double density = meter.at(triangle);
            return Painters.fill(
                    corners,
                    density > 0
                            ? Argb.along(RAMP, 0.5 + Math.log(density / median) / Math.log(16))
                            : legend.list(1, Painters.UNSET, () -> "No UV area"));
        };
    }

    private double median(ShownScene scene) {
        long step = 1 + scene.count(Elements.Kind.FACE) / SAMPLES;
        DoubleStream.Builder samples = DoubleStream.builder();
        long next = 0;
        for (Placed placed : scene.meshes()) {
            Meter meter = new Meter(placed);
            for (; next < meter.triangles.count(); next += step) {
                samples.add(meter.at((int) next));
            }
            next -= meter.triangles.count();
        }
        double[] sorted =
                samples.build().filter(density -> density > 0).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }

    private static double side(TextureImage image) {
        try {
            Images.Size size = Images.size(image);
            return Math.sqrt((double) size.width() * size.height());
        } catch (IOException e) {
            return SIDE_WITHOUT_TEXTURE;
        }
    }

    /** Measures the triangles of one placed mesh. */
    private final class Meter {
        private final Placed placed;
        private final Triangles triangles;
        private final Corner[] corners = Corner.three();
        private final Map<Integer, Mapping> mappings = new HashMap<>();

        private record Mapping(UvReader uvs, double side) {}

        Meter(Placed placed) {
            this.placed = placed;
            triangles = Triangles.of(placed.mesh());
        }

        /** 0 where the triangle has no area in space or in the image. */
        double at(int triangle) {
            Mapping mapping =
                    mappings.computeIfAbsent(placed.mesh().faceMaterial(triangles.face(triangle)), this::mapping);
            if (!mapping.uvs.read(triangle, corners)) {
                return 0;
            }
            for (int k = 0; k < 3; k++) {
                placed.position(triangles.vertex(triangle, k), corners[k].position);
            }
            Corner a = corners[0];
            Corner b = corners[1];
            Corner c = corners[2];
            double area =
                    b.position.sub(a.position).cross(c.position.sub(a.position)).length();
            double uvArea = Math.abs((b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u));
            return area > 0 ? mapping.side * Math.sqrt(uvArea / area) : 0;
        }

        private Mapping mapping(int material) {
            TextureUse map = Materials.colorTexture(placed.instance().material(material), placed.uvSet());
            return new Mapping(
                    new UvReader(placed, map, 0),
                    map == null ? SIDE_WITHOUT_TEXTURE : sides.computeIfAbsent(map.image(), TexelDensity::side));
        }
    }
}
