package scenelens.check.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import scenelens.check.Fault;
import scenelens.geometry.topology.Edges;
import scenelens.scene.Bounds;
import scenelens.scene.finding.MeshRules;
import scenelens.work.Progress;

/**
 * The connected pieces of a surface, found by flooding across edges of two faces and across seams, and the faces that
 * must turn for each piece to face one way: outwards where it is closed, and else as most of its faces do.
 */
final class Shells {
    private static final Fault INSIDE_OUT = new Fault(
            MeshRules.INSIDE_OUT,
            "closed shell faces inwards",
            "closed shells face inwards",
            "Unify the winding, unless it is meant to be seen from inside.");
    /** The search for cavities may visit this many faces per face of the surface. */
    private static final int CAVITY_EFFORT = 32;
    /** A volume below this share of its terms is rounding, as in a sheet with two sides. */
    private static final double FLAT = 1e-6;

    private final Surface surface;
    private final int[] shellOf;
    /** The faces, shell after shell. */
    private final int[] order;

    private final BitSet turned = new BitSet();
    private final BitSet insideOut = new BitSet();
    private final BitSet insideOutSeeds = new BitSet();
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private long effortLeft;

    /** The entries {@code from} to {@code to - 1} of the order. */
    private record Shell(int from, int to, boolean closed) {}

    private record Solid(Shell shell, Bounds bounds, double volume) {}

    Shells(Surface surface, Progress progress) {
        this.surface = surface;
        shellOf = new int[surface.faceCount()];
        order = new int[surface.faceCount()];
        effortLeft = (long) CAVITY_EFFORT * order.length;
        Arrays.fill(shellOf, -1);
        List<Solid> solids = new ArrayList<>();
        for (int seed = 0, filled = 0; seed < order.length; seed++) {
            if (shellOf[seed] < 0) {
                Shell shell = flood(seed, filled, progress);
                filled = shell.to;
                if (2 * turnedCount(shell) > shell.to - shell.from) {
                    turn(shell);
                }
                if (shell.closed) {
                    solids.add(measure(shell, progress));
                }
            }
        }
        List<Solid> outward = solids.stream().filter(solid -> solid.volume > 0).toList();
        for (Solid solid : solids) {
            if (solid.volume < 0 && !isCavity(solid, outward)) {
                turnOutwards(solid.shell);
            }
        }
    }

    /** A number that the faces of one shell share. */
    int shell(int face) {
        return shellOf[face];
    }

    /** The faces to reverse. */
    BitSet turned() {
        return turned;
    }

    void report(SurfaceHits hits) {
        hits.faces(INSIDE_OUT, insideOut, insideOutSeeds);
    }

    private Shell flood(int seed, int from, Progress progress) {
        Surface welded = surface.welded();
        Edges edges = surface.edges();
        Edges weldedEdges = welded.edges();
        boolean closed = true;
        int to = from;
        order[to++] = seed;
        shellOf[seed] = seed;
        for (int i = from; i < to; i++) {
            Progress.checkAt(i, progress);
            int face = order[i];
            for (int corner = surface.start(face); corner < surface.start(face + 1); corner++) {
                Edges along = edges.neighbour(corner) == corner ? weldedEdges : edges;
                int other = along.opposite(corner);
                if (other == Edges.NONE) {
                    closed &= along.neighbour(corner) == Edges.NONE;
                    continue;
                }
                int neighbour = surface.face(other);
                boolean turn = turned.get(face) ^ (welded.point(other) == welded.point(corner));
                if (shellOf[neighbour] < 0) {
                    shellOf[neighbour] = seed;
                    order[to++] = neighbour;
                    FaceFaults.mark(turned, neighbour, turn);
                }
                // A one-sided shell, such as a Klein bottle, has no inside.
                closed &= turned.get(neighbour) == turn;
            }
        }
        return new Shell(from, to, closed);
    }

    private int turnedCount(Shell shell) {
        int count = 0;
        for (int i = shell.from; i < shell.to; i++) {
            count += turned.get(order[i]) ? 1 : 0;
        }
        return count;
    }

    private void turn(Shell shell) {
        for (int i = shell.from; i < shell.to; i++) {
            turned.flip(order[i]);
        }
    }

    private void turnOutwards(Shell shell) {
        // A shell of mixed winding is reported by its edges.
        if (turnedCount(shell) == 0) {
            insideOutSeeds.set(order[shell.from]);
            for (int i = shell.from; i < shell.to; i++) {
                insideOut.set(order[i]);
            }
        }
        turn(shell);
    }

    /** Sums signed tetrahedra from one of the shell's own vertices, which keeps precision far from the origin. */
    private Solid measure(Shell shell, Progress progress) {
        Vector3d origin = surface.position(surface.start(order[shell.from]), new Vector3d());
        Bounds.Builder box = new Bounds.Builder();
        double volume = 0;
        for (int i = shell.from; i < shell.to; i++) {
            Progress.checkAt(i, progress);
            volume += (turned.get(order[i]) ? -1 : 1) * sixVolumes(order[i], origin, box);
        }
        Bounds bounds = box.build();
        return new Solid(shell, bounds, Math.abs(volume) > FLAT * Math.pow(bounds.diagonal(), 3) ? volume : 0);
    }

    private double sixVolumes(int face, Vector3d origin, Bounds.Builder box) {
        int start = surface.start(face);
        relative(start, origin, box, a);
        relative(start + 1, origin, box, b);
        double sum = 0;
        for (int corner = start + 2; corner < surface.start(face + 1); corner++) {
            relative(corner, origin, box, c);
            sum += a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) + a.z * (b.x * c.y - b.y * c.x);
            b.set(c.x, c.y, c.z);
        }
        return sum;
    }

    private void relative(int corner, Vector3d origin, Bounds.Builder box, Vector3d into) {
        surface.position(corner, into);
        box.add(into.x, into.y, into.z);
        into.sub(origin.x, origin.y, origin.z);
    }

    private boolean isCavity(Solid inner, List<Solid> outward) {
        Vector3d point = surface.position(surface.start(order[inner.shell.from]), new Vector3d());
        for (int i = 0; i < outward.size() && effortLeft-- > 0; i++) {
            Solid outer = outward.get(i);
            if (outer.bounds.union(inner.bounds).equals(outer.bounds) && encloses(outer.shell, point)) {
                return true;
            }
        }
        return false;
    }

    /** By the solid angle that the shell covers (Van Oosterom and Strackee, 1983): 4 pi from inside, 0 from outside. */
    private boolean encloses(Shell shell, Vector3d point) {
        effortLeft -= shell.to - shell.from;
        double halfAngle = 0;
        for (int i = shell.from; i < shell.to; i++) {
            int start = surface.start(order[i]);
            surface.position(start, a).sub(point).normalize();
            for (int corner = start + 2; corner < surface.start(order[i] + 1); corner++) {
                surface.position(corner - 1, b).sub(point).normalize();
                surface.position(corner, c).sub(point).normalize();
                double below = 1 + a.dot(b) + b.dot(c) + c.dot(a);
                halfAngle += (turned.get(order[i]) ? -1 : 1) * Math.atan2(a.dot(b.cross(c)), below);
            }
        }
        return halfAngle > Math.PI;
    }
}
