package scenelens.format.fbx;

import static scenelens.format.fbx.Fbx.p;
import static scenelens.format.fbx.Scenes.assertCorner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Formats;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;

/** Midway between two keys a second apart, a cubic has their mean plus an eighth of the fall in slope. */
class FbxMotionTest {
    @TempDir
    Path folder;

    private Asset sliding(int flags, double... keys) throws IOException {
        return Scenes.square()
                .take(40, "slide", 0, 2)
                .curve(41, 1, "Lcl Translation", "X", flags, keys)
                .read(folder, Fbx.Form.BINARY_7400);
    }

    /** Automatic tangents, and Kochanek and Bartels' without tension, have the slopes 2, 4 and 6 here. */
    @ParameterizedTest
    @ValueSource(ints = {0x108, 0x208})
    void keysWithoutSlopesTakeTheMeanOfTheirChords(int flags) throws IOException {
        Asset asset = sliding(flags, 0, 0, 1, 2, 2, 8);
        assertCorner(asset, Moment.at(0, 0.5), 0, 0.75, 0, 0);
        assertCorner(asset, Moment.at(0, 1.5), 0, 4.75, 0, 0);
    }

    @Test
    void aPeakThatMayNotOvershootIsFlat() throws IOException {
        assertCorner(sliding(0x6108, 0, 0, 1, 2, 2, 1), Moment.at(0, 0.25), 0, 2 * (3 / 16.0 - 2 / 64.0), 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"'U,s,8,0,n', 2", "'U,b,0,8,a,0.333333,0.333333', 0", "'U,a,n', 1", "'C,s', 0", "'C,n', 2", "L, 1"})
    void versionSixSpellsEachKeyOut(String shape, double midway) throws IOException {
        // The last key is linear, so the slope before it is the first key's to state, or else level.
        Path file = Files.writeString(folder.resolve("old.fbx"), """
                ; FBX 6.1.0 project file
                FBXHeaderExtension: {
                  FBXVersion: 6100
                }
                Objects: {
                  Model: "Model::card", "Mesh" {
                    Vertices: 0,0,0,1,0,0,1,1,0
                    PolygonVertexIndex: 0,1,-3
                  }
                }
                Connections: {
                  Connect: "OO", "Model::card", "Model::Scene"
                }
                Takes: {
                  Take: "slide" {
                    LocalTime: 0,46186158000
                    Model: "Model::card" {
                      Channel: "Transform" {
                        Channel: "T" {
                          Channel: "X" {
                            Default: 0
                            KeyVer: 4005
                            KeyCount: 2
                            Key: 0,0,SHAPE,46186158000,2,L
                          }
                        }
                      }
                    }
                  }
                }
                """.replace("SHAPE", shape));
        assertCorner(Formats.read(file), Moment.at(0, 0.5), 0, midway, 0, 0);
    }

    @Test
    void anAdditiveLayerTurnsBeforeTheOneBelow() throws IOException {
        Asset asset = layered(100)
                .keys(41, 1, "Lcl Rotation", "Z", 0, 90, 1, 90)
                .keys(42, 1, "Lcl Rotation", "X", 0, 90, 1, 90)
                .read(folder, Fbx.Form.TEXT);
        assertCorner(asset, Moment.at(0, 0.5), 2, 0, 1, 1);
    }

    @Test
    void halfALayerScalesByTheRoot() throws IOException {
        Asset asset = layered(50)
                .keys(41, 1, "Lcl Scaling", "X", 0, 2, 1, 2)
                .keys(42, 1, "Lcl Scaling", "X", 0, 9, 1, 9)
                .read(folder, Fbx.Form.TEXT);
        assertCorner(asset, Moment.at(0, 0.5), 1, 6, 0, 0);
    }

    private static Fbx layered(double percent) {
        return Scenes.square()
                .take(40, "mix", 0, 1)
                .object("AnimationLayer", 42, "Top", "", p("Weight", percent))
                .link(42, 40);
    }
}
