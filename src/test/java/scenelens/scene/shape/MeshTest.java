package scenelens.scene.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;

class MeshTest {
    @Test
    void eachModeIsAssembledAsOpenGlDoes() {
        Map<Mode, String> ofSeven = Map.of(
                Mode.POINTS, "0 1 2 3 4 5 6",
                Mode.LINES, "01 23 45",
                Mode.LINE_STRIP, "01 12 23 34 45 56",
                Mode.LINE_LOOP, "01 12 23 34 45 56 60",
                Mode.TRIANGLES, "012 345",
                Mode.TRIANGLE_STRIP, "012 213 234 435 456",
                Mode.TRIANGLE_FAN, "012 023 034 045 056",
                Mode.QUADS, "0123",
                Mode.QUAD_STRIP, "0132 2354",
                Mode.POLYGON, "0123456");
        for (Mode mode : Mode.values()) {
            assertThat(text(mesh(new PrimitiveSet.Range(mode, 0, 7)).elements(mode.kind())))
                    .as("%s", mode)
                    .isEqualTo(ofSeven.get(mode));
        }
    }

    @Test
    void anElementKnowsItsSetAndPrimitiveAcrossOtherKindsAndRunsThatDrawNothing() {
        Mesh mesh = mesh(
                new PrimitiveSet.Runs(Mode.POLYGON, 1, new int[] {0, 4, 6}),
                Cases.indexed(Mode.LINES, 0, 7),
                Cases.indexed(Mode.TRIANGLE_STRIP, 7, 6, 5, 4));
        Elements faces = mesh.faces();

        assertThat(text(faces)).isEqualTo("1234 765 564");
        assertThat(IntStream.range(0, 3).map(faces::set)).containsExactly(0, 2, 2);
        assertThat(IntStream.range(0, 3).map(faces::primitive)).containsExactly(0, 3, 3);
        assertThat(mesh.segments().primitive(0)).isEqualTo(2);
        assertThat(faces.elementAt(4)).isOne();
        assertThat(faces.nextCorner(6)).isEqualTo(4);
    }

    @Test
    void anAttributeGivesTheRowOfItsBindingAndNoneThatIsOutOfRange() {
        Elements faces = mesh(Cases.indexed(Mode.TRIANGLES, 0, 1, 2, 2, 1, 3), Cases.indexed(Mode.TRIANGLES, 4, 5, 6))
                .faces();
        DataArray rows = DataArray.of("", 1, new float[9]);
        int[] indices = {8, 7, 6, 5, 4, 9};

        assertThat(Stream.of(Attribute.Binding.values())
                        .map(binding ->
                                new Attribute(Attribute.Semantic.OTHER, 0, rows, binding, indices).row(faces, 2, 4)))
                .containsExactly(Attribute.ABSENT, 8, 7, 6, 4);
        assertThat(Attribute.perVertex(Attribute.Semantic.OTHER, rows, indices).rows(faces))
                .endsWith(4, Attribute.ABSENT, Attribute.ABSENT);
    }

    @Test
    void indicesTakeTheNarrowestWidth() {
        assertThat(IntStream.of(255, 256, 65535, 65536)
                        .map(index -> PrimitiveSet.Indexed.narrowest(Mode.POINTS, new int[] {0, index})
                                .indexBytes()))
                .containsExactly(1, 2, 2, 4);
    }

    @Test
    void runsOfEqualValuesMergeAndTheLastNeverEnds() {
        IntRuns.Builder builder = new IntRuns.Builder(-1);
        builder.set(0, 4);
        builder.set(2, 9);
        builder.set(2, 4);
        builder.set(5, 7);
        IntRuns runs = builder.build();

        assertThat(runs.values()).containsExactly(4, 7);
        assertThat(IntStream.of(4, 5, 1000).map(runs::get)).containsExactly(4, 7, 7);
        assertThat(runs.select(new int[] {6, 0, 1, 5}).values()).containsExactly(7, 4, 7);
        assertThat(runs.map(value -> 0).runCount()).isOne();
    }

    @Test
    void anArrayRemembersItsRowsThroughSeveralEdits() {
        DataArray read = DataArray.of("a", 1, new float[] {10, 11, 12, 13});
        DataArray edited = read.select(new int[] {3, 1, 2}).select(new int[] {2, 0});

        assertThat(edited.floats()).containsExactly(12, 13);
        assertThat(IntStream.of(0, 1).map(row -> edited.rowIn(read, row))).containsExactly(2, 3);
        assertThat(edited.descendsFrom(read)).isTrue();
        assertThat(edited.descendsFrom(DataArray.of("a", 1, read.floats()))).isFalse();
    }

    private static Mesh mesh(PrimitiveSet... sets) {
        return new Mesh("", List.of(Cases.ladder()), List.of(sets));
    }

    /** A word for each element, and a digit for each of its vertices. */
    private static String text(Elements elements) {
        return IntStream.range(0, elements.count())
                .mapToObj(element -> IntStream.range(elements.start(element), elements.start(element + 1))
                        .mapToObj(corner -> Integer.toString(elements.vertex(corner)))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
