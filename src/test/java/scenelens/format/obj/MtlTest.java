package scenelens.format.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static scenelens.format.obj.ObjFiles.SQUARE;
import static scenelens.format.obj.ObjFiles.findings;
import static scenelens.format.obj.ObjFiles.read;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.format.Formats;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Mesh;

class MtlTest {
    private static final String FACE = SQUARE + "usemtl m\nf 1 2 3\n";

    @TempDir
    Path folder;

    private Material material(String statements) throws IOException {
        return read(folder, FACE, "newmtl m\n" + statements).materials().get(0);
    }

    private static MtlDefinition stated(Material material) {
        return (MtlDefinition) material.stated();
    }

    @Test
    void holdsOnlyWhatIsStatedInAnyLetterCase() throws IOException {
        Material material =
                material("KD 0,25 0.5 1\nka 0.1\nKt 1 0 0\nPR 0.3\nillum 2\nKs spectral gold.rfl\nsharpness 60\n");
        assertThat(stated(material).colors())
                .isEqualTo(Map.of(
                        MtlDefinition.Color.DIFFUSE,
                        new Rgb(0.25, 0.5, 1),
                        MtlDefinition.Color.AMBIENT,
                        Rgb.grey(0.1),
                        MtlDefinition.Color.TRANSMITTANCE,
                        new Rgb(1, 0, 0)));
        assertThat(stated(material).numbers())
                .isEqualTo(Map.of(MtlDefinition.Scalar.ROUGHNESS, 0.3, MtlDefinition.Scalar.ILLUM, 2.0));
        assertThat(stated(material).unknown())
                .containsExactly(new Property("Ks", "spectral gold.rfl"), new Property("sharpness", "60"));
    }

    @ParameterizedTest
    @CsvSource({
        "d 0.75;Tr 0.5, 0.75, 0.75",
        "Tr 0.5;d 0.75, 0.75, 0.75",
        "Tr 0.25, 0.75, 0.75",
        "Tr 1, 0, 1",
        "d 0, 0, 0"
    })
    void dWinsOverTrAndTrAloneNeverHidesAMaterial(String statements, double dissolve, double drawn) throws IOException {
        Material material = material(statements.replace(';', '\n'));
        assertThat(stated(material).dissolve()).isEqualTo(dissolve);
        assertThat(material.surface().opacity()).isEqualTo(drawn);
    }

    @ParameterizedTest
    @CsvSource({
        "brick wall 2.png, brick wall 2.png, ''",
        "-s 2 3 -o .5 01.png, 01.png, -s=2 3;-o=0.5",
        "-s 2 7, 7, -s=2",
        "a b.png -bm 0.2 -CLAMP on, a b.png, -bm=0.2;-clamp=on",
        "-mm 0 1 \"a b.png\", a b.png, -mm=0 1",
        "-odd.png, -odd.png, ''"
    })
    void aMapsOptionsMayComeBeforeOrAfterItsName(String text, String name, String options) {
        MapStatement statement = MapStatement.parse(MtlDefinition.Slot.DIFFUSE, text);
        assertThat(statement.fileName()).isEqualTo(name);
        assertThat(statement.options().stream()
                        .map(option -> option.name() + "=" + option.text().replace(",", ""))
                        .collect(Collectors.joining(";")))
                .isEqualTo(options);
    }

    @Test
    void aNameIsFoundWhetherItsAccentsAreJoinedOrNot() throws IOException {
        Asset asset = read(folder, FACE + "usemtl b\u00e9ton\nf 1 3 4\n", "newmtl m\nnewmtl be\u0301ton\n");

        assertThat(asset.materials()).hasSize(2);
        assertThat(findings(asset)).isEmpty();
    }

    @Test
    void whatIsMissingIsCountedByNameAndPlacedInItsOwnFile() throws IOException {
        Asset asset = read(
                folder,
                "mtllib gone.mtl\n" + FACE + "usemtl x\nf 1 3 4\nusemtl x\n",
                "newmtl m\nmap_Kd no.png\nmap_Ks no.png\n");
        assertThat(findings(asset))
                .containsExactly("texture.missing 1@2", "material.missing-library 1@2", "material.undefined 1@9");
        assertThat(asset.findings().get(0).location().file()).hasFileName("model.mtl");
    }

    @Test
    void mtllibIsOneNameIfThatFileExistsAndOtherwiseAList() throws IOException {
        Files.writeString(folder.resolve("a b.mtl"), "newmtl whole\n");
        Files.writeString(folder.resolve("b.mtl"), "newmtl part\n");
        assertThat(read(folder, "mtllib a b.mtl\n").materials())
                .extracting(Material::name)
                .containsExactly("whole");
        assertThat(read(folder, "mtllib b.mtl a\\ b.mtl\n").materials())
                .extracting(Material::name)
                .containsExactly("part", "whole");
    }

    @Test
    void namesWithANumberSignOrInAnotherEncodingStayDistinct() throws IOException {
        Files.writeString(
                folder.resolve("m.mtl"),
                "newmtl Material #1\nnewmtl Material #2\nnewmtl grün\nnewmtl grän\n",
                StandardCharsets.ISO_8859_1);
        Path obj = Files.writeString(
                folder.resolve("m.obj"),
                "mtllib m.mtl\n" + SQUARE + "usemtl Material #2\nf 1 2 3\nusemtl grän\nf 1 3 4\n",
                StandardCharsets.ISO_8859_1);
        Mesh mesh = ObjFiles.mesh(Formats.read(obj), 0);
        assertThat(List.of(mesh.faceMaterial(0), mesh.faceMaterial(1))).containsExactly(1, 3);
    }

    @Test
    void aLibraryCutAnywhereStillOpens() throws IOException {
        String library = "newmtl m\nKd 0.5 \\\n0.5 0.5\nd -halo 1\nmap_Kd -s 1 2 -clamp on a.png # note\n";
        for (int length = 0; length <= library.length(); length++) {
            assertThat(read(folder, FACE, library.substring(0, length)).shapes())
                    .hasSize(1);
        }
    }
}
