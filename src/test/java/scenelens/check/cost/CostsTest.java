package scenelens.check.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.image.Images;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class CostsTest {
    private static final String NORMALS = "vn 0 0 1;vn 0 0 1;vn 0 1 0;";

    @TempDir
    Path folder;

    @Test
    void aMeshThatIsCountedInSeveralTasksCountsEachVertexOnce() {
        int rows = 999;
        int[] positions = new int[9 << 20];
        int[] normals = new int[positions.length];
        Arrays.setAll(positions, corner -> corner % rows);
        // Every third position has a second normal, in the last corners.
        Arrays.setAll(normals, corner -> corner >= positions.length - rows && positions[corner] % 3 == 0 ? 1 : 0);
        Mesh mesh = Cases.mesh(
                new PrimitiveSet.Range(Mode.TRIANGLES, 0, positions.length),
                Attribute.perVertex(
                        Attribute.Semantic.POSITION, DataArray.of("positions", 3, new float[3 * rows]), positions),
                Attribute.perVertex(
                        Attribute.Semantic.NORMAL,
                        DataArray.of("normals", 3, new float[] {0, 0, 1, 0, 1, 0}),
                        normals));
        assertThat(Costs.of(Cases.asset(mesh), Progress.NONE).uploadedVertices())
                .isEqualTo(rows + rows / 3);
    }

    @Test
    void aPositionIsUploadedOnceForEachSetOfValues() throws IOException {
        assertThat(costs(Cases.SQUARE + NORMALS + "f 1//1 2//1 3//1;f 1//2 3//2 4//2")
                        .uploadedVertices())
                .as("equal normals under two numbers")
                .isEqualTo(4);
        Costs creased = costs(Cases.SQUARE + NORMALS + "f 1//1 2//1 3//1;f 1//3 3//3 4//3");

        assertThat(creased.uploadedVertices()).isEqualTo(6);
        assertThat(creased.geometryBytes()).isEqualTo(6 * (3 + 3) * 4 + 6 * 2);
    }

    @Test
    void theHubOfAFlatShadedFanIsSplitForEachFace() throws IOException {
        StringBuilder fan = new StringBuilder("v 0 0 1;v 1 0 0;");
        for (int i = 1; i <= 40; i++) {
            String face = "f 1//-1 -2//-1 -1//-1;";
            fan.append("v 1 " + i + " 0;vn " + i + " 0 1;" + face + face);
        }

        assertThat(costs(fan.toString()).uploadedVertices()).isEqualTo(120);
    }

    @Test
    void aMeshTakesOneCallForEachMaterialAndKindOfPrimitive() throws IOException {
        Costs costs = costs(Cases.SQUARE + "usemtl a;f 1 2 3;usemtl b;f 1 2 3 4;usemtl a;f 1 3 4;l 1 2");

        assertThat(costs.drawCalls()).isEqualTo(3);
        assertThat(costs.materials())
                .extracting(Costs.OfMaterial::name, Costs.OfMaterial::drawCalls, Costs.OfMaterial::triangles)
                .containsExactly(tuple("a", 2L, 2L), tuple("b", 1L, 2L));
    }

    @Test
    void sharedArraysAreUploadedOnceAndHiddenLevelsAreNotDrawn() {
        Attribute ladder = Cases.ladder();
        Mesh fine = Cases.mesh(Cases.indexed(Mode.TRIANGLE_STRIP, 0, 1, 2, 3, 4, 5), ladder);
        Mesh coarse = Cases.mesh(Cases.indexed(Mode.TRIANGLES, 0, 1, 7), ladder);
        BitSet first = new BitSet();
        first.set(0);
        AssetNode levels = AssetNode.builder("levels", "LOD")
                .children(List.of(holding(fine), holding(coarse)))
                .shownChildren(first)
                .build();
        Costs costs = Costs.of(
                Cases.asset(AssetNode.builder("", "Group")
                        .children(List.of(levels, levels))
                        .build()),
                Progress.NONE);

        assertThat(costs.drawCalls()).isEqualTo(2);
        assertThat(costs.uploadedVertices()).isEqualTo(8);
        assertThat(costs.geometryBytes()).isEqualTo(8 * 12 + 6 + 3);
        assertThat(costs.shapes()).extracting(Costs.OfShape::triangles).containsExactly(8L, 0L);
    }

    @Test
    void aSharedNodeIsCountedForEveryWayToItUnderTheMaterialOfThatWay() {
        AssetNode shared = holding(Cases.mesh(Cases.indexed(Mode.TRIANGLE_STRIP, 0, 1, 2, 3), Cases.ladder()));
        for (int level = 0; level < 16; level++) {
            shared = AssetNode.builder("", "Group")
                    .children(List.of(shared, shared))
                    .build();
        }
        AssetNode painted = AssetNode.builder("", "Group")
                .material(1)
                .children(List.of(shared, shared))
                .build();
        Asset asset = Cases.asset(AssetNode.builder("", "Group")
                        .material(0)
                        .children(List.of(shared, painted))
                        .build())
                .withMaterials(List.of(Material.DEFAULT, Material.DEFAULT));
        Costs costs = Costs.of(asset, Progress.NONE);

        assertThat(costs.drawCalls()).isEqualTo(3 << 16);
        assertThat(costs.materials())
                .extracting(Costs.OfMaterial::subject, Costs.OfMaterial::triangles)
                .containsExactly(
                        tuple(new Reference.ToMaterial(1), 4L << 16), tuple(new Reference.ToMaterial(0), 2L << 16));
    }

    @Test
    void anImageCountsOnceWithItsMipmapsAndByItsHeaderAlone() throws IOException {
        Path image = folder.resolve("a.png");
        Cases.png(image, 64, 48);
        byte[] bytes = Files.readAllBytes(image);
        Arrays.fill(bytes, 45, bytes.length, (byte) 0xFF);
        Files.write(image, bytes);
        Cases.png(folder.resolve("spare.png"), 8, 8);
        Cases.write(
                folder.resolve("case.mtl"),
                "newmtl a;map_Kd a.png;map_Ks a.png;newmtl b;map_Kd ./a.png;newmtl spare;map_Kd spare.png");
        Costs costs = costs("mtllib case.mtl;" + Cases.SQUARE + "usemtl a;f 1 2 3;usemtl b;f 1 3 4");

        assertThat(costs.textureBytes()).isEqualTo(64 * 48 * 4 * 4 / 3);
        assertThat(costs.textures()).extracting(Costs.OfTexture::materials).containsExactly(2L);
    }

    @Test
    void aCompressedTextureStaysCompressed() throws IOException {
        ByteBuffer dds = ByteBuffer.allocate(128 + 12 * 12 / 2).order(ByteOrder.LITTLE_ENDIAN);
        dds.put("DDS ".getBytes(StandardCharsets.US_ASCII))
                .putInt(124)
                .putInt(12, 12)
                .putInt(16, 12)
                .putInt(80, 4);
        dds.put(84, "DXT1".getBytes(StandardCharsets.US_ASCII));

        assertThat(Images.memory(new TextureImage.Encoded("a.dds", dds.array())))
                .isEqualTo(72 * 4 / 3);
    }

    private static AssetNode holding(Mesh mesh) {
        return AssetNode.builder("", "Geode").shapes(List.of(mesh)).build();
    }

    private Costs costs(String obj) throws IOException {
        return Costs.of(Cases.obj(folder, obj), Progress.NONE);
    }
}
