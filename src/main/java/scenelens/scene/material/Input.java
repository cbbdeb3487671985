package scenelens.scene.material;

import org.jspecify.annotations.Nullable;
import scenelens.scene.LinearRgb;

/** A channel's factor, and the texture that multiplies it. A channel of one number has it in all three components. */
public record Input(LinearRgb factor, @Nullable TextureUse texture) {
    public static Input of(double value) {
        return of(LinearRgb.grey(value));
    }

    public static Input of(LinearRgb color) {
        return new Input(color, null);
    }

    public double value() {
        return factor.red();
    }

    public Input with(@Nullable TextureUse newTexture) {
        return new Input(factor, newTexture);
    }

    public Input with(LinearRgb newFactor) {
        return new Input(newFactor, texture);
    }
}
