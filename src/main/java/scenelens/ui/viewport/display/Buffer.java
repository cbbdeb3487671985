package scenelens.ui.viewport.display;

import org.joml.Vector3d;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;

/** Collects the triangles of one {@link Chunk}. */
final class Buffer {
    static final int CAPACITY = 1 << 14;

    private final Finish finish;
    private final Topology form;
    private final SceneSpace space;
    private final FloatList points = new FloatList();
    private final FloatList normals = new FloatList();
    private final FloatList uvs = new FloatList();
    private final IntList colors = new IntList();
    private final IntList faces = new IntList();
    private final LongIntMap pointOfKey = new LongIntMap();
    private final LongIntMap normalOfKey = new LongIntMap();
    private final LongIntMap uvOfKey = new LongIntMap();
    private final Vector3d scratch = new Vector3d();

    /** For each point and each normal, the {@link Corner#row} that it came from; empty unless they are to move. */
    private final IntList pointRows = new IntList();

    private final IntList normalRows = new IntList();
    private final boolean deformable;
    private int triangles;

    Buffer(Finish finish, Topology form, SceneSpace space, boolean deformable) {
        this.deformable = deformable;
        this.finish = finish;
        this.form = form;
        this.space = space;
    }

    boolean takes(Finish otherFinish, Topology otherForm) {
        return form == otherForm && finish.equals(otherFinish) && !isFull();
    }

    boolean isFull() {
        return triangles == CAPACITY;
    }

    void add(Corner a, Corner b, Corner c) {
        add(a);
        add(b);
        add(c);
        triangles++;
    }

    Chunk chunk() {
        Finish drawn = finish;
        // JavaFX draws nothing of a mesh without texture coordinates.
        float[] coordinates = uvs.size() == 0 ? new float[2] : uvs.toArray();
        boolean linear = finish.source() == Finish.Source.LINEAR_CORNER_COLORS;
        if (linear || finish.source() == Finish.Source.CORNER_COLORS) {
            ColorAtlas atlas = new ColorAtlas(colors.toArray(), linear);
            coordinates = atlas.uvs();
            drawn = new Finish(
                    finish.pass(),
                    Finish.Source.TEXTURE,
                    finish.argb(),
                    finish.backArgb(),
                    atlas.texture(),
                    finish.gloss());
        }
        return new Chunk(
                drawn,
                form,
                points.toArray(),
                normals.toArray(),
                coordinates,
                faces.toArray(),
                pointRows.toArray(),
                normalRows.toArray());
    }

    private void add(Corner corner) {
        faces.add(row(points, pointOfKey, corner.positionKey, space.fromWorld(corner.position, scratch)));
        if (form == Topology.STATED_NORMALS) {
            faces.add(row(normals, normalOfKey, corner.normalKey, corner.normal));
        }
        if (deformable && 3 * pointRows.size() < points.size()) {
            pointRows.add(corner.row);
        }
        if (deformable && 3 * normalRows.size() < normals.size()) {
            normalRows.add(corner.row);
        }
        faces.add(
                switch (finish.source()) {
                    case NONE -> 0;
                    case TEXTURE, TEXTURE_CLAMPED_U, TEXTURE_CLAMPED_V, TEXTURE_CLAMPED -> uvRow(corner);
                    case CORNER_COLORS, LINEAR_CORNER_COLORS -> {
                        colors.add(corner.argb);
                        yield colors.size() - 1;
                    }
                });
    }

    private int uvRow(Corner corner) {
        int next = uvs.size() / 2;
        int row = corner.uvKey == Corner.UNSHARED ? next : uvOfKey.putIfAbsent(corner.uvKey, next);
        if (row == next) {
            Texture clamped = finish.texture();
            double u = clamped == null || !finish.source().clampsU()
                    ? corner.u
                    : Texture.clamp(corner.u, clamped.pixels().width());
            double v = clamped == null || !finish.source().clampsV()
                    ? corner.v
                    : Texture.clamp(corner.v, clamped.pixels().height());
            uvs.add((float) u);
            // JavaFX counts v from the top.
            uvs.add((float) (1 - v));
        }
        return row;
    }

    private static int row(FloatList values, LongIntMap rowOfKey, long key, Vector3d value) {
        int next = values.size() / 3;
        int row = key == Corner.UNSHARED ? next : rowOfKey.putIfAbsent(key, next);
        if (row == next) {
            values.add((float) value.x, (float) value.y, (float) value.z);
        }
        return row;
    }
}
