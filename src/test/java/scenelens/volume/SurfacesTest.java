package scenelens.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.cli.Run;
import scenelens.format.Formats;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Stated;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridTreeBuilder;
import scenelens.scene.grid.GridValues;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

final class SurfacesTest {
    private static final Grid CONE =
            Grids.cube("density", 31, (x, y, z) -> Math.max(0, 15 - Vector3d.length(x - 15, y - 15, z - 15)));

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void isosurfaceIsClosedAndFacesOutwards(int mirror) {
        GridField field = GridField.of(Grids.placed(CONE, new Matrix4d().scaling(mirror, 1, 1)));

        Mesh mesh = Isosurface.of(field, 5, 1000, Progress.NONE).mesh();

        assertThat(enclosed(mesh)).isCloseTo(4 / 3.0 * Math.PI * 1000, withinPercentage(2));
        assertThat(mesh.positions().array().rows() - mesh.faces().count())
                .as("Euler's V - E + F")
                .isEqualTo(2);
    }

    @Test
    void levelSetBecomesItsZeroSurfaceInAMeshFile(@TempDir Path folder) throws IOException {
        assertThat(Run.of("convert", Grids.fixture("ball.vdb", folder), folder.resolve("ball.obj"))
                        .status())
                .isZero();

        Mesh mesh = (Mesh) Formats.read(folder.resolve("ball.obj")).shapes().get(0);
        assertThat(enclosed(mesh)).isCloseTo(4 / 3.0 * Math.PI * 27, withinPercentage(2));
    }

    @Test
    void hugeTileIsSampledCoarselyAndStaysClosed() {
        GridTreeBuilder tree = new GridTreeBuilder(0);
        tree.addTile(0, 0, 0, GridTree.UPPER_SIDE, true, new double[] {1}, 0);
        Grid grid = new Grid(
                "density",
                "float",
                Grid.FOG_VOLUME,
                GridTransform.uniform(1),
                Stated.NONE,
                "none",
                new GridValues(tree.build(), false, (progress, visitors) -> {}));

        Isosurface surface = Isosurface.of(GridField.of(grid), 0.5, 600, Progress.NONE);

        assertThat(surface.step()).isGreaterThan(1);
        assertThat(enclosed(surface.mesh())).isCloseTo(Math.pow(4096, 3), withinPercentage(10));
    }

    @Test
    void contourOfAConeIsOneClosedCircle() {
        Mesh lines = Contours.of(
                new Slice(GridField.of(CONE), Slice.Axis.Y, 15, Progress.NONE), new double[] {5}, Progress.NONE);

        DataArray points = lines.positions().array();
        assertThat(lines.segments().count()).isEqualTo(points.rows()).isGreaterThan(60);
        for (int row = 0; row < points.rows(); row++) {
            assertThat(points.get(row, new Vector3d()).distance(15, 15, 15)).isBetween(9.95, 10.05);
        }
    }

    @Test
    void rayProbesTheVoxelThatItMeetsOnTheSlice() {
        Grid grid =
                Grids.placed(Grids.cube("density", 4, (x, y, z) -> x + 10 * y + 100 * z), new Matrix4d().scaling(2));
        Slice slice = new Slice(GridField.of(grid), Slice.Axis.X, 1, Progress.NONE);

        assertThat(slice.probe(new Vector3d(9, 4.4, 5.7), new Vector3d(-1, 0, 0)))
                .isEqualTo(new Probe(new Vector3i(1, 2, 3), new Vector3d(2, 4, 6), "321", true));
        assertThat(slice.probe(new Vector3d(9, 40, 6), new Vector3d(-1, 0, 0))).isNull();
    }

    @Test
    void arrowsPointAlongTheField() {
        float[] ends = GridLines.arrows(GridField.of(Grids.vectors("v", 0, 2, 0)), 2, null, Progress.NONE);

        assertThat(ends[4]).isGreaterThan(ends[1]);
        assertThat(new float[] {ends[3], ends[5]}).containsExactly(ends[0], ends[2]);
    }

    /** By the divergence theorem; negative if the faces point inwards. */
    private static double enclosed(Mesh mesh) {
        Triangles triangles = Triangles.of(mesh);
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        double sum = 0;
        for (int t = 0; t < triangles.count(); t++) {
            triangles.position(t, 0, a);
            triangles.position(t, 1, b);
            triangles.position(t, 2, c);
            sum += a.dot(b.cross(c)) / 6;
        }
        return sum;
    }
}
