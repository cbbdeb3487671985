package scenelens.format.obj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.Formats;
import scenelens.format.TextureFiles;
import scenelens.format.io.FileNames;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Mesh;

/** Names the materials that an OBJ will use, and writes their library. */
final class MtlWriter {
    private final Asset asset;
    private final WriteContext context;
    private final Map<Material, String> names = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();

    MtlWriter(Asset asset, List<Instance> instances, WriteContext context) {
        this.asset = asset;
        this.context = context;
        // The library keeps materials that nothing uses, too.
        asset.materials().stream()
                .filter(material -> material.stated() instanceof MtlDefinition)
                .forEach(this::name);
        for (Instance instance : instances) {
            if (instance.shape() instanceof Mesh mesh) {
                for (int run = 0; run < mesh.materials().runCount(); run++) {
                    name(instance.material(mesh.materials().runValue(run)));
                }
            }
        }
    }

    /** The material's name in the file; empty for none. */
    String name(Material material) {
        return material == Material.DEFAULT ? "" : names.computeIfAbsent(material, this::newName);
    }

    private String newName(Material material) {
        String wish = ObjWriter.oneLine(material.name());
        String name = wish.isEmpty() ? "material" : wish;
        for (int number = taken.size(); !taken.add(name); number++) {
            name = (wish.isEmpty() ? "material" : wish) + "." + number;
        }
        return name;
    }

    /** Writes the library, if any material is defined, and returns the names for {@code mtllib}. */
    List<String> write() throws IOException {
        List<String> libraries = new ArrayList<>();
        if (names.keySet().stream().anyMatch(Material::defined)) {
            FileNames fileNames = new FileNames(context.target());
            String library = fileNames.claim(Formats.baseName(context.target()), "mtl");
            TextureFiles textures = new TextureFiles(context, fileNames);
            try (NumberWriter out = new NumberWriter(context.files().openBeside(library))) {
                out.text("# " + OutputFiles.SIGNATURE + "\n");
                for (Map.Entry<Material, String> entry : names.entrySet()) {
                    if (entry.getKey().defined()) {
                        material(entry.getValue(), entry.getKey(), textures, out);
                    }
                }
            }
            libraries.add(library);
        }
        if (!names.keySet().stream().allMatch(Material::defined)) {
            asset.stated().properties().stream()
                    .filter(property -> property.name().equals("mtllib"))
                    .forEach(missing -> libraries.add(ObjWriter.oneLine(missing.text())));
        }
        return libraries.stream().distinct().toList();
    }

    private void material(String name, Material given, TextureFiles textures, NumberWriter out) throws IOException {
        Material material = given.stated() instanceof MtlDefinition ? given : MtlSurfaces.restate(given);
        MtlDefinition stated = (MtlDefinition) material.stated();
        out.text("newmtl " + name + "\n");
        for (Map.Entry<MtlDefinition.Color, Rgb> color : stated.colors().entrySet()) {
            numbers(color.getKey().spellings().get(0), color.getValue().toArray(), out)
                    .ascii('\n');
        }
        for (Map.Entry<MtlDefinition.Scalar, Double> number : stated.numbers().entrySet()) {
            numbers(number.getKey().spellings().get(0), new double[] {number.getValue()}, out)
                    .ascii('\n');
        }
        for (int i = 0; i < stated.maps().size(); i++) {
            map(stated.maps().get(i), textures.path(material.maps().get(i).image()), out);
        }
        for (Property statement : stated.unknown()) {
            out.text(ObjWriter.oneLine(statement.name() + " " + statement.text()) + "\n");
        }
        out.ascii('\n');
    }

    private static NumberWriter numbers(String keyword, double[] values, NumberWriter out) throws IOException {
        out.text(keyword);
        for (double value : values) {
            if ((float) value == value) {
                out.ascii(' ').number((float) value);
            } else {
                out.ascii(' ').number(value);
            }
        }
        return out;
    }

    private static void map(MapStatement map, String path, NumberWriter out) throws IOException {
        out.text(map.slot().spellings().get(0));
        for (Property option : map.options()) {
            if (option.value() instanceof Property.Numbers stated) {
                numbers(
                        " " + option.name(),
                        stated.numbers().stream().mapToDouble(x -> x).toArray(),
                        out);
            } else {
                out.text(" " + ObjWriter.oneLine(option.name() + " " + option.text()));
            }
        }
        out.text(" " + ObjWriter.oneLine(path) + "\n");
    }
}
