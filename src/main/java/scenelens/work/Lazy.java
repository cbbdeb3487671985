package scenelens.work;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed once, by the first thread that asks. A failed or cancelled attempt is not kept. */
public final class Lazy<T> {
    private volatile @Nullable T value;

    public T get(Supplier<T> compute) {
        T known = value;
        if (known != null) {
            return known;
        }
        synchronized (this) {
            known = value;
            if (known == null) {
                known = compute.get();
                value = known;
            }
            return known;
        }
    }
}
