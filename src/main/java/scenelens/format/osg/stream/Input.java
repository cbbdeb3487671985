package scenelens.format.osg.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Places;
import scenelens.scene.Location;

/** The values of a file, whether it stores them as text or as bytes. A fault in the data is {@link Malformed}. */
public sealed interface Input permits TextInput, BinaryInput {
    /** The present line of a text, or offset in a binary file. */
    long place();

    /** The offset of the next byte. */
    long offset();

    /** The offset at which the next value starts. */
    long nextValue();

    /** Null unless the file is read for a save. */
    @Nullable
    Places places();

    /** Notes where something that was just read lies, if that is wanted. */
    default <T> T placed(long from, T read) {
        Places places = places();
        if (places != null) {
            places.put(read, from, offset());
        }
        return read;
    }

    /** A string that names an image's file. */
    default String imageName() throws IOException {
        String name = string();
        Places places = places();
        if (places != null && !name.isEmpty()) {
            places.imageNames().add(name);
        }
        return name;
    }

    Location location(long place);

    default Malformed malformed(String cause) {
        return new Malformed(location(place()), cause);
    }

    boolean flag() throws IOException;

    int integer() throws IOException;

    double real(boolean wide) throws IOException;

    String string() throws IOException;

    /** A class name. Repeats give the same string, without garbage. */
    String word() throws IOException;

    String constant(Constants constants) throws IOException;

    /** Passes a word that only a text has. */
    void label(String word) throws IOException;

    /** Enters a block, and returns the mark that {@link #leave} needs. */
    long enter() throws IOException;

    /** Moves past the end of a block, whatever is left of it. */
    void leave(long mark) throws IOException;

    /** Whether {@link #leave} can skip what was not read. Old binary files have no block sizes. */
    boolean canSkip();

    /** Whether nothing is left of the block, where that can be told. */
    boolean isSpent(long mark) throws IOException;

    /** A count and that many elements. {@code block} says whether a binary file has a block around them. */
    OsgArray array(ArrayType type, boolean block) throws IOException;
}
