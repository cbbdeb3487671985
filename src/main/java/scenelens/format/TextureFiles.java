package scenelens.format;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import scenelens.format.io.FileException;
import scenelens.format.io.FileNames;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.image.ImageException;
import scenelens.image.Images;
import scenelens.option.Option;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/** Gives a writer the name to write for a texture, and puts the image beside the output where it has to go there. */
public final class TextureFiles {
    /** What becomes of textures that are files of their own. Images inside the scene file are always written out. */
    public enum Handling {
        /** They stay where they are, and the output gets a relative path to them. */
        LINK,
        COPY
    }

    public static final Option<Handling> OPTION = Option.choice(
            "textures",
            "Textures",
            "Links to texture files where they are, or copies them beside the output.",
            Handling.LINK);

    private final WriteContext context;
    private final FileNames names;
    private final Map<Object, String> done = new HashMap<>();

    /** {@code names} is shared with whatever else the writer puts beside the output. */
    public TextureFiles(WriteContext context, FileNames names) {
        this.context = context;
        this.names = names;
    }

    /** The path from the output's folder, with forward slashes. A missing image keeps its name as written. */
    public synchronized String path(TextureImage image) throws IOException {
        Object key =
                image instanceof TextureImage.External external && external.path() != null ? external.path() : image;
        String path = done.get(key);
        if (path == null) {
            path = image instanceof TextureImage.External external ? place(external) : writeOut(image);
            done.put(key, path);
        }
        return path;
    }

    private String place(TextureImage.External image) throws IOException {
        Path file = image.path();
        if (file == null) {
            context.note("The texture " + Words.quoted(image.name()) + " is missing, and keeps its name as written.");
            return image.name();
        }
        if (context.settings().get(OPTION) == Handling.COPY && isImage(image, context)) {
            String name = names.claim(Formats.baseName(file), Formats.extension(file));
            try (OutputStream out = context.files().openBeside(name)) {
                Files.copy(file, out);
            }
            return name;
        }
        context.linked(file);
        return link(file, context.target());
    }

    /** Whether a file that a model names is a sound image. Nothing else is copied or embedded, and the user is told. */
    public static boolean isImage(TextureImage.External image, WriteContext context) {
        try {
            Images.verified(image);
            return true;
        } catch (IOException e) {
            context.note("The texture " + Words.quoted(image.name()) + " stays where it is, and is linked: "
                    + FileException.explain(e) + ".");
            return false;
        }
    }

    /** The path to a file from the folder of {@code target}, with forward slashes. */
    public static String link(Path file, Path target) throws IOException {
        // Real folders, because ".." leads elsewhere from a folder that is reached through a link.
        Path from = real(PathSearch.folderOf(target));
        Path to = real(PathSearch.folderOf(file)).resolve(file.getFileName());
        Path link = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        String path = link.toString().replace(File.separatorChar, '/');
        return path.startsWith("-") ? "./" + path : path;
    }

    private static Path real(Path folder) throws IOException {
        return Files.isDirectory(folder)
                ? folder.toRealPath()
                : folder.toAbsolutePath().normalize();
    }

    /** A name for an image beside an output, without an extension. */
    public static String wish(TextureImage image, Path target) {
        String stem = PathSearch.bareName(image.name()).replaceFirst("\\.[^.]*$", "");
        return Formats.baseName(target) + "-" + (stem.isEmpty() ? "texture" : stem);
    }

    private String writeOut(TextureImage image) throws IOException {
        String name = names.claim(wish(image, context.target()), extension(image));
        try (OutputStream out = context.files().openBeside(name)) {
            out.write(Images.encoded(image).bytes());
        }
        return name;
    }

    private String extension(TextureImage image) throws IOException {
        try {
            return Images.extension(image);
        } catch (ImageException e) {
            context.note(
                    "The image " + Words.quoted(image.name()) + " is of an unknown kind, and is written out as it is.");
            return "bin";
        }
    }
}
