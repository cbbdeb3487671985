package scenelens.scene.rule;

/** Rules on nodes and their transforms. */
public final class SceneRules {
    private SceneRules() {}
}
