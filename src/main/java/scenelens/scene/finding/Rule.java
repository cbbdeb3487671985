package scenelens.scene.finding;

/**
 * One entry of the catalogue.
 *
 * @param id stable, as in {@code mesh.boundary-edge}
 * @param counts what a finding's count counts, in the plural
 * @param description what trips the rule and why it matters
 */
public record Rule(String id, Severity severity, String counts, String description) {}
