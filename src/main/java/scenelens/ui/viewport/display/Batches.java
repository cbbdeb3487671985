package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Mesh;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/** Gathers triangles, lines and dots, given in world space, into few large chunks. For one thread. */
public final class Batches {
    private static final int[][] TETRAHEDRON = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};

    private final SceneSpace space;
    private final ClipPlane clip;
    private final Map<Key, Buffer> open = new LinkedHashMap<>();
    private final List<Chunk> closed = new ArrayList<>();
    private final Corner[] ends = Corner.three();
    private @Nullable Buffer last;
    private int surfaces;
    private boolean deformable;

    private record Key(Finish finish, Topology form) {}

    public Batches(SceneSpace space, ClipPlane clip) {
        this.space = space;
        this.clip = clip;
    }

    /** For one mesh whose points will move. Nothing is cut, so that each point stays a row of its positions. */
    static Batches deformable(SceneSpace space) {
        Batches batches = new Batches(space, ClipPlane.NONE);
        batches.deformable = true;
        return batches;
    }

    /** Names the rows of the positions at which the next line starts and ends. */
    void lineRows(int from, int to) {
        ends[0].row = from;
        ends[1].row = to;
    }

    /** Adds a line, one pixel wide at any distance, in a colour that many lines share. */
    public void line(Pass pass, int argb, Vector3dc from, Vector3dc to) {
        addLine(Finish.plain(pass, argb), from, to);
    }

    /** Adds a line whose ends take their colours from places, 0 to 1, on a {@link Texture#sampled} ramp. */
    public void rampLine(Pass pass, Texture ramp, Vector3dc from, double fromPlace, Vector3dc to, double toPlace) {
        ends[0].u = Texture.clamp(fromPlace, ramp.pixels().width());
        ends[1].u = Texture.clamp(toPlace, ramp.pixels().width());
        addLine(Finish.textured(pass, ramp), from, to);
    }

    /** Adds a line with any colour at each end. A ramp costs less. */
    public void coloredLine(Pass pass, Vector3dc from, int fromArgb, Vector3dc to, int toArgb) {
        ends[0].argb = fromArgb;
        ends[1].argb = toArgb;
        addLine(Finish.cornerColors(pass), from, to);
    }

    /** Adds a flat triangle in a colour that many share. */
    public void triangle(Pass pass, int argb, Vector3dc a, Vector3dc b, Vector3dc c) {
        ends[0].position.set(a);
        ends[1].position.set(b);
        ends[2].position.set(c);
        add(Finish.plain(pass, argb), Topology.FLAT, ends);
    }

    /** Adds a triangle that shows a picture in its plain colours. Each corner has a place in it, from the bottom left. */
    public void pictureTriangle(Texture picture, List<Vector3dc> corners, List<Vector2dc> places) {
        for (int k = 0; k < 3; k++) {
            ends[k].position.set(corners.get(k));
            ends[k].u = Texture.clamp(places.get(k).x(), picture.pixels().width());
            ends[k].v = Texture.clamp(places.get(k).y(), picture.pixels().height());
        }
        add(Finish.textured(Pass.UNLIT, picture), Topology.FLAT, ends);
    }

    /** Adds the faces of a mesh that is not part of the scene, such as an isosurface, lit and smooth. */
    public void surface(int argb, Mesh mesh, Matrix4dc world, Progress progress) {
        Triangles triangles = Triangles.of(mesh);
        Finish finish = Finish.plain(Pass.LIT, argb);
        Corner[] corners = Corner.three();
        boolean mirrored = world.determinant3x3() < 0;
        surfaces++;
        for (int t = 0; t < triangles.count(); t++) {
            progress.checkCancelled();
            for (int k = 0; k < 3; k++) {
                Corner corner = corners[mirrored ? 2 - k : k];
                world.transformPosition(triangles.position(t, k, corner.position));
                corner.positionKey = LongIntMap.pair(surfaces, triangles.row(t, k));
            }
            add(finish, Topology.AVERAGED, corners);
        }
    }

    /** Adds a small solid, which looks like a dot from every side. */
    public void dot(int argb, Vector3dc center, double radius) {
        if (clip.clearance(center) < 0) {
            return;
        }
        for (int face = 0; face < TETRAHEDRON.length; face++) {
            for (int k = 0; k < 3; k++) {
                int[] step = TETRAHEDRON[(face + k) % TETRAHEDRON.length];
                ends[k].position.set(step[0], step[1], step[2]).mul(radius).add(center);
                ends[k].argb = argb;
            }
            buffer(Finish.cornerColors(Pass.IN_FRONT), Topology.FLAT).add(ends[0], ends[1], ends[2]);
        }
    }

    /** All that was added. Call it once. */
    public List<Chunk> chunks() {
        open.values().forEach(buffer -> closed.add(buffer.chunk()));
        open.clear();
        return closed;
    }

    /** In place of {@link #chunks()}: both ends, in world space, of an even sample of at most {@code limit} lines. */
    public List<Vector3dc> lineEnds(int limit) {
        List<Chunk> lines = chunks().stream().filter(Chunk::isLines).toList();
        int step = 1 + Math.max(0, lines.stream().mapToInt(Chunk::size).sum() - 1) / limit;
        List<Vector3dc> found = new ArrayList<>();
        for (Chunk chunk : lines) {
            for (int line = 0; line < chunk.size(); line += step) {
                found.add(space.toWorld(chunk.point(line, 0)));
                found.add(space.toWorld(chunk.point(line, 1)));
            }
        }
        return found;
    }

    void add(Finish finish, Topology form, Corner[] corners) {
        Finish.Source source = finish.source();
        boolean whole = true;
        for (Corner corner : corners) {
            whole &= clip.clearance(corner.position) >= 0
                    && (!source.clampsU() || Math.abs(corner.u - 0.5) <= 0.5)
                    && (!source.clampsV() || Math.abs(corner.v - 0.5) <= 0.5);
        }
        if (whole || deformable) {
            buffer(finish, form).add(corners[0], corners[1], corners[2]);
            return;
        }
        List<Corner> kept = Corner.keep(List.of(corners), corner -> clip.clearance(corner.position));
        for (List<Corner> piece : source.clampsU() || source.clampsV() ? splitAtImageBorders(kept) : List.of(kept)) {
            for (int i = 2; i < piece.size(); i++) {
                buffer(finish, form).add(piece.get(0), piece.get(i - 1), piece.get(i));
            }
        }
    }

    /** Ends the translucent chunks, so that what follows can be sorted apart from them. */
    void separateTranslucent() {
        open.entrySet()
                .removeIf(entry -> entry.getKey().finish.pass().isSorted()
                        && closed.add(entry.getValue().chunk()));
        last = null;
    }

    /** Clamping the corners is right only for polygons that no border of the image runs through. */
    private static List<List<Corner>> splitAtImageBorders(List<Corner> polygon) {
        List<ToDoubleFunction<Corner>> borders = List.of(c -> c.u, c -> c.u - 1, c -> c.v, c -> c.v - 1);
        List<List<Corner>> pieces = List.of(polygon);
        for (ToDoubleFunction<Corner> side : borders) {
            pieces = pieces.stream()
                    .flatMap(piece -> piece.stream().allMatch(c -> side.applyAsDouble(c) >= 0)
                            ? Stream.of(piece)
                            : Stream.of(Corner.keep(piece, side), Corner.keep(piece, c -> -side.applyAsDouble(c))))
                    .toList();
        }
        return pieces;
    }

    private void addLine(Finish finish, Vector3dc from, Vector3dc to) {
        ends[0].position.set(from);
        ends[1].position.set(to);
        double first = clip.clearance(from);
        double second = clip.clearance(to);
        if ((first >= 0 || second >= 0) && from.isFinite() && to.isFinite()) {
            Corner start = first >= 0 ? ends[0] : ends[0].towards(ends[1], first / (first - second));
            Corner end = second >= 0 ? ends[1] : ends[0].towards(ends[1], first / (first - second));
            buffer(finish, Topology.LINES).add(start, end, end);
        }
    }

    private Buffer buffer(Finish finish, Topology form) {
        Buffer buffer = last;
        if (buffer == null || !buffer.takes(finish, form)) {
            Key key = new Key(finish, form);
            buffer = open.get(key);
            if (buffer != null && buffer.isFull()) {
                closed.add(buffer.chunk());
            }
            if (buffer == null || buffer.isFull()) {
                buffer = new Buffer(finish, form, space, deformable);
                open.put(key, buffer);
            }
            last = buffer;
        }
        return buffer;
    }
}
