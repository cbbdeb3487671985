package scenelens.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.cli.Run;
import scenelens.format.gltf.GltfFiles;

class ScaleTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--force", "--rewrite"})
    void theRangesOfCamerasAndLightsAreLengthsInASaveAndAnExport(String flag) throws IOException {
        Path in = Files.writeString(folder.resolve("in.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
                 "extensionsUsed": ["KHR_lights_punctual"],
                 "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "range": 8}]}},
                 "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 2, "zfar": 100}}],
                 "nodes": [{"camera": 0}, {"extensions": {"KHR_lights_punctual": {"light": 0}}}]}
                """);
        Run.succeeding("convert", in, folder.resolve("out.gltf"), "--scale", "0.25", flag);

        JsonNode out = GltfFiles.json(folder.resolve("out.gltf"));
        assertThat(out.at("/cameras/0/perspective/znear").asDouble()).isEqualTo(0.5);
        assertThat(out.at("/cameras/0/perspective/zfar").asDouble()).isEqualTo(25);
        assertThat(out.at("/cameras/0/perspective/yfov").asDouble()).isEqualTo(1);
        assertThat(out.at("/extensions/KHR_lights_punctual/lights/0/range").asDouble())
                .isEqualTo(2);
    }
}
