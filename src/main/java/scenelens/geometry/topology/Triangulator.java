package scenelens.geometry.topology;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** Turns a mesh's polygons and quads into lists of triangles, set by set. The vertices and all other sets stay as they are. */
public final class Triangulator {
    private Triangulator() {}

    /** The triangulated mesh, without the polygons that cannot be drawn; the same mesh if it has no polygons or quads. */
    public static Mesh apply(Mesh mesh) {
        if (mesh.sets().stream().noneMatch(Triangulator::hasPolygons)) {
            return mesh;
        }
        Elements faces = mesh.faces();
        Triangles triangles = Triangles.of(mesh);
        List<PrimitiveSet> sets = new ArrayList<>();
        IntList origins = new IntList();
        for (int s = 0; s < mesh.sets().size(); s++) {
            PrimitiveSet set = mesh.sets().get(s);
            if (hasPolygons(set)) {
                IntList indices = new IntList();
                for (int t = triangles.firstOfFace(faces.firstOfSet(s)),
                                end = triangles.firstOfFace(faces.firstOfSet(s + 1));
                        t < end;
                        t++) {
                    indices.add(triangles.vertex(t, 0), triangles.vertex(t, 1), triangles.vertex(t, 2));
                    origins.add(faces.primitive(triangles.face(t)));
                }
                sets.add(PrimitiveSet.Indexed.narrowest(Mode.TRIANGLES, indices.toArray()));
            } else {
                IntStream.range(faces.firstPrimitiveOfSet(s), faces.firstPrimitiveOfSet(s + 1))
                        .forEach(origins::add);
                sets.add(set);
            }
        }
        return mesh.withSets(sets, origins.toArray());
    }

    private static boolean hasPolygons(PrimitiveSet set) {
        return set.mode() == Mode.POLYGON || set.mode() == Mode.QUADS || set.mode() == Mode.QUAD_STRIP;
    }
}
