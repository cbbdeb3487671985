package scenelens.format.usd.schema;

import java.util.Arrays;
import java.util.List;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.FloatList;
import scenelens.util.IntList;

/** Polygons for Cube, Sphere, Cylinder, Cone, Capsule and Plane, with their corners on the true surface. */
final class ImplicitShapes {
    static final List<String> SIZES =
            List.of("size", "radius", "radiusBottom", "radiusTop", "height", "width", "length");

    private static final int AROUND = 32;
    private static final int QUARTER = AROUND / 4;

    record Made(DataArray points, Faces faces, IntRuns smoothing) {}

    private final FloatList points = new FloatList();
    private final IntList corners = new IntList();
    private final IntList starts = new IntList();
    private final IntRuns.Builder smoothing = new IntRuns.Builder(0);

    /** The axis, from 0, that z stands for. */
    private final int axis;

    private ImplicitShapes(int axis) {
        this.axis = axis;
        starts.add(0);
    }

    /** All that decides a shape. {@code sizes} has NaN for each of {@link #SIZES} that is not stated. */
    record Form(String type, String axis, List<Double> sizes) {
        static Form of(Values values) {
            return new Form(
                    values.prim().typeName(),
                    values.text("axis", "Z"),
                    SIZES.stream().map(name -> values.number(name, Double.NaN)).toList());
        }

        double number(String name, double otherwise) {
            double stated = sizes.get(SIZES.indexOf(name));
            return Double.isNaN(stated) ? otherwise : stated;
        }
    }

    static Made make(Form form) {
        String type = form.type;
        int axis = "XYZ".indexOf(form.axis);
        ImplicitShapes shape = new ImplicitShapes(axis < 0 || type.equals("Sphere") ? 2 : axis);
        boolean capsule = type.startsWith("Capsule");
        double radius = form.number("radius", capsule ? 0.5 : 1);
        double bottom = form.number("radiusBottom", radius);
        double top = form.number("radiusTop", radius);
        double half = form.number("height", capsule ? 1 : 2) / 2;
        switch (type) {
            case "Cube" -> shape.cube(form.number("size", 2) / 2);
            case "Plane" -> shape.plane(form.number("width", 2) / 2, form.number("length", 2) / 2);
            case "Sphere" -> shape.rounded(radius, radius, 0, false);
            case "Cone" -> shape.lathe(new double[] {0, radius, 0}, new double[] {-half, -half, half}, true);
            case "Capsule", "Capsule_1" -> shape.rounded(bottom, top, half, true);
            default -> shape.lathe(new double[] {0, bottom, top, 0}, new double[] {-half, -half, half, half}, true);
        }
        return new Made(
                DataArray.of("points", 3, shape.points.toArray()),
                new Faces(
                        new PrimitiveSet.Runs(Mode.POLYGON, 0, shape.starts.toArray()),
                        shape.starts.size() - 1,
                        shape.corners.toArray(),
                        false,
                        shape.corners.size()),
                shape.smoothing.build());
    }

    private void cube(double half) {
        for (int corner = 0; corner < 8; corner++) {
            point((corner & 1) == 0 ? -half : half, (corner & 2) == 0 ? -half : half, (corner & 4) == 0 ? -half : half);
        }
        for (int[] side :
                new int[][] {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
            face(0, side);
        }
    }

    /** The width lies along x, or along z for a plane that faces x. */
    private void plane(double halfWidth, double halfLength) {
        double x = axis == 2 ? halfWidth : halfLength;
        double y = axis == 2 ? halfLength : halfWidth;
        point(-x, -y, 0);
        point(x, -y, 0);
        point(x, y, 0);
        point(-x, y, 0);
        face(0, 0, 1, 2, 3);
    }

    private void rounded(double bottom, double top, double half, boolean spine) {
        int rings = 2 * QUARTER + (spine ? 2 : 1);
        double[] radii = new double[rings];
        double[] heights = new double[rings];
        for (int ring = 0; ring < rings; ring++) {
            boolean upper = ring > QUARTER;
            double angle = Math.PI / 2 * (upper && spine ? ring - 1 : ring) / QUARTER;
            radii[ring] = (upper ? top : bottom) * Math.sin(angle);
            heights[ring] = (upper ? half : -half) - (upper ? top : bottom) * Math.cos(angle);
        }
        lathe(radii, heights, false);
    }

    /** Turns an outline about z. Its first and last point lie on the axis. */
    private void lathe(double[] radii, double[] heights, boolean edged) {
        int last = radii.length - 1;
        point(0, 0, heights[0]);
        for (int ring = 1; ring < last; ring++) {
            for (int step = 0; step < AROUND; step++) {
                double angle = 2 * Math.PI * step / AROUND;
                point(radii[ring] * Math.cos(angle), radii[ring] * Math.sin(angle), heights[ring]);
            }
        }
        point(0, 0, heights[last]);
        for (int band = 0; band < last; band++) {
            int group = edged ? 1 << band : 1;
            int below = 1 + (band - 1) * AROUND;
            int above = below + AROUND;
            for (int step = 0; step < AROUND; step++) {
                int next = (step + 1) % AROUND;
                if (band == 0) {
                    face(group, 0, above + next, above + step);
                } else if (band == last - 1) {
                    face(group, below + step, below + next, above);
                } else {
                    face(group, below + step, below + next, above + next, above + step);
                }
            }
        }
    }

    /** Turns the coordinates round, so that z lies along the shape's axis. */
    private void point(double... xyz) {
        for (int c = 0; c < 3; c++) {
            points.add((float) xyz[(c + 5 - axis) % 3]);
        }
    }

    private void face(int group, int... members) {
        smoothing.set(starts.size() - 1, group);
        Arrays.stream(members).forEach(corners::add);
        starts.add(corners.size());
    }
}
