package scenelens.scene.composition;

import java.util.List;
import scenelens.scene.Location;

/**
 * A property, the value that it comes to, and what each layer says about it.
 *
 * @param opinions the strongest first
 */
public record Resolved(String name, String value, List<Opinion> opinions) {
    /**
     * What one layer says.
     *
     * @param way the arcs that lead to it, in words
     * @param layer as {@link LayerUse#name}
     */
    public record Opinion(String value, String way, Effect effect, String layer, Location location) {}

    public enum Effect {
        DECIDES,
        /** It is merged with the one that decides. */
        ADDS,
        OVERRIDDEN
    }
}
