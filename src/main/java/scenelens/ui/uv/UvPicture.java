package scenelens.ui.uv;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Elements;
import scenelens.work.Progress;

/** A layout drawn over its texture, as opaque {@code 0xAARRGGBB} pixels with the top row first. */
record UvPicture(UvWindow window, int[] argb) {
    /** The theme's colours. The texture fades towards {@code ground}, so that the edges stand out on any image. */
    record Inks(int ground, int edge, int selected) {}

    static UvPicture draw(UvContent content, UvWindow window, Inks inks, Progress progress) {
        Coverage edges = new Coverage(window.width(), window.height());
        Coverage selected = new Coverage(window.width(), window.height());
        for (int i = 0; i < content.marks().size(); i++) {
            UvFaces part = content.sheet().parts().get(i);
            drawEdges(part, window, edges, progress);
            drawMarks(part, content.marks().get(i), window, selected, progress);
        }
        int[] argb = new int[window.width() * window.height()];
        for (int y = 0; y < window.height(); y++) {
            progress.checkCancelled();
            for (int x = 0; x < window.width(); x++) {
                int pixel = y * window.width() + x;
                int under = ground(content.backdrop(), window.u(x + 0.5), window.v(y + 0.5), inks);
                argb[pixel] = mix(mix(under, inks.edge(), 0.75 * edges.at(pixel)), inks.selected(), selected.at(pixel));
            }
        }
        return new UvPicture(window, argb);
    }

    private static void drawEdges(UvFaces part, UvWindow window, Coverage edges, Progress progress) {
        Elements all = part.mesh().faces();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        part.faces().stream().forEach(face -> {
            progress.checkCancelled();
            part.uv(face, all.start(face + 1) - 1, a);
            for (int corner = all.start(face); corner < all.start(face + 1); corner++, a.set(b)) {
                part.uv(face, corner, b);
                edges.line(window.x(a.x), window.y(a.y), window.x(b.x), window.y(b.y));
            }
        });
    }

    private static void drawMarks(UvFaces part, UvMarks marks, UvWindow window, Coverage selected, Progress progress) {
        Elements all = part.mesh().faces();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        drawEdges(new UvFaces(part.placed(), part.uvs(), marks.faces), window, selected, progress);
        marks.faces.stream().forEach(face -> {
            progress.checkCancelled();
            double[] xs = new double[all.size(face)];
            double[] ys = new double[xs.length];
            for (int k = 0; k < xs.length; k++) {
                xs[k] = window.x(part.uv(face, all.start(face) + k, a).x);
                ys[k] = window.y(a.y);
            }
            selected.polygon(xs, ys, 0.55f);
            // A face without area, or smaller than a pixel, must still be seen.
            selected.dot(xs[0], ys[0], 1);
        });
        marks.edges.stream().forEach(corner -> {
            int face = all.elementAt(corner);
            part.uv(face, corner, a);
            part.uv(face, corner + 1 < all.start(face + 1) ? corner + 1 : all.start(face), b);
            selected.line(window.x(a.x), window.y(a.y), window.x(b.x), window.y(b.y));
            selected.dot(window.x(a.x), window.y(a.y), 1);
            selected.dot(window.x(b.x), window.y(b.y), 1);
        });
        marks.vertices.stream()
                .forEach(corner ->
                        selected.dot(window.x(part.uv(all.elementAt(corner), corner, a).x), window.y(a.y), 3));
    }

    /** The texture as the material samples it, faint outside the unit square. */
    private static int ground(UvContent.@Nullable Backdrop backdrop, double u, double v, Inks inks) {
        boolean inside = u >= 0 && u < 1 && v >= 0 && v < 1;
        if (backdrop == null) {
            return inside
                    ? mix(inks.ground(), inks.edge(), ((int) (8 * u) + (int) (8 * v)) % 2 == 0 ? 0.08 : 0.13)
                    : inks.ground();
        }
        int texel = backdrop.at(u, v);
        return mix(inks.ground(), texel, (inside ? 0.6 : 0.1) * (texel >>> 24) / 255);
    }

    private static int mix(int under, int over, double share) {
        int result = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (under >> shift) & 0xFF;
            result |= (int) (from + (((over >> shift) & 0xFF) - from) * share + 0.5) << shift;
        }
        return result;
    }
}
