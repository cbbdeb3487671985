package scenelens.image;

import java.io.IOException;

/** An image cannot be decoded. The message gives the cause, in words for the user. */
public final class ImageException extends IOException {
    private static final long serialVersionUID = 1;

    private final boolean unsupported;

    ImageException(String message) {
        this(message, false);
    }

    private ImageException(String message, boolean unsupported) {
        super(message);
        this.unsupported = unsupported;
    }

    static ImageException damaged() {
        return new ImageException("the image is damaged");
    }

    static ImageException damaged(String how) {
        return new ImageException("the image is damaged: " + how);
    }

    static ImageException cutShort() {
        return damaged("it is too short for the size that it states");
    }

    static ImageException tooLarge() {
        return new ImageException("the image is too large for the memory that Java may use");
    }

    /** {@code kind} is such as "AVIF" or "DDS with BC6H". */
    static ImageException unsupported(String kind) {
        return new ImageException(kind + " is not supported", true);
    }

    /** Whether the image may well be sound, and is of a kind that is not decoded. */
    public boolean isUnsupported() {
        return unsupported;
    }

    ImageException causedBy(Throwable cause) {
        initCause(cause);
        return this;
    }
}
