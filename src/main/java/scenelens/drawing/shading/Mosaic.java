package scenelens.drawing.shading;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.shading.Patterns.Spot;
import scenelens.drawing.visibility.DepthCover;
import scenelens.drawing.visibility.Tracer;
import scenelens.work.Progress;

/**
 * One triangle's pattern as polygons. The triangle is halved along its longest edge until the pieces are a few pixels
 * long, and each piece is cut straight between the points on its edges where the palette's colour changes. An edge is
 * halved or not by its own length alone, so neighbouring pieces and triangles meet point for point.
 */
final class Mosaic {
    private static final int DEEPEST = 64;
    private static final int REFINEMENTS = 5;

    private final Patterns patterns;
    private final PageProjection projection;
    private final double detail;
    private final int triangle;

    /** A spot with what is known of it: its place on the page, and its label. */
    private final class Sample {
        private static final int UNKNOWN = Integer.MIN_VALUE;

        final Spot spot;
        final double pageX;
        final double pageY;
        final int outcode;
        private int label = UNKNOWN;

        Sample(Spot spot) {
            this.spot = spot;
            pageX = projection.pageX(spot.x(), spot.z());
            pageY = projection.pageY(spot.y(), spot.z());
            outcode = projection.outcode(spot.x(), spot.y(), spot.z());
        }

        /** Looked up when it is first needed, which for covered pieces is never. */
        int label() {
            label = label == UNKNOWN ? patterns.label(triangle, spot) : label;
            return label;
        }
    }

    /** A piece whose longest edge runs from {@code a} to {@code b}; that edge's place among the corners as given. */
    private record Piece(Sample a, Sample b, Sample c, int turn, boolean whole) {}

    Mosaic(Patterns patterns, PageProjection projection, double detail, int triangle) {
        this.patterns = patterns;
        this.projection = projection;
        this.detail = detail;
        this.triangle = triangle;
    }

    /** Traces the borders between the colours. */
    void trace(Tracer tracer, @Nullable DepthCover cover, Progress progress) {
        trace(corner(0), corner(1), corner(2), 0, tracer, cover, progress);
    }

    /** The label at a point with these weights for the triangle's corners. */
    int labelAt(Vector3dc cornerWeights) {
        Vector3d weights = new Vector3d(cornerWeights);
        Piece piece = piece(corner(0), corner(1), corner(2), 0);
        for (int depth = 1; ; depth++) {
            weights.set(weights.get(piece.turn), weights.get((piece.turn + 1) % 3), weights.get((piece.turn + 2) % 3));
            if (piece.whole) {
                return labelIn(piece, weights);
            }
            Sample middle = new Sample(piece.a.spot.halfway(piece.b.spot));
            if (weights.x >= weights.y) {
                weights.set(weights.x - weights.y, 2 * weights.y, weights.z);
                piece = piece(piece.a, middle, piece.c, depth);
            } else {
                weights.set(2 * weights.x, weights.y - weights.x, weights.z);
                piece = piece(middle, piece.b, piece.c, depth);
            }
        }
    }

    private void trace(
            Sample a, Sample b, Sample c, int depth, Tracer tracer, @Nullable DepthCover cover, Progress progress) {
        if ((a.outcode & b.outcode & c.outcode) != 0 || (cover != null && isCovered(a, b, c, cover))) {
            return;
        }
        Piece piece = piece(a, b, c, depth);
        if (!piece.whole) {
            progress.checkCancelled();
            Sample middle = new Sample(piece.a.spot.halfway(piece.b.spot));
            trace(piece.a, middle, piece.c, depth + 1, tracer, cover, progress);
            trace(middle, piece.b, piece.c, depth + 1, tracer, cover, progress);
        } else if (a.label() != b.label() || a.label() != c.label()) {
            List<Vector3d> changes = changes(piece).stream()
                    .filter(Objects::nonNull)
                    .map(weights -> point(piece, weights))
                    .toList();
            if (changes.size() == 2) {
                tracer.softBorder(changes.get(0), changes.get(1));
            } else {
                changes.forEach(change -> tracer.softBorder(change, middle(changes)));
            }
        }
    }

    private static boolean isCovered(Sample a, Sample b, Sample c, DepthCover cover) {
        return (a.outcode | b.outcode | c.outcode) == 0
                && cover.hides(
                        Math.min(a.pageX, Math.min(b.pageX, c.pageX)),
                        Math.min(a.pageY, Math.min(b.pageY, c.pageY)),
                        Math.max(a.pageX, Math.max(b.pageX, c.pageX)),
                        Math.max(a.pageY, Math.max(b.pageY, c.pageY)),
                        Math.min(a.spot.z(), Math.min(b.spot.z(), c.spot.z())));
    }

    /** Each corner owns what lies on its side of the cuts that start on its two edges. */
    private int labelIn(Piece piece, Vector3d weights) {
        List<@Nullable Vector3d> changes = changes(piece);
        List<Vector3d> found = changes.stream().filter(Objects::nonNull).toList();
        List<Sample> corners = List.of(piece.a, piece.b, piece.c);
        for (int k = 0; k < 3; k++) {
            Vector3d leaving = changes.get(k);
            Vector3d arriving = changes.get((k + 2) % 3);
            if (leaving == null || arriving == null) {
                continue;
            }
            Vector3d hub = middle(found);
            if (isLeft(leaving, hub, weights) && isLeft(hub, arriving, weights)) {
                return corners.get(k).label();
            } else if (found.size() == 2) {
                return corners.get((k + 1) % 3).label();
            }
        }
        return piece.a.label();
    }

    private static boolean isLeft(Vector3d from, Vector3d to, Vector3d point) {
        return from.cross(to, new Vector3d()).dot(point) >= 0;
    }

    private static Vector3d middle(List<Vector3d> points) {
        Vector3d sum = new Vector3d();
        points.forEach(sum::add);
        return sum.div(points.size());
    }

    private static Vector3d point(Piece piece, Vector3d weights) {
        return piece.a
                .spot
                .point()
                .mul(weights.x)
                .fma(weights.y, piece.b.spot.point())
                .fma(weights.z, piece.c.spot.point());
    }

    /** For each edge, the corners' weights at the point where the label changes, or null. */
    private List<@Nullable Vector3d> changes(Piece piece) {
        List<Sample> corners = List.of(piece.a, piece.b, piece.c);
        List<@Nullable Vector3d> changes = new ArrayList<>(3);
        for (int k = 0; k < 3; k++) {
            Sample from = corners.get(k);
            Sample to = corners.get((k + 1) % 3);
            if (from.label() == to.label()) {
                changes.add(null);
            } else {
                double share = from.label() < to.label() ? change(from, to) : 1 - change(to, from);
                changes.add(new Vector3d().setComponent(k, 1 - share).setComponent((k + 1) % 3, share));
            }
        }
        return changes;
    }

    /** Bisects for the share of the way at which {@code from}'s label ends. */
    private double change(Sample from, Sample to) {
        double share = 0.5;
        for (int step = 0; step < REFINEMENTS; step++) {
            share += (patterns.label(triangle, from.spot.towards(to.spot, share)) == from.label() ? 0.25 : -0.25)
                    / (1 << step);
        }
        return share;
    }

    private Piece piece(Sample a, Sample b, Sample c, int depth) {
        double ab = length(a, b);
        double bc = length(b, c);
        double ca = length(c, a);
        double longest = Math.max(ab, Math.max(bc, ca));
        boolean whole = !(longest > detail * detail) || depth >= DEEPEST;
        return longest == ab
                ? new Piece(a, b, c, 0, whole)
                : longest == bc ? new Piece(b, c, a, 1, whole) : new Piece(c, a, b, 2, whole);
    }

    /** The squared length on the page. An edge that reaches behind the eye has none, and ranks by its length in space. */
    private double length(Sample from, Sample to) {
        if (projection.perspective() && (from.spot.z() <= 0 || to.spot.z() <= 0)) {
            return 1e100 * from.spot.point().distanceSquared(to.spot.point());
        }
        return (to.pageX - from.pageX) * (to.pageX - from.pageX) + (to.pageY - from.pageY) * (to.pageY - from.pageY);
    }

    private Sample corner(int k) {
        return new Sample(patterns.spot(3 * triangle + k));
    }
}
