package scenelens.ui.viewport.display;

import java.util.List;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One buffer, small enough to upload within a frame or two. */
public final class Chunk {
    private final Finish finish;
    private final Topology form;
    private final float[] points;
    private final float[] normals;
    private final float[] uvs;
    private final int[] faces;
    private final int[] pointRows;
    private final int[] normalRows;

    /** The arrays are laid out as {@link TriangleMesh} wants them. */
    Chunk(
            Finish finish,
            Topology form,
            float[] points,
            float[] normals,
            float[] uvs,
            int[] faces,
            int[] pointRows,
            int[] normalRows) {
        this.finish = finish;
        this.form = form;
        this.points = points;
        this.normals = normals;
        this.uvs = uvs;
        this.faces = faces;
        this.pointRows = pointRows;
        this.normalRows = normalRows;
    }

    public Pass pass() {
        return finish.pass();
    }

    /** The number of triangles or lines. */
    public int size() {
        return faces.length / (3 * indicesPerCorner());
    }

    /** One view, or the back faces and then the front faces where their order or colour matters. */
    public List<MeshView> views(boolean withoutBackFaces) {
        TriangleMesh mesh = mesh();
        if ((withoutBackFaces || finish.backArgb() == Finish.NO_BACK || form == Topology.CLOSED) && !isLines()) {
            return List.of(view(mesh, finish.argb(), CullFace.BACK));
        }
        if (finish.pass().isSorted() || finish.backArgb() != finish.argb()) {
            return List.of(view(mesh, finish.backArgb(), CullFace.FRONT), view(mesh, finish.argb(), CullFace.BACK));
        }
        return List.of(view(mesh, finish.argb(), CullFace.NONE));
    }

    /** Gives the mesh of these {@link #views} the positions and normals of a deformed mesh. For {@link Batches#deformable}. */
    void deform(TriangleMesh mesh, SceneSpace space, float[] positions, float @Nullable [] directions) {
        Vector3dc origin = space.origin();
        for (int i = 0; i < pointRows.length; i++) {
            int from = 3 * pointRows[i];
            points[3 * i] = (float) ((positions[from] - origin.x()) * space.scale());
            points[3 * i + 1] = (float) ((positions[from + 1] - origin.y()) * space.scale());
            points[3 * i + 2] = (float) ((positions[from + 2] - origin.z()) * space.scale());
        }
        mesh.getPoints().set(0, points, 0, points.length);
        if (directions != null && normalRows.length > 0) {
            for (int i = 0; i < normalRows.length; i++) {
                int from = 3 * normalRows[i];
                normals[3 * i] = directions[from];
                normals[3 * i + 1] = directions[from + 1];
                normals[3 * i + 2] = directions[from + 2];
            }
            mesh.getNormals().set(0, normals, 0, normals.length);
        }
    }

    Finish finish() {
        return finish;
    }

    boolean isLines() {
        return form == Topology.LINES;
    }

    /** A corner of a triangle, in the {@link SceneSpace}. */
    Vector3d point(int triangle, int corner) {
        int at = 3 * faces[(3 * triangle + corner) * indicesPerCorner()];
        return new Vector3d(points[at], points[at + 1], points[at + 2]);
    }

    /** Its texture coordinates, with v counted from the top. */
    Vector2d uv(int triangle, int corner) {
        int at = 2 * faces[(3 * triangle + corner + 1) * indicesPerCorner() - 1];
        return new Vector2d(uvs[at], uvs[at + 1]);
    }

    private int indicesPerCorner() {
        return form == Topology.STATED_NORMALS ? 3 : 2;
    }

    private TriangleMesh mesh() {
        boolean stated = form == Topology.STATED_NORMALS;
        TriangleMesh mesh = new TriangleMesh(stated ? VertexFormat.POINT_NORMAL_TEXCOORD : VertexFormat.POINT_TEXCOORD);
        mesh.getPoints().setAll(points);
        mesh.getNormals().setAll(normals);
        mesh.getTexCoords().setAll(uvs);
        mesh.getFaces().setAll(faces);
        if (form == Topology.FLAT || form == Topology.LINES) {
            mesh.getFaceSmoothingGroups().resize(size());
        }
        return mesh;
    }

    private MeshView view(TriangleMesh mesh, int argb, CullFace culled) {
        PhongMaterial material = new PhongMaterial(Argb.color(Argb.premultiplied(argb)));
        Texture texture = finish.texture();
        if (texture != null) {
            material.setDiffuseMap(texture.image());
        }
        Finish.Gloss gloss = finish.gloss();
        if (gloss.specularArgb() != 0) {
            material.setSpecularColor(Argb.color(gloss.specularArgb()));
            material.setSpecularPower(gloss.power());
        }
        Texture glow = gloss.emissionMap();
        if (glow != null) {
            material.setSelfIlluminationMap(glow.image());
        } else if (gloss.emissionArgb() != 0) {
            material.setSelfIlluminationMap(new Texture(1, 1, new int[] {gloss.emissionArgb()}).image());
        }
        MeshView view = new MeshView(mesh);
        view.setMaterial(material);
        view.setCullFace(culled);
        view.setDrawMode(form == Topology.LINES ? DrawMode.LINE : DrawMode.FILL);
        return view;
    }
}
