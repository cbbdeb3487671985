package scenelens.format.obj;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import scenelens.format.Formats;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

/** Makes OBJ files from text, and lays assets out as text to compare. */
final class ObjFiles {
    static final String SQUARE = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\n";

    private ObjFiles() {}

    static Asset read(Path folder, String obj) throws IOException {
        return Formats.read(Files.writeString(folder.resolve("model.obj"), obj));
    }

    static Asset read(Path folder, String obj, String mtl) throws IOException {
        Files.writeString(folder.resolve("model.mtl"), mtl);
        return read(folder, "mtllib model.mtl\n" + obj);
    }

    static Mesh mesh(Asset asset, int index) {
        return (Mesh) asset.shapes().get(index);
    }

    /** "rule count@line" per finding. */
    static List<String> findings(Asset asset) {
        return asset.findings().stream()
                .map(finding -> finding.rule().id() + " " + finding.count() + "@"
                        + (finding.location() == null ? 0 : finding.location().line()))
                .toList();
    }

    /** Every array value, index, material and smoothing group. */
    static List<String> contents(Asset asset) {
        List<String> lines = new ArrayList<>();
        for (DataArray array : asset.arrays()) {
            lines.add(array.name()
                    + IntStream.range(0, array.rows() * array.components())
                            .mapToObj(at -> array.get(at / array.components(), at % array.components()))
                            .toList());
        }
        for (Instance instance : asset.instances()) {
            Mesh mesh = (Mesh) instance.shape();
            lines.add(mesh.name() + mesh.stated().properties());
            mesh.attributes().forEach(attribute -> lines.add(attribute.label() + Arrays.toString(attribute.indices())));
            int primitive = 0;
            for (PrimitiveSet set : mesh.sets()) {
                for (int p = 0; p < set.primitiveCount(); p++, primitive++) {
                    int group = set.mode() != Mode.POLYGON || mesh.smoothingGroups() == null
                            ? 0
                            : mesh.smoothingGroups().get(primitive);
                    lines.add(set.mode() + " " + (set.mode() == Mode.POINTS ? 1 : set.runLength(p)) + " "
                            + instance.material(mesh.materials().get(primitive)).name() + " " + group);
                }
            }
        }
        return lines;
    }

    /** A valid OBJ with every kind of statement in random order, for the materials "a" and "b c". */
    static String random(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder obj = new StringBuilder("v 0 0 0\nvt 0 0\nvn 0 0 1\n");
        int[] counts = {1, 1, 1};
        double scale = seed % 4 == 0 ? 1e6 : 10;
        for (int statement = 0; statement < 150; statement++) {
            int kind = random.nextInt(14);
            if (kind < 3) {
                obj.append(List.of("v", "vt", "vn").get(kind));
                random.doubles(kind == 1 ? 2 : 3, -scale, scale)
                        .forEach(value -> obj.append(' ').append((float) value));
                counts[kind]++;
            } else if (kind < 10) {
                obj.append(kind == 8 ? "l" : kind == 9 ? "p" : "f");
                for (int corner = random.nextInt(3, 7); corner > 0; corner--) {
                    int form = random.nextInt(4);
                    obj.append(corner == 2 && form == 0 ? " \\\n" : " ")
                            .append(index(random, counts[0]))
                            .append(form > 0 ? "/" : "");
                    obj.append(form % 2 == 1 ? index(random, counts[1]) : "")
                            .append(form >= 2 ? "/" + index(random, counts[2]) : "");
                }
            } else {
                List<String> states = List.of(
                        "g part " + statement,
                        "o thing" + statement,
                        "usemtl a",
                        "usemtl b c",
                        "s off",
                        "s " + statement,
                        "# note",
                        "");
                obj.append(states.get(random.nextInt(states.size())));
            }
            obj.append(List.of("\n", "\r\n", "\n", " \n").get(random.nextInt(4)));
        }
        return obj.toString();
    }

    private static String index(SplittableRandom random, int count) {
        return (random.nextInt(4) == 0 ? "-" : "") + random.nextInt(1, count + 1);
    }
}
