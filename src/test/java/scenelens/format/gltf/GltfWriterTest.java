package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.cli.Run;
import scenelens.format.Formats;
import scenelens.image.Images;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;

/** Materials on their way to glTF and from it, where the two formats say a thing differently. */
final class GltfWriterTest {
    private static final String SQUARE = ("mtllib in.mtl;v 0 0 0;v 1 0 0;v 1 1 0;v 0 1 0;vt 0 0;vt 1 0;vt 1 1;vt 0 1;"
                    + "usemtl a;f 1/1 2/2 3/3;usemtl b;f 1/1 3/3 4/4;")
            .replace(';', '\n');

    private final Path folder;

    GltfWriterTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void separateRoughnessAndMetalMapsArePackedIntoGreenAndBlue() throws IOException {
        image("rough.png", 0xFF404040);
        image("metal.png", 0xFFC0C0C0);
        Path out = exported("newmtl a\nPr 1\nPm 1\nmap_Pr rough.png\nmap_Pm metal.png\nnewmtl b\n", "out.glb");

        assertThat(pixel(Formats.read(out).materials().get(0), Channel.ROUGHNESS) & 0xFFFF)
                .isEqualTo(0x40C0);
    }

    @Test
    void whatTheCoreLacksGoesIntoExtensionsAndSamplers() throws IOException {
        image("red.png", 0xFFFF0000);
        JsonNode gltf = new ObjectMapper()
                .readTree(exported(
                                "newmtl a\nNi 1.25\nPc 0.5\nPcr 0.25\nmap_Kd -clamp on red.png\nnewmtl b\n", "out.gltf")
                        .toFile());

        assertThat(gltf.at("/materials/0/extensions/KHR_materials_ior/ior").asDouble())
                .isEqualTo(1.25);
        assertThat(gltf.at("/materials/0/extensions/KHR_materials_clearcoat"))
                .hasToString("{\"clearcoatFactor\":0.5,\"clearcoatRoughnessFactor\":0.25}");
        assertThat(gltf.at("/samplers/0")).hasToString("{\"wrapS\":33071,\"wrapT\":33071}");
    }

    @Test
    void aBumpMapThatHoldsNormalsBecomesTheNormalMap() throws IOException {
        image("normals.png", 0xFF8080FF);
        Path out = exported("newmtl a\nmap_bump normals.png\nnewmtl b\n", "out.glb");

        assertThat(pixel(Formats.read(out).materials().get(0), Channel.NORMAL)).isEqualTo(0xFF8080FF);
    }

    @Test
    void packedMapsAreTakenApartAndANormalMapsStrengthIsBakedIn() throws IOException {
        image("packed.png", 0xFF0080C8);
        image("normals.png", 0xFFDA80DA);
        Path in = exported("newmtl a\nPr 1\nPm 1\nmap_Pr packed.png\nnorm normals.png\nnewmtl b\n", "in.gltf");
        ObjectNode gltf = (ObjectNode) new ObjectMapper().readTree(in.toFile());
        int packed = gltf.at("/textures/" + gltf.at("/materials/0/pbrMetallicRoughness/metallicRoughnessTexture/index")
                        + "/source")
                .asInt();
        ((ObjectNode) gltf.at("/images/" + packed)).removeAll().put("uri", "packed.png");
        ((ObjectNode) gltf.at("/materials/0/pbrMetallicRoughness"))
                .put("roughnessFactor", 0.5)
                .put("metallicFactor", 1);
        ((ObjectNode) gltf.at("/materials/0/normalTexture")).put("scale", 0);
        Files.writeString(in, gltf.toString());
        Run.succeeding("convert", in, folder.resolve("out.obj"));

        Material material = Formats.read(folder.resolve("out.obj")).materials().get(0);
        assertThat(pixel(material, Channel.ROUGHNESS)).isEqualTo(0xFF404040);
        assertThat(pixel(material, Channel.METALLIC)).isEqualTo(0xFFC8C8C8);
        assertThat(pixel(material, Channel.NORMAL)).isEqualTo(0xFF8080FF);
    }

    @Test
    void aVertexOfTwoMaterialsGetsEachOnesUvTransformWhereAFormatHasNone() throws IOException {
        image("red.png", 0xFFFF0000);
        Path out = exported("newmtl a\nmap_Kd -s 2 2 1 red.png\nnewmtl b\nmap_Kd -o 0.5 0 0 red.png\n", "out.ply");

        Mesh mesh = Formats.read(out).meshes().get(0);
        Attribute uvs = Objects.requireNonNull(mesh.attribute(Attribute.Semantic.TEXCOORD, 0));
        double[] us = IntStream.range(0, 6)
                .mapToDouble(corner -> uvs.array()
                        .get(uvs.row(mesh.faces(), corner / 3, mesh.faces().vertex(corner)), 0))
                .toArray();
        assertThat(us).containsExactly(new double[] {0, 2, 2, 0.5, 1.5, 0.5}, within(1e-6));
    }

    @Test
    void aFaultInTheLibraryDoesNotStopTheExportOfWholeShapes() throws IOException {
        assertThat(Formats.read(exported("newmtl a\nKd red\nnewmtl b\n", "out.glb"))
                        .materials())
                .hasSize(2);
    }

    @Test
    void aMeshFarFromItsOriginTurnsWithItsNode() throws IOException {
        Path in = Files.writeString(folder.resolve("far.fbx"), """
                GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "", "", 100 } }
                Objects: {
                    Geometry: 1, "Geometry::", "Mesh" {
                        Vertices: *9 { a: 5000000,0,0, 5000001,0,0, 5000000,1,0 }
                        PolygonVertexIndex: *3 { a: 0,1,-3 }
                    }
                    Model: 2, "Model::Site", "Mesh" { Properties70: { P: "Lcl Rotation", "", "", "", 0,0,90 } }
                }
                Connections: {
                    C: "OO",1,2
                    C: "OO",2,0
                }
                """);
        Run.succeeding("convert", in, folder.resolve("out.glb"));

        Instance placed = Formats.read(folder.resolve("out.glb")).instances().get(0);
        Vector3d corner = ((Mesh) placed.shape()).positions().array().get(0, new Vector3d());
        assertThat(placed.world().transformPosition(corner).distance(0, 5_000_000, 0))
                .isLessThan(1e-3);
    }

    private Path exported(String library, String name) throws IOException {
        Files.writeString(folder.resolve("in.mtl"), library);
        Run.succeeding("convert", Files.writeString(folder.resolve("in.obj"), SQUARE), folder.resolve(name));
        return folder.resolve(name);
    }

    private void image(String name, int argb) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
            Images.writePng(new TextureImage.Pixels("", 1, 1, new int[] {argb}), out);
        }
    }

    private static int pixel(Material material, Channel channel) throws IOException {
        return Images.read(
                        Objects.requireNonNull(material.surface().texture(channel))
                                .image(),
                        1,
                        ColorSpace.LINEAR)
                .argb()[0];
    }
}
