package scenelens.format.save;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scenelens.format.Formats;
import scenelens.format.TextureFiles;
import scenelens.format.io.FileNames;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;

/** Decides how a saved file names the files that it refers to: as before wherever that still leads to them. */
public final class Links {
    private final Revision revision;
    private final WriteContext context;
    private final FileNames names;
    private final TextureFiles textures;
    private final Map<TextureImage, TextureImage> relinked = new HashMap<>();

    public Links(Revision revision, WriteContext context) {
        this.revision = revision;
        this.context = context;
        names = new FileNames(context.target());
        textures = new TextureFiles(context, names);
        List<Material> before = revision.before().materials();
        for (int m = 0; m < before.size(); m++) {
            List<TextureMap> now = revision.after().materials().get(m).maps();
            for (int i = 0; i < now.size(); i++) {
                relinked.put(before.get(m).maps().get(i).image(), now.get(i).image());
            }
        }
    }

    /** Whether the output lies in another folder than the file. */
    public boolean moves() throws IOException {
        return !sameFolder(revision.before().file(), context.target());
    }

    /** What an image of the file as it was read has become. */
    public TextureImage.External now(TextureImage.External image) {
        return (TextureImage.External) relinked.getOrDefault(image, image);
    }

    /** Whether an edit or the settings give the texture another name, wherever the file that names it lies. */
    public boolean changes(TextureImage.External image) {
        return !now(image).equals(image)
                || (image.path() != null && context.settings().get(TextureFiles.OPTION) == TextureFiles.Handling.COPY);
    }

    /** The name that a file beside the output gives a texture that {@code referrer} named; empty if it stays. */
    public Optional<String> texture(TextureImage.External image, Path referrer) throws IOException {
        Path file = now(image).path();
        if (file == null) {
            return Optional.empty();
        } else if (!changes(image) && stillLeads(image.name(), file, referrer)) {
            context.linked(file);
            return Optional.empty();
        }
        return Optional.of(textures.path(now(image)));
    }

    /** The same for any other file that is only named, such as a finer tile. */
    public Optional<String> file(String written, Path file) throws IOException {
        return stillLeads(written, file, revision.before().file())
                ? Optional.empty()
                : Optional.of(TextureFiles.link(file, context.target()));
    }

    /** Whether the name, in a file beside the output, finds that file or a copy of it. */
    public boolean stillLeads(String written, Path file, Path referrer) throws IOException {
        if (sameFolder(referrer, context.target())) {
            return true;
        }
        PathSearch.Result found = new PathSearch(context.target()).find(written, context.target());
        return found.path() != null && !found.guessed() && Files.mismatch(found.path(), file) < 0;
    }

    /** A name for a companion, after the output's own. */
    public String companion(String extension) {
        return names.claim(Formats.baseName(context.target()), extension);
    }

    private static boolean sameFolder(Path one, Path other) throws IOException {
        Path folder = PathSearch.folderOf(other.toAbsolutePath());
        return Files.isDirectory(folder) && Files.isSameFile(PathSearch.folderOf(one.toAbsolutePath()), folder);
    }
}
