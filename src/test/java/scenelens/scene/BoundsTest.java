package scenelens.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class BoundsTest {
    private static final Bounds BOX = new Bounds(0, 0, 0, 1, 2, 2);

    @Test
    void pointsThatAreNotFiniteArePassedOver() {
        Bounds.Builder box = new Bounds.Builder();
        box.add(Double.NaN, 9, 9);
        assertThat(box.build().isEmpty()).isTrue();

        box.add(1, 0, 2);
        box.add(9, Double.NEGATIVE_INFINITY, 9);
        box.add(0, 2, 0);
        assertThat(box.build()).isEqualTo(BOX);
        assertThat(BOX.diagonal()).isEqualTo(3);
    }

    @Test
    void theEmptyBoxAddsNothingAndStaysEmpty() {
        assertThat(BOX.union(Bounds.EMPTY)).isEqualTo(BOX);
        assertThat(Bounds.EMPTY.diagonal()).isZero();
        assertThat(Bounds.EMPTY.transformed(new Matrix4d().translation(1, 1, 1)).isEmpty())
                .isTrue();
    }

    @Test
    void aTurnOfTheUpAxisIsExactAndNoMirror() {
        Matrix4d turn = UpAxis.Y.turnTo(UpAxis.Z);

        assertThat(new Bounds(1, 2, 3, 4, 5, 6).transformed(turn)).isEqualTo(new Bounds(1, -6, 2, 4, -3, 5));
        assertThat(turn.determinant()).isEqualTo(1);
        assertThat(turn.mul(UpAxis.Z.turnTo(UpAxis.Y)).equals(new Matrix4d(), 0))
                .isTrue();
    }
}
