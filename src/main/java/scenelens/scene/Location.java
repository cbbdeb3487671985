package scenelens.scene;

import java.nio.file.Path;

/**
 * A place in a file.
 *
 * @param line from 1; 0 in a binary file
 * @param offset in bytes from 0; -1 where the line says it, or where only the file is known
 */
public record Location(Path file, long line, long offset) {
    public static Location atLine(Path file, long line) {
        return new Location(file, line, -1);
    }

    public static Location atOffset(Path file, long offset) {
        return new Location(file, 0, offset);
    }

    public static Location inFile(Path file) {
        return new Location(file, 0, -1);
    }

    /** As {@link #toString}, without the file's folder. */
    public String brief() {
        return new Location(Path.of(String.valueOf(file.getFileName())), line, offset).toString();
    }

    /** "lamp.obj:12", or "tile.osgb: byte 4096". */
    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : offset >= 0 ? file + ": byte " + offset : file.toString();
    }
}
