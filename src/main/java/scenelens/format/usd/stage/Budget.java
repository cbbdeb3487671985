package scenelens.format.usd.stage;

import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.UsdPath;
import scenelens.work.Progress;

/**
 * Bounds what composing may make. A few small layers that name each other many times over describe billions of prims.
 * At these limits the stage still fits in 512 MB. What instances share counts once.
 */
final class Budget {
    static final int MOST_PRIMS = 1_000_000;
    static final int MOST_ARCS = 2_000_000;
    static final int MOST_ARCS_ON_A_PRIM = 30_000;
    static final int MOST_OPINIONS = 5_000_000;
    static final int MOST_SUBLAYERS = 10_000;

    private final int nesting;
    private final Progress progress;
    private int prims;
    private int arcs;
    private int arcsOnPrim;
    private long opinions;

    Budget(ReadContext context) {
        nesting = context.limits().nesting();
        progress = context.progress();
    }

    void prim(UsdPath path) throws FileException {
        progress.checkCancelled();
        arcsOnPrim = 0;
        Limits.check("the nesting of prims", path.depth(), nesting);
        Limits.check("the number of prims", ++prims, MOST_PRIMS);
    }

    void arc(Arc arc) throws FileException {
        progress.checkCancelled();
        Limits.check("the depth of arcs", arc.level, nesting);
        Limits.check("the nesting of prims", arc.target.depth(), nesting);
        Limits.check("the number of arcs on one prim", ++arcsOnPrim, MOST_ARCS_ON_A_PRIM);
        Limits.check("the number of arcs", ++arcs, MOST_ARCS);
    }

    void opinions(int count) throws FileException {
        opinions += count;
        Limits.check("the number of opinions on prims", opinions, MOST_OPINIONS);
    }

    void sublayer(int depth, int count) throws FileException {
        progress.checkCancelled();
        Limits.check("the depth of sublayers", depth, nesting);
        Limits.check("the number of sublayers of one layer", count, MOST_SUBLAYERS);
        opinions(1);
    }
}
