package scenelens.geometry.topology;

import java.util.Arrays;
import org.joml.Vector3d;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.util.IntList;

/**
 * Splits a polygon of n corners into n - 2 triangles of the same winding, by clipping ears (Meisters, "Polygons Have
 * Ears", 1975) in the plane that its normal is most nearly across. Only reflex corners can spoil an ear, and a grid
 * finds those near it. A polygon that crosses itself has no right answer, but still gets its n - 2 triangles.
 */
final class PolygonSplitter {
    private final Elements faces;
    private final Attribute positions;
    private final Vector3d origin = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final int[] quadRows = new int[4];
    private final double[] quad = new double[12];
    private double[] xs = new double[0];
    private double[] ys = new double[0];
    private int[] next = new int[0];
    private int[] previous = new int[0];
    private int[] nextInCell = new int[0];
    private int[] cells = new int[0];
    private int side;
    private double minX;
    private double minY;
    private double cellsPerX;
    private double cellsPerY;

    PolygonSplitter(Elements faces, Attribute positions) {
        this.faces = faces;
        this.positions = positions;
    }

    /** Appends three face corners per triangle. The face must be drawable. */
    void split(int face, IntList triangles) {
        int start = faces.start(face);
        int size = faces.size(face);
        int reflex = size == 3 || (size == 4 && isConvexQuad(start)) ? 0 : flatten(face, start, size);
        if (reflex == 0) {
            for (int i = 1; i < size - 1; i++) {
                triangles.add(start, start + i, start + i + 1);
            }
            return;
        }
        indexReflexCorners(size, reflex);
        int corner = 1;
        int misses = 0;
        int stuck = 0;
        for (int left = size; left > 2; ) {
            int before = previous[corner];
            int after = next[corner];
            // Each fruitless round costs a pass, so after a few the rest is clipped unseen.
            boolean forced = misses >= left || stuck > 16;
            if (left == 3 || forced || isEar(before, corner, after)) {
                triangles.add(start + before, start + corner, start + after);
                next[before] = after;
                previous[after] = before;
                next[corner] = -1;
                left--;
                stuck += forced ? 1 : 0;
                misses = 0;
                corner = next[after];
            } else {
                misses++;
                corner = after;
            }
        }
    }

    /** The usual case of what {@link #flatten} finds: each corner turns left, seen along the normal's main axis. */
    private boolean isConvexQuad(int start) {
        for (int k = 0; k < 4; k++) {
            quadRows[k] = positions.row(faces.vertex(start + k));
        }
        double[] p = quad;
        positions.array().gather(quadRows, 4, p);
        double x = (p[7] - p[1]) * (p[11] - p[5]) - (p[8] - p[2]) * (p[10] - p[4]);
        double y = (p[8] - p[2]) * (p[9] - p[3]) - (p[6] - p[0]) * (p[11] - p[5]);
        double z = (p[6] - p[0]) * (p[10] - p[4]) - (p[7] - p[1]) * (p[9] - p[3]);
        int across = normal.set(x, y, z).maxComponent();
        double facing = across == 0 ? x : across == 1 ? y : z;
        int u = across == 2 ? 0 : across + 1;
        int v = across == 0 ? 2 : across - 1;
        for (int a = 6, b = 9, c = 0; c < 12; a = b, b = c, c += 3) {
            double turn = (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u]);
            if (!(turn * facing > 0)) {
                return false;
            }
        }
        return true;
    }

    /** Lays the polygon out counter-clockwise in 2D, and counts the corners that do not turn left. */
    private int flatten(int face, int start, int size) {
        if (xs.length < size) {
            xs = new double[size];
            ys = new double[size];
            next = new int[size];
            previous = new int[size];
            nextInCell = new int[size];
        }
        FaceNormals.areaVector(faces, positions, face, normal);
        int across = normal.maxComponent();
        double flip = normal.get(across) < 0 ? -1 : 1;
        positions.array().get(positions.row(faces.vertex(start)), origin);
        for (int i = 0; i < size; i++) {
            positions.array().get(positions.row(faces.vertex(start + i)), point).sub(origin);
            xs[i] = point.get((across + 1) % 3) * flip;
            ys[i] = point.get((across + 2) % 3);
            next[i] = i + 1 == size ? 0 : i + 1;
            previous[i] = i == 0 ? size - 1 : i - 1;
        }
        int reflex = 0;
        for (int i = 0; i < size; i++) {
            reflex += isReflex(i) ? 1 : 0;
        }
        return normal.lengthSquared() == 0 ? 0 : reflex;
    }

    private void indexReflexCorners(int size, int reflex) {
        side = (int) Math.sqrt(reflex);
        double maxX = 0;
        double maxY = 0;
        minX = 0;
        minY = 0;
        for (int i = 0; i < size; i++) {
            minX = Math.min(minX, xs[i]);
            maxX = Math.max(maxX, xs[i]);
            minY = Math.min(minY, ys[i]);
            maxY = Math.max(maxY, ys[i]);
        }
        cellsPerX = side / (maxX - minX);
        cellsPerY = side / (maxY - minY);
        if (cells.length < side * side) {
            cells = new int[side * side];
        }
        Arrays.fill(cells, 0, side * side, -1);
        for (int i = 0; i < size; i++) {
            if (isReflex(i)) {
                int cell = row(ys[i]) * side + column(xs[i]);
                nextInCell[i] = cells[cell];
                cells[cell] = i;
            }
        }
    }

    private boolean isEar(int a, int b, int c) {
        double turn = turn(a, b, c);
        if (turn <= 0) {
            // A repeated corner or the tip of a spike covers nothing, and would block its neighbours.
            return turn == 0 && (xs[a] - xs[b]) * (xs[c] - xs[b]) + (ys[a] - ys[b]) * (ys[c] - ys[b]) >= 0;
        }
        int lastRow = row(Math.max(ys[a], Math.max(ys[b], ys[c])));
        int firstColumn = column(Math.min(xs[a], Math.min(xs[b], xs[c])));
        int lastColumn = column(Math.max(xs[a], Math.max(xs[b], xs[c])));
        for (int row = row(Math.min(ys[a], Math.min(ys[b], ys[c]))); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (int p = cells[row * side + column]; p >= 0; p = nextInCell[p]) {
                    if (next[p] >= 0 && spoils(p, a, b, c)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** A corner that coincides with the ear's own, as at the bridge to a hole, spoils it only if an edge leads in. */
    private boolean spoils(int p, int a, int b, int c) {
        if (p == a || p == b || p == c || turn(a, b, p) < 0 || turn(b, c, p) < 0 || turn(c, a, p) < 0) {
            return false;
        }
        if (xs[p] == xs[b] && ys[p] == ys[b]) {
            return leadsIn(next[p], a, b, c) || leadsIn(previous[p], a, b, c);
        }
        return !(xs[p] == xs[a] && ys[p] == ys[a]) && !(xs[p] == xs[c] && ys[p] == ys[c]);
    }

    private boolean leadsIn(int p, int a, int b, int c) {
        return turn(a, b, p) > 0 && turn(b, c, p) > 0;
    }

    private boolean isReflex(int corner) {
        return turn(previous[corner], corner, next[corner]) <= 0;
    }

    private double turn(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }

    private int column(double x) {
        return Math.min(side - 1, (int) ((x - minX) * cellsPerX));
    }

    private int row(double y) {
        return Math.min(side - 1, (int) ((y - minY) * cellsPerY));
    }
}
