package scenelens.format.fbx.look;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.fbx.mesh.Geometry;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.object.Notes;
import scenelens.scene.Property;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.IntRuns;

/** Reads all Materials, in the file's order. */
public final class MaterialReader {
    private final FbxDocument document;
    private final Textures textures;
    private final List<Material> materials = new ArrayList<>();
    private final Map<FbxObject, Integer> indices = new HashMap<>();

    /** The names of a mesh's UV sets turn a texture's choice into a unit; the first mesh that has several decides. */
    private final Map<FbxObject, List<String>> uvSets = new HashMap<>();

    /** {@code geometries} are those that could be read. */
    public MaterialReader(FbxDocument document, Map<FbxObject, Geometry> geometries) {
        this.document = document;
        textures = new Textures(document);
        geometries.forEach((object, geometry) -> object.outputs("Model").forEach(model -> {
            if (geometry.uvSets().size() > 1) {
                model.inputs("Material").forEach(material -> uvSets.putIfAbsent(material, geometry.uvSets()));
            }
            connectOldTextures(model, geometry);
        }));
        for (FbxObject material : document.objects().all("Material")) {
            indices.put(material, materials.size());
            materials.add(material(material));
        }
    }

    public List<Material> materials() {
        return List.copyOf(materials);
    }

    /** The indices of a Model's materials, in the order that its meshes count in. */
    public List<Integer> of(FbxObject model) {
        return model.inputs("Material").stream()
                .map(material -> indices.getOrDefault(material, -1))
                .toList();
    }

    /** Version 6 gives textures to polygons. A material gets the one of its first polygon. */
    private static void connectOldTextures(FbxObject model, Geometry geometry) {
        List<FbxObject> own = model.inputs("Texture");
        List<FbxObject> all = model.inputs("Material");
        IntRuns runs = geometry.mesh().materials();
        geometry.oldTextures().forEach((property, ids) -> {
            BitSet done = new BitSet();
            for (int run = 0; run < runs.runCount(); run++) {
                int material = runs.runValue(run);
                int id = ids.get(runs.runStart(run));
                if (material >= 0 && material < all.size() && !done.get(material) && id >= 0 && id < own.size()) {
                    done.set(material);
                    all.get(material).connect(own.get(id), property);
                }
            }
        });
    }

    private Material material(FbxObject object) {
        Map<String, Textures.Connected> connected = new LinkedHashMap<>();
        for (FbxObject.Link link : object.inputs()) {
            // 3ds Max lists each map a second time, by number.
            if (Textures.isTexture(link.other())
                    && !connected.containsKey(link.property())
                    && !link.property().contains("|mapM")) {
                textures.connect(
                                link.other(),
                                uvSets.getOrDefault(object, List.of()),
                                new Reference.ToMap(materials.size(), connected.size()))
                        .ifPresent(texture -> connected.put(link.property(), texture));
            }
        }
        Surfaces surfaces = new Surfaces(object.properties(), connected, document);
        List<TextureMap> maps = new ArrayList<>();
        connected.forEach((property, texture) -> maps.add(new TextureMap(
                property.isEmpty() ? "Texture" : property.substring(property.lastIndexOf('|') + 1),
                surfaces.uses().getOrDefault(property, texture.use()),
                true,
                new Notes(List.of(), texture.file().properties(), List.of()).properties(),
                document.file().location(texture.file().record()))));
        Notes notes = new Notes(
                List.of(new Property(
                        "ShadingModel",
                        Shader.of(object.properties())
                                .map(Shader::title)
                                .orElse(object.record().child("ShadingModel").text()))),
                object.properties(),
                List.of());
        return new Material(
                object.name(),
                notes::properties,
                maps,
                surfaces.surface(),
                true,
                document.file().location(object.record()));
    }
}
