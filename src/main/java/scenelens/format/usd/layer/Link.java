package scenelens.format.usd.layer;

import org.jspecify.annotations.Nullable;

/**
 * A reference, a payload or a sublayer, as written.
 *
 * @param asset empty for a reference within the same layer stack
 * @param prim null for the layer's default prim, and for a sublayer
 */
public record Link(String asset, @Nullable UsdPath prim, LayerOffset offset) {}
