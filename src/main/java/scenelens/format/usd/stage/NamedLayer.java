package scenelens.format.usd.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Layer;

/**
 * A layer that the stage has asked for.
 *
 * @param written its name in the layer that first asked
 * @param layer null if it was not found or could not be read
 * @param role "sublayer", "reference" or "payload"; empty for the root layer
 * @param by the layer that first asked; null for the root layer
 * @param tried where it was looked for
 */
public record NamedLayer(
        String written,
        @Nullable Layer layer,
        String role,
        @Nullable Layer by,
        List<String> tried) {}
