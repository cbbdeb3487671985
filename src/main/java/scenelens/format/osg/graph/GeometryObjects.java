package scenelens.format.osg.graph;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.FlatNormals;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.object.Value;
import scenelens.geometry.normals.SharedVertices;
import scenelens.scene.Rgb;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;

/** Makes a mesh's Geometry objects: one for each material, all with the same per-vertex arrays. */
final class GeometryObjects {
    private final Schema schema;
    private final StateObjects states;
    private final WriteContext context;

    private final Map<DataArray, OsgObject> arrays = new HashMap<>();

    /** A mesh with every attribute per vertex, and its sets by material. */
    record Prepared(Mesh mesh, Map<Integer, List<PrimitiveSet>> sets) {}

    GeometryObjects(Schema schema, StateObjects states, WriteContext context) {
        this.schema = schema;
        this.states = states;
        this.context = context;
    }

    /** The heavy part, which is safe on any thread. */
    Prepared prepare(Mesh mesh) {
        Mesh shared = SharedVertices.withNormals(mesh, FlatNormals.smoothing(context.settings()));
        return new Prepared(shared, MaterialSets.of(shared));
    }

    List<OsgObject> geometries(Prepared prepared) throws IOException {
        Mesh mesh = prepared.mesh();
        List<OsgObject> found = new ArrayList<>();
        for (Map.Entry<Integer, List<PrimitiveSet>> entry : prepared.sets().entrySet()) {
            OsgObject geometry = NodeObjects.described(schema, "Geometry", mesh.name(), mesh.stated(), context)
                    .put("PrimitiveSetList", Value.of(SetList.of(entry.getValue())));
            mesh.attributes().forEach(attribute -> attach(attribute, geometry));
            boolean colored = geometry.has("ColorArray");
            boolean unlit = states.attach(geometry, entry.getKey(), mesh);
            if (unlit && !colored) {
                // Without lighting, OpenGL takes no colour from the material.
                Surface surface = states.material(entry.getKey()).surface();
                Rgb color = surface.color(Channel.BASE_COLOR).srgb();
                float[] rgba = {
                    (float) color.red(),
                    (float) color.green(),
                    (float) color.blue(),
                    (float) surface.value(Channel.OPACITY)
                };
                geometry.put("ColorArray", Value.of(array(DataArray.of("", 4, rgba), 4, Attribute.Binding.OVERALL)));
            }
            found.add(geometry);
        }
        return found;
    }

    private void attach(Attribute attribute, OsgObject geometry) {
        DataArray values = attribute.array();
        Value slot =
                switch (attribute.semantic()) {
                    case POSITION -> geometry.edit("VertexArray");
                    case NORMAL -> attribute.unit() == 0 ? geometry.edit("NormalArray") : null;
                    case COLOR ->
                        attribute.unit() > 1
                                ? null
                                : geometry.edit(attribute.unit() == 0 ? "ColorArray" : "SecondaryColorArray");
                    case TEXCOORD -> geometry.edit("TexCoordArrayList").row(attribute.unit());
                    case JOINTS, WEIGHTS, BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION -> null;
                    case OTHER ->
                        values.name().equals(OsgArrays.FOG)
                                ? geometry.edit("FogCoordArray")
                                : values.name().startsWith(OsgArrays.SLOT)
                                        ? geometry.edit("VertexAttribArrayList").row(attribute.unit())
                                        : null;
                };
        if (slot == null) {
            context.lose("The attribute " + Words.quoted(attribute.label()) + ".");
        } else {
            int components =
                    attribute.semantic() == Attribute.Semantic.COLOR && attribute.unit() == 0 ? 4 : values.components();
            slot.add(arrays.computeIfAbsent(values, unused -> array(values, components, Attribute.Binding.PER_VERTEX)));
        }
    }

    private OsgObject array(DataArray values, int components, Attribute.Binding binding) {
        OsgArray stored = OsgArrays.toFile(values, components);
        return schema.create(stored.type().name())
                .put("Binding", Value.of("BIND_" + binding))
                .put("vector", Value.of(stored));
    }
}
