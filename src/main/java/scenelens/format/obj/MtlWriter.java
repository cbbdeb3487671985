package scenelens.format.obj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.FileNames;
import scenelens.format.Formats;
import scenelens.format.NumberWriter;
import scenelens.format.TextureFiles;
import scenelens.format.WriteContext;
import scenelens.scene.Asset;
import scenelens.scene.Instance;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/** Names the materials that an OBJ will use, and writes their library. */
final class MtlWriter {
    private final Asset asset;
    private final WriteContext context;
    private final Map<Material, String> names = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();

    MtlWriter(Asset asset, List<Instance> instances, WriteContext context) {
        this.asset = asset;
        this.context = context;
        // Where nodes hand materials down, an entry may be only a part of one, so only those in use are written.
        if (asset.root().distinctNodes().stream().allMatch(node -> node.material() < 0)) {
            asset.materials().forEach(this::name);
        }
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
                for (Map.Entry<Material, String> entry : names.entrySet()) {
                    if (entry.getKey().defined()) {
                        material(entry.getValue(), entry.getKey(), textures, out);
                    }
                }
            }
            libraries.add(library);
        }
        if (!names.keySet().stream().allMatch(Material::defined)) {
            asset.properties().stream()
                    .filter(property -> property.name().equals("mtllib"))
                    .forEach(missing -> libraries.add(ObjWriter.oneLine(missing.value())));
        }
        return libraries.stream().distinct().toList();
    }

    private void material(String name, Material material, TextureFiles textures, NumberWriter out) throws IOException {
        out.text("newmtl " + name + "\n");
        for (Map.Entry<Material.ColorSlot, Rgb> color : material.colors().entrySet()) {
            statement(MtlWords.of(color.getKey()).get(0), color.getValue().toArray(), out);
        }
        for (Map.Entry<Material.NumberSlot, Double> number : material.numbers().entrySet()) {
            statement(MtlWords.of(number.getKey()).get(0), new double[] {number.getValue()}, out);
        }
        for (TextureMap map : material.maps()) {
            if (map == material.map(map.slot()) || (map.enabled() && map.slot() == TextureMap.Slot.REFLECTION)) {
                map(map, textures, out);
            } else {
                context.lose("The texture " + Words.quoted(map.image().name()) + ": MTL has one per slot.");
            }
        }
        if (asset.format().equals("obj")) {
            for (Property statement : material.properties()) {
                out.text(ObjWriter.oneLine(statement.name() + " " + statement.value()) + "\n");
            }
        } else if (!material.properties().isEmpty()) {
            context.lose("Render state other than colours, opacity and textures.");
        }
        out.ascii('\n');
    }

    private static void statement(String keyword, double[] values, NumberWriter out) throws IOException {
        out.text(keyword);
        for (double value : values) {
            if ((float) value == value) {
                out.ascii(' ').number((float) value);
            } else {
                out.ascii(' ').number(value);
            }
        }
        out.ascii('\n');
    }

    private static void map(TextureMap map, TextureFiles textures, NumberWriter out) throws IOException {
        out.text(MtlWords.of(map.slot()).get(0));
        for (Property option : map.options()) {
            if (MapStatement.isOption(option.name())) {
                out.text(" " + ObjWriter.oneLine(option.name() + " " + option.value()));
            }
        }
        out.text(" " + ObjWriter.oneLine(textures.path(map.image())) + "\n");
    }
}
