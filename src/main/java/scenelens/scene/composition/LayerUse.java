package scenelens.scene.composition;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a {@link Composition}.
 *
 * @param name short, and unlike the other layers' names
 * @param file what the Source tab opens; null for a layer that was not found or could not be read
 * @param role how it first came in, such as "sublayer of shot.usda"
 * @param facts its form, units and the like, or why it is not there
 */
public record LayerUse(String name, @Nullable Path file, String role, String facts) {}
