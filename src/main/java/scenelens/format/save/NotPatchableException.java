package scenelens.format.save;

import java.io.IOException;

/** An edit has no place in the file as it is, so the file would have to be rebuilt. The message says why. */
public final class NotPatchableException extends IOException {
    private static final long serialVersionUID = 1;

    public NotPatchableException(String why) {
        super(why);
    }
}
