package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathSearchTest {
    @TempDir
    Path folder;

    private Path texture;

    @BeforeEach
    void makeTexture() throws IOException {
        texture = Files.createFile(
                Files.createDirectory(folder.resolve("textures")).resolve("tile.png"));
    }

    private PathSearch.Result find(String written) {
        return new PathSearch(folder.resolve("model.obj")).find(written, folder.resolve("model.mtl"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "textures/tile.png",
                "textures\\tile.png",
                "Textures\\TILE.PNG",
                "D:\\Set Dressing\\tile.png",
                "/nowhere/tile.png",
                "tile.png"
            })
    void findsATextureHoweverItsPathIsSpelt(String written) throws IOException {
        assertThat(Files.isSameFile(find(written).path(), texture)).isTrue();
    }

    @Test
    void aNameAsWrittenIsNoGuess() {
        assertThat(find("textures/tile.png").guessed()).isFalse();
        assertThat(find("tile.png").guessed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\\\localhost\\share\\a.png", "//localhost/share/a.png", "http://localhost/a.png"})
    void ofANetworkPathOnlyTheBareNameIsTried(String written) {
        assertThat(find(written).tried())
                .containsExactly(
                        folder.resolve("a.png").toString(),
                        folder.resolve("textures").resolve("a.png").toString());
    }

    @Test
    void aNameThatNoFileCanHaveIsMissing() {
        assertThat(find("a\0b.png").path()).isNull();
    }
}
