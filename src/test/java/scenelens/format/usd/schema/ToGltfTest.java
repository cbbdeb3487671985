package scenelens.format.usd.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.image.Images;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.work.Progress;

class ToGltfTest extends StageFixture {
    private Asset converted(Asset asset) throws IOException {
        Conversion.run(asset, folder.resolve("out.glb"), Settings.DEFAULTS, Progress.NONE);
        return Formats.read(folder.resolve("out.glb"));
    }

    @Test
    void theSkinBlendShapeInstancesAndTextureArriveInMetres() throws IOException {
        Asset gltf = converted(Formats.read(Path.of("src/test/resources/usd/scene.usdz")));

        assertBounds(at(gltf, 0.5), 0, 0, 0, 0.04, 0.01, 0.015);
        assertThat(Images.read(gltf.images().get(0), 1).argb()).containsExactly(0xFFFF0000);
        assertThat(gltf.root().distinctNodes())
                .extracting(AssetNode::name)
                .contains("Flag", "Tuft 1")
                .doesNotContain("Cloth", "Wave", "Tip", "Wind");
    }

    @Test
    void prototypesAndMaskedInstancesAreNotWritten() throws IOException {
        Asset gltf = converted(read("""
                (metersPerUnit = 1; upAxis = 'Z')
                def PointInstancer 'I' { rel prototypes = <C>; int[] protoIndices = [0, 0]; int64[] invisibleIds = [0]
                point3f[] positions = [(0, 0, 0), (0, 0, 10)]
                def Cube 'C' {} }"""));

        assertThat(gltf.instances()).hasSize(1);
        assertBounds(gltf, -1, 9, -1, 1, 11, 1);
    }
}
