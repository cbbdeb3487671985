package scenelens.check;

import org.jspecify.annotations.Nullable;

/**
 * One figure of an asset, against its budget.
 *
 * @param limit null where no config sets one
 */
public record Spending(Budget budget, long spent, @Nullable Long limit) {
    public boolean isOver() {
        return limit != null && spent > limit;
    }

    /** Whether a summary has anything to tell by it. */
    public boolean isNotable() {
        return spent > 0 || limit != null;
    }

    /** "12,400", or "12,400 of 50,000". */
    public String text() {
        return budget.text(spent) + (limit == null ? "" : " of " + budget.text(limit));
    }
}
