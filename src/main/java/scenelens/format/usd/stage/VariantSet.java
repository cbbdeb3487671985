package scenelens.format.usd.stage;

import java.util.List;

/**
 * One of a prim's variant sets.
 *
 * @param variants from all layers that add to the set
 * @param selected the one that applies; empty if none does
 */
public record VariantSet(String name, List<String> variants, String selected) {}
