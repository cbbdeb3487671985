package scenelens.image;

import java.io.IOException;

/** An image cannot be decoded. The message gives the cause, in words for the user. */
public final class ImageException extends IOException {
    private static final long serialVersionUID = 1;

    ImageException(String message) {
        super(message);
    }

    ImageException(String message, Throwable cause) {
        super(message, cause);
    }
}
