package scenelens.drawing.lines;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.planar.Segments;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;
import scenelens.work.Progress;

/**
 * Makes line primitives, hair and points hide each other. They are cut into pieces of little depth, which are taken
 * from near to far. A piece that nearer ones cover is dropped, so the result is bounded by the page and not by the
 * count. Any other gets a level below the pieces of other inks that it passes under, and keeps its neighbour's level
 * where it can, so that strands stay in long runs. Painting the levels from the bottom up gives the picture.
 */
final class StrokeStack {
    /** In pixels. */
    private static final double LONGEST_PIECE = 12;

    private static final double DEEPEST_PIECE = 6;

    /** The pieces that show, nearest first, labelled by ink. */
    final Segments shown = new Segments();

    /** For each of them, its level; 0 is on top. */
    final IntList levels = new IntList();

    private final List<Drawing.Ink> inks;
    private final Segments curves;
    private final StrokeRaster raster;
    private final boolean oneInk;

    /** Each curve's first piece. */
    private final int[] starts;

    /** By sample: the depth of the nearest piece that covers it, and the last piece shown that comes near it, from 1. */
    private final float[] covered;

    private final int[] lowest;
    private final int[] topLayers;

    /** {@code depths} has two for each of the curves, which are labelled by their inks. */
    StrokeStack(Segments curves, float[] depths, List<Drawing.Ink> inks, PageProjection projection, Progress progress) {
        this.inks = inks;
        this.curves = curves;
        List<Drawing.Ink> used =
                inks.stream().filter(ink -> ink.kind().isPrimitive()).toList();
        oneInk = used.stream().map(Drawing.Ink::argb).distinct().count() == 1;
        raster = new StrokeRaster(
                projection.width(),
                projection.height(),
                used.stream().mapToDouble(Drawing.Ink::width).min().orElse(1));
        covered = new float[raster.size()];
        Arrays.fill(covered, Float.POSITIVE_INFINITY);
        lowest = new int[raster.size()];
        topLayers = new int[raster.size()];
        Arrays.fill(topLayers, Integer.MAX_VALUE);
        boolean layered =
                !oneInk && used.stream().map(Drawing.Ink::layer).distinct().count() > 1;
        starts = new int[curves.count() + 1];
        for (int i = 0; i < curves.count(); i++) {
            double[] ends = curves.ends;
            double length = Vector2d.distance(ends[4 * i], ends[4 * i + 1], ends[4 * i + 2], ends[4 * i + 3]);
            double deep = Math.abs(depths[2 * i] - depths[2 * i + 1])
                    / projection.pixelAt(Math.max(depths[2 * i], depths[2 * i + 1]));
            double pieces = Math.max(
                    length / (layered ? 1.5 : LONGEST_PIECE), oneInk ? 0 : Math.min(length / 2, deep / DEEPEST_PIECE));
            starts[i + 1] = Math.addExact(starts[i], 1 + (int) pieces);
        }
        long[] order = new long[starts[curves.count()]];
        for (int i = 0; i < curves.count(); i++) {
            for (int piece = starts[i]; piece < starts[i + 1]; piece++) {
                double t = (piece - starts[i] + 0.5) / (starts[i + 1] - starts[i]);
                double depth = projection.perspective()
                        ? 1 / ((1 - t) / depths[2 * i] + t / depths[2 * i + 1])
                        : (1 - t) * depths[2 * i] + t * depths[2 * i + 1];
                order[piece] = LongIntMap.pair(Float.floatToIntBits((float) Math.abs(depth)), piece);
            }
        }
        Arrays.parallelSort(order);
        int[] levelOfPiece = new int[order.length + 2];
        for (int i = 0; i < order.length; i++) {
            if (i % 4096 == 0) {
                progress.step(i, order.length);
            }
            float depth = Float.intBitsToFloat((int) (order[i] >> 32));
            place((int) order[i], depth, projection.pixelAt(depth), layered, levelOfPiece);
        }
    }

    /** {@code levelOfPiece} is shifted by one place, and holds levels from 1. */
    private void place(int piece, float depth, double pixel, boolean layered, int[] levelOfPiece) {
        int curve = starts[curves.count()] == curves.count() ? piece : Sorted.floor(starts, piece);
        int label = curves.labels.get(curve);
        Drawing.Ink ink = inks.get(label);
        double count = starts[curve + 1] - starts[curve];
        double x0 = along(curve, 0, (piece - starts[curve]) / count);
        double y0 = along(curve, 1, (piece - starts[curve]) / count);
        double x1 = along(curve, 0, (piece + 1 - starts[curve]) / count);
        double y1 = along(curve, 1, (piece + 1 - starts[curve]) / count);
        double radius = ink.width() / 2;
        boolean dot = ink.kind() == LineKind.POINT;
        // A line's own neighbours cover its ends, and must not break it.
        double limit = dot ? Float.MAX_VALUE : depth - (2 * ink.width() + DEEPEST_PIECE) * pixel;
        if ((layered && isUnderLowerLayer(x0, y0, x1, y1, ink)) || (dot && isDeepInside(x0, y0, radius))) {
            return;
        }
        double reach = Math.max(radius, 0.75 * raster.cell);
        raster.find(x0, y0, x1, y1, reach);
        IntList samples = raster.found;
        boolean shows = samples.isEmpty();
        int level = 0;
        for (int i = 0; i < samples.size(); i++) {
            shows |= covered[samples.get(i)] > limit;
            int over = oneInk ? -1 : lowest[samples.get(i)] - 1;
            level = over < 0 ? level : Math.max(level, levels.get(over) + (shown.labels.get(over) == label ? 0 : 1));
        }
        if (!shows) {
            return;
        }
        if (!dot && (piece > starts[curve] || continues(curve))) {
            level = Math.max(level, levelOfPiece[piece] - 1);
        }
        if (!dot && (piece + 1 < starts[curve + 1] || continues(curve + 1))) {
            level = Math.max(level, levelOfPiece[piece + 2] - 1);
        }
        levelOfPiece[piece + 1] = level + 1;
        levels.add(level);
        shown.add(x0, y0, x1, y1, label);
        for (int i = 0; i < samples.size(); i++) {
            lowest[samples.get(i)] = levels.size();
        }
        if (reach > radius) {
            raster.find(x0, y0, x1, y1, radius);
        }
        for (int i = 0; ink.argb() >>> 24 == 255 && i < samples.size(); i++) {
            if (covered[samples.get(i)] > depth) {
                covered[samples.get(i)] = depth;
                topLayers[samples.get(i)] = ink.layer();
            }
        }
    }

    /** A quick test for the most of a dense cloud: the dot's middle and eight points of its rim are covered. */
    private boolean isDeepInside(double x, double y, double radius) {
        for (int i = 0; i < 9; i++) {
            int across = i % 3 - 1;
            int down = i / 3 - 1;
            double reach = across * down == 0 ? radius : radius * Math.sqrt(0.5);
            if (covered[raster.at(x + across * reach, y + down * reach)] > Float.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }

    /** Layers are painted in their own order, so a stroke must break where it passes under one of an earlier layer. */
    private boolean isUnderLowerLayer(double x0, double y0, double x1, double y1, Drawing.Ink ink) {
        double reach = 0.5 + ink.width() / 2 / Math.max(1e-9, Vector2d.distance(x0, y0, x1, y1));
        for (int side = -1; side <= 1; side++) {
            double t = 0.5 + side * reach;
            if (topLayers[raster.at(x0 + t * (x1 - x0), y0 + t * (y1 - y0))] < ink.layer()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a curve starts where the one before it ends. */
    private boolean continues(int curve) {
        double[] ends = curves.ends;
        return curve > 0
                && curve < curves.count()
                && Vector2d.distanceSquared(
                                ends[4 * curve - 2], ends[4 * curve - 1], ends[4 * curve], ends[4 * curve + 1])
                        < 1e-6;
    }

    private double along(int curve, int axis, double t) {
        return (1 - t) * curves.ends[4 * curve + axis] + t * curves.ends[4 * curve + 2 + axis];
    }
}
