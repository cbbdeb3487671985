package scenelens.format.save;

import java.util.List;
import scenelens.work.Services;

/** Finds the savers once, when the first is wanted. */
final class Savers {
    static final List<Saver> ALL = Services.load(Saver.class);

    private Savers() {}
}
