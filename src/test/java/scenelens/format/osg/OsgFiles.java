package scenelens.format.osg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.joml.Vector3d;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Files for the tests of this package, and what a mesh draws in a form that can be compared. */
final class OsgFiles {
    /** OpenSceneGraph wrote all but the first from the first; see make.sh beside them. */
    static final List<String> CLASSES = List.of(
            "classes.osg",
            "classes.osgt",
            "classes.osgb",
            "classes-zlib.osgb",
            "classes-v91.osgb",
            "classes-v130.osgb");

    static final String HEADER = "#Ascii Scene\n#Version 161\n#Generator test 1\n";
    static final String TRIANGLE =
            "Geometry { PrimitiveSets 1 { DrawArrays TRIANGLES 0 3 } VertexArray 3 { 0 0 0 1 0 0 0 0 1 } }";

    private OsgFiles() {}

    /** Copies a fixture and its texture into a folder. */
    static Path fixture(Path folder, String name) throws IOException {
        for (String file : List.of(name, "corners.png")) {
            Files.write(
                    folder.resolve(file),
                    IOUtils.toByteArray(Objects.requireNonNull(OsgFiles.class.getResource(file))));
        }
        return folder.resolve(name);
    }

    static Asset read(Path folder, String name, String text) throws IOException {
        return Formats.read(Files.writeString(folder.resolve(name), text));
    }

    static AssetNode node(Asset asset, String name) {
        return asset.root().distinctNodes().stream()
                .filter(node -> node.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static Mesh mesh(Asset asset) {
        return (Mesh) asset.shapes().get(0);
    }

    static List<String> rules(Asset asset) {
        return asset.findings().stream().map(finding -> finding.rule().id()).toList();
    }

    static long triangles(Asset asset) {
        return Totals.of(asset, Progress.NONE).triangles();
    }

    /** Each face, segment and point: its material's diffuse colour, and each corner's world position and values. */
    static List<String> drawn(Asset asset, Set<Attribute.Semantic> compared) {
        List<String> found = new ArrayList<>();
        for (Instance instance : asset.instances()) {
            Mesh mesh = (Mesh) instance.shape();
            for (Elements.Kind kind : Elements.Kind.values()) {
                Elements elements = mesh.elements(kind);
                for (int e = 0; e < elements.count(); e++) {
                    Surface surface = instance.material(mesh.materials().get(elements.primitive(e)))
                            .surface();
                    StringBuilder text = new StringBuilder(kind + " " + instance.shown() + " "
                            + (surface.colorsOf(mesh) == null ? surface.argb(null, -1) : ""));
                    for (int corner = elements.start(e); corner < elements.start(e + 1); corner++) {
                        int vertex = elements.vertex(corner);
                        Vector3d at = instance.world()
                                .transformPosition(mesh.positions()
                                        .array()
                                        .get(mesh.positions().row(vertex), new Vector3d()));
                        text.append(" | ").append(Arrays.toString(new double[] {at.x + 0.0, at.y + 0.0, at.z + 0.0}));
                        for (Attribute attribute : mesh.attributes()) {
                            for (int c = 0;
                                    compared.contains(attribute.semantic())
                                            && c < attribute.array().components();
                                    c++) {
                                text.append(' ')
                                        .append(attribute.label())
                                        .append('=')
                                        .append(attribute.array().get(attribute.row(elements, e, vertex), c));
                            }
                        }
                    }
                    found.add(text.toString());
                }
            }
        }
        return found;
    }
}
