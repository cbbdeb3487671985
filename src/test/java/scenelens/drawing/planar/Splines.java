package scenelens.drawing.planar;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.drawing.model.Spline;

/** Reads splines as the SVG specification says, for tests. */
public final class Splines {
    private static final int STEPS = 64;

    private Splines() {}

    /** Short straight pieces along the spline, in grid steps over {@code unit}. */
    public static List<Line2D> flattened(Spline spline, double unit) {
        List<Point2D> points = new ArrayList<>(List.of(new Point2D.Double(spline.startX(), spline.startY())));
        spline.visit(new Spline.Visitor() {
            @Override
            public void line(int x, int y) {
                points.add(new Point2D.Double(x, y));
            }

            @Override
            public void arc(int radius, boolean large, boolean clockwise, int x, int y) {
                Point2D from = points.get(points.size() - 1);
                double dx = (from.getX() - x) / 2;
                double dy = (from.getY() - y) / 2;
                double root = (large == clockwise ? -1 : 1)
                        * Math.sqrt(Math.max(0, (double) radius * radius / (dx * dx + dy * dy) - 1));
                double centerX = x + dx + root * dy;
                double centerY = y + dy - root * dx;
                double start = Math.atan2(from.getY() - centerY, from.getX() - centerX);
                double turn = Math.atan2(y - centerY, x - centerX) - start;
                turn += clockwise && turn < 0 ? 2 * Math.PI : !clockwise && turn > 0 ? -2 * Math.PI : 0;
                for (int i = 1; i <= STEPS; i++) {
                    double angle = start + turn * i / STEPS;
                    points.add(
                            new Point2D.Double(centerX + radius * Math.cos(angle), centerY + radius * Math.sin(angle)));
                }
            }

            @Override
            public void cubic(int x1, int y1, int x2, int y2, int x, int y) {
                Point2D from = points.get(points.size() - 1);
                for (int i = 1; i <= STEPS; i++) {
                    double t = (double) i / STEPS;
                    double s = 1 - t;
                    points.add(new Point2D.Double(
                            s * s * s * from.getX() + 3 * s * t * (s * x1 + t * x2) + t * t * t * x,
                            s * s * s * from.getY() + 3 * s * t * (s * y1 + t * y2) + t * t * t * y));
                }
            }
        });
        return IntStream.range(1, points.size())
                .<Line2D>mapToObj(i -> new Line2D.Double(
                        points.get(i - 1).getX() / unit,
                        points.get(i - 1).getY() / unit,
                        points.get(i).getX() / unit,
                        points.get(i).getY() / unit))
                .toList();
    }
}
