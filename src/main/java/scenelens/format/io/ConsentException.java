package scenelens.format.io;

import java.io.IOException;
import scenelens.option.Option;

/** Going on would lose something or put it at risk. The same job succeeds once the user switches the option on. */
public final class ConsentException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Option<Boolean> option;
    private final String risk;

    /** {@code risk} is one or more sentences that name what is at stake. */
    public ConsentException(Option<Boolean> option, String risk) {
        super("nothing was written. " + risk + " To go on all the same, give --" + option.name());
        this.option = option;
        this.risk = risk;
    }

    public Option<Boolean> option() {
        return option;
    }

    public String risk() {
        return risk;
    }
}
