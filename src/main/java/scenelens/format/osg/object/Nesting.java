package scenelens.format.osg.object;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.io.function.IOSupplier;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;

/** Counts the objects that are open, so that a file cannot exhaust the stack. */
public final class Nesting {
    /** Below the deepest node come a geometry, its state, a texture, an image and their user data. */
    private static final int BELOW_NODES = 8;

    private static final long STACK_BYTES = 32L << 20;

    private final int limit;
    private int depth;

    public Nesting(Limits limits) {
        limit = limits.nesting();
    }

    /** Runs a walk over objects on a thread whose stack holds the deepest graph: a usual one only just does. */
    public static <T> T withRoom(IOSupplier<T> walk) throws IOException {
        try {
            return CompletableFuture.supplyAsync(walk.asSupplier(), job -> {
                        Thread thread = new Thread(null, job, "scenelens-osg", STACK_BYTES);
                        thread.setDaemon(true);
                        thread.start();
                    })
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            } else if (e.getCause() instanceof UncheckedIOException wrapper) {
                throw Objects.requireNonNull(wrapper.getCause());
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        }
    }

    public void enter() throws FileException {
        if (++depth > limit + BELOW_NODES) {
            Limits.check("the nesting of objects", depth, limit);
        }
    }

    public void leave() {
        depth--;
    }
}
