package scenelens.check.mesh;

/** A question about two numbered items. */
@FunctionalInterface
interface IntBiPredicate {
    boolean test(int a, int b);
}
