package scenelens.check.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.geometry.spatial.NearestPoint;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

class MovementTest {
    @TempDir
    Path folder;

    @Test
    void aVertexThatKeptItsNumberWentItsOwnWayHoweverNearAnotherLies() throws IOException {
        Movement movement = between(Cases.SQUARE + "f 1 2 3 4", "v 0 0 0;v 1 0 0;v 0 1 0.75;v 0 1 0;f 1 2 3 4");

        assertThat(movement.inNew().values()).containsExactly(new float[] {0, 0, 1.25f, 0});
        assertThat(movement.farthest()).isEqualTo(1.25);
    }

    @Test
    void anAddedVertexIsAsFarAsTheNearestOldOne() throws IOException {
        Movement movement = between(Cases.SQUARE + "f 1 2 3 4", Cases.SQUARE + "v 4 5 0;f 1 2 3 4;f 2 5 3");

        assertThat(movement.inNew().values()).containsExactly(new float[] {0, 0, 0, 0, 5});
        assertThat(movement.inOld().values()).containsExactly(new float[4]);
    }

    @Test
    void theNearestPointIsTheOneThatTryingAllFinds() {
        Random random = new Random(3);
        for (int count : new int[] {1, 8, 9, 16, 17, 63, 64, 65, 500}) {
            double[] xyz = random.doubles(3L * count).toArray();
            NearestPoint nearest = new NearestPoint(xyz, Progress.NONE);
            for (int tried = 0; tried < 20; tried++) {
                Vector3d from = new Vector3d(random.nextGaussian(), random.nextDouble(), random.nextDouble());
                assertThat(nearest.distance(from))
                        .isCloseTo(
                                IntStream.range(0, count)
                                        .mapToDouble(i -> from.distance(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                                        .min()
                                        .orElseThrow(),
                                within(1e-12));
            }
        }
    }

    private Movement between(String old, String now) throws IOException {
        Asset before = Cases.obj(folder.resolve("old"), old);
        Asset after = Cases.obj(folder.resolve("new"), now);
        return Movement.of(before, after, Diff.between(before, after, Progress.NONE), Progress.NONE);
    }
}
