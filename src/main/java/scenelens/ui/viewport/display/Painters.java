package scenelens.ui.viewport.display;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.normals.CornerTangents;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Lazy;

/** Makes the painters of one picture, and its legend. */
final class Painters {
    static final int UNSET = 0xFF8A8F98;
    private static final int FRONT = 0xFF5B9BF0;
    private static final int BACK = 0xFFF0603C;
    private static final Finish COLORED = Finish.cornerColors(Pass.LIT);
    private static final Lazy<Texture> CHECKER = new Lazy<>();

    private final Shading shading;
    private final Legend legend;
    final Materials materials;
    private final @Nullable ArrayRamp array;
    private final Lazy<TexelDensity> density = new Lazy<>();
    private final ShownScene scene;

    Painters(ShownScene scene, Shading shading, @Nullable ArrayRamp array, Legend legend) {
        this.array = array;
        this.scene = scene;
        this.shading = shading;
        this.legend = legend;
        materials = new Materials(shading);
    }

    /** {@code first} is the place of the mesh in the scene, which keeps its colours the same at any level of detail. */
    Painter painter(Placed placed, int first) {
        Mesh mesh = placed.mesh();
        Elements faces = mesh.faces();

        return switch (shading) {
            case LIT, TEXTURED, BASE_COLOR, SHADED, WIREFRAME, EMISSION, NORMAL -> materials.painter(placed);
            case ROUGHNESS, METALLIC, OCCLUSION, ALPHA -> {
                legend.list(0, 0xFF000000, () -> "0");
                legend.list(1, 0xFF808080, () -> "0.5");
                legend.list(2, Argb.WHITE, () -> "1");
                yield materials.painter(placed);
            }
            case VERTEX_COLOR -> {
                if (mesh.attribute(Attribute.Semantic.COLOR, 0) == null) {
                    legend.list(0, UNSET, () -> "No vertex colours");
                }
                yield materials.painter(placed);
            }
            case TANGENTS -> tangents(placed);
            case ARRAY -> array == null ? byFace(mesh, face -> UNSET) : array.painter(mesh);
            case ORIENTATION -> orientation();
            case NORMALS, MAPPED_NORMALS -> normals();
            case UV_CHECKER -> checker(new UvReader(placed, null, first));
            case TEXEL_DENSITY ->
                density.get(() -> new TexelDensity(scene, legend)).painter(placed);
            case SMOOTHING_GROUPS -> byFace(mesh, face -> smoothingGroup(mesh, face));
            case MATERIAL_IDS -> {
                int inherited = placed.materialsAbove().reduce(-1, (above, below) -> below);
                yield byFace(mesh, face -> materialId(placed.instance().asset(), mesh.faceMaterial(face), inherited));
            }
            case PRIMITIVE_SETS -> byFace(mesh, face -> Argb.distinct(first + faces.set(face)));
            case STRIPS -> byFace(mesh, face -> strip(Strips.of(mesh).strip(face), first));
        };
    }

    static Finish fill(Corner[] corners, int argb) {
        for (Corner corner : corners) {
            corner.argb = argb;
        }
        return COLORED;
    }

    private static Painter byFace(Mesh mesh, IntUnaryOperator color) {
        Triangles triangles = Triangles.of(mesh);
        return (triangle, corners) -> fill(corners, color.applyAsInt(triangles.face(triangle)));
    }

    private Painter orientation() {
        legend.list(0, FRONT, () -> "Front (lighter)");
        int back = legend.list(1, Argb.blend(BACK, 0xFF000000, 0, 0.2, 0), () -> "Back (darker)");
        Finish finish = new Finish(Pass.LIT, Finish.Source.NONE, FRONT, back, null, Finish.Gloss.MATT);
        return (triangle, corners) -> finish;
    }

    private void listAxes() {
        for (int axis = 0; axis < 3; axis++) {
            String name = "+" + "XYZ".charAt(axis);
            legend.list(axis, directionColor(new Vector3d().setComponent(axis, 1)), () -> name);
        }
    }

    private Painter tangents(Placed placed) {
        listAxes();
        Triangles triangles = Triangles.of(placed.mesh());
        CornerTangents tangents = CornerTangents.of(placed.mesh(), placed.uvSet());
        Finish finish = Finish.cornerColors(Pass.UNLIT);
        Vector3d tangent = new Vector3d();
        return (triangle, corners) -> {
            for (int k = 0; k < 3; k++) {
                tangents.get(triangles.corner(triangle, k), tangent);
                corners[k].argb = placed.instance()
                                .world()
                                .transformDirection(tangent)
                                .normalize()
                                .isFinite()
                        ? directionColor(tangent)
                        : legend.list(3, UNSET, () -> "No tangent");
            }
            return finish;
        };
    }

    private Painter normals() {
        listAxes();
        Finish finish = Finish.cornerColors(Pass.UNLIT);
        return (triangle, corners) -> {
            for (Corner corner : corners) {
                corner.argb = directionColor(corner.normal);
            }
            return finish;
        };
    }

    static int directionColor(Vector3dc unit) {
        return Argb.of((1 + unit.x()) / 2, (1 + unit.y()) / 2, (1 + unit.z()) / 2, 1);
    }

    private Painter checker(UvReader uvs) {
        Finish finish = Finish.textured(Pass.LIT, CHECKER.get(Painters::checkerImage));
        return (triangle, corners) ->
                uvs.read(triangle, corners) ? finish : fill(corners, legend.list(0, UNSET, () -> "No UVs"));
    }

    /** Sixteen squares a side. Red grows with u and green with v, and a notch in each square shows mirroring. */
    private static Texture checkerImage() {
        int side = 1024;
        int square = side / 16;
        int[] argb = new int[side * side];
        Arrays.setAll(argb, i -> {
            int x = i % side;
            int y = side - 1 - i / side;
            boolean notch = x % square + 2 * (y % square) < square / 2;
            double level = ((x / square + y / square) % 2 == 0) != notch ? 1 : 0.45;
            return Argb.of(level * (0.5 + 0.5 * x / side), level * (0.5 + 0.5 * y / side), level * 0.8, 1);
        });
        return new Texture(side, side, argb);
    }

    private int smoothingGroup(Mesh mesh, int face) {
        IntRuns groups = mesh.smoothingGroups();
        int group = groups == null ? 0 : groups.get(mesh.faces().primitive(face));
        return group == 0
                ? legend.list(0, UNSET, () -> "Off")
                : legend.list(group, Argb.distinct(group - 1), () -> "Group " + Integer.toUnsignedString(group));
    }

    private int materialId(Asset asset, int own, int inherited) {
        int id = own >= 0 ? own : inherited;
        if (id < 0) {
            return legend.list(-1, UNSET, () -> "No material");
        }
        String name = asset.materials().get(id).name();
        return legend.list(id, Argb.distinct(id), () -> id + "  " + Words.printable(name));
    }

    private int strip(int strip, int first) {
        return strip < 0 ? legend.list(0, UNSET, () -> "In no strip or fan") : Argb.distinct(first + strip);
    }
}
