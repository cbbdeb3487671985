package scenelens.scene.rule;

/** Rules on texture coordinates. */
public final class UvRules {
    private UvRules() {}
}
