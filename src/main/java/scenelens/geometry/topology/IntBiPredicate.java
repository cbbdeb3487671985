package scenelens.geometry.topology;

/** A question about two numbered items. */
@FunctionalInterface
public interface IntBiPredicate {
    boolean test(int a, int b);
}
