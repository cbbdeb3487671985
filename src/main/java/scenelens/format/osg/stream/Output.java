package scenelens.format.osg.stream;

import java.io.IOException;
import scenelens.format.osg.object.Constants;

/** Where values go, as text or as bytes. */
interface Output {
    void flag(boolean value) throws IOException;

    void integer(int value) throws IOException;

    void mask(int value) throws IOException;

    void real(double value, boolean wide) throws IOException;

    void string(String value) throws IOException;

    /** A class name. */
    void word(String value) throws IOException;

    void constant(Constants constants, String word) throws IOException;

    /** A word that only a text has. */
    default void label(String word) throws IOException {}

    /** Starts a block. Binary files are written without block sizes, so only a text shows it. */
    default void openBlock() throws IOException {}

    default void closeBlock() throws IOException {}

    default void endLine() throws IOException {}
}
