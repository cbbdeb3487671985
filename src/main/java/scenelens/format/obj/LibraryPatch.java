package scenelens.format.obj;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.io.FindingLog;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Links;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/**
 * Takes an OBJ's material libraries along. One that has to change, or to follow the OBJ to another folder, is copied
 * under the output's name with only the names of its textures changed.
 */
final class LibraryPatch {

    private final Revision revision;
    private final WriteContext context;
    private final Links links;
    private final Path model;
    private final PathSearch search;
    private final Map<Path, String> copies = new HashMap<>();

    LibraryPatch(Revision revision, WriteContext context) {
        this.revision = revision;
        this.context = context;
        links = new Links(revision, context);
        model = revision.before().file();
        search = new PathSearch(model);
    }

    boolean mayChange() throws IOException {
        return !revision.before().companions().isEmpty()
                && (links.moves() || texturesOf(revision.before().materials()).anyMatch(links::changes));
    }

    /** Patches an {@code mtllib} statement, whose keyword the scanner has passed. */
    void statement(Statements in, long offset, Patch patch) throws IOException {
        in.toTerm();
        long from = offset + in.at;
        String text = Statements.readable(in.remainder());
        List<String> names = text.isEmpty() ? List.of() : Libraries.names(text, search, model);
        List<String> renamed = new ArrayList<>();
        for (String name : names) {
            Path file = search.find(name, model).path();
            renamed.add(file == null ? name : place(name, file));
        }
        if (!renamed.equals(names)) {
            String joined = renamed.stream()
                    .map(name -> names.size() > 1 ? name.replace(" ", "\\ ") : name)
                    .collect(Collectors.joining(" "));
            patch.replace(
                    from,
                    from + patch.chars(from, offset + in.at).stripTrailing().length(),
                    Patch.asChars(joined));
        }
    }

    /** The textures of a library that stays where it is are only linked. */
    void noteLinks() {
        noteLinks(revision.before().materials());
    }

    private void noteLinks(List<Material> materials) {
        texturesOf(materials)
                .map(TextureImage.External::path)
                .filter(Objects::nonNull)
                .forEach(context::linked);
    }

    private static Stream<TextureImage.External> texturesOf(List<Material> materials) {
        return materials.stream().flatMap(material -> material.maps().stream()).map(map ->
                (TextureImage.External) map.image());
    }

    private String place(String name, Path file) throws IOException {
        List<Material> defined = revision.before().materials().stream()
                .filter(material -> material.location() != null
                        && material.defined()
                        && material.location().file().normalize().equals(file.normalize()))
                .toList();
        if (defined.isEmpty()) {
            return links.file(name, file).orElse(name);
        } else if (!links.moves() && texturesOf(defined).noneMatch(links::changes)) {
            noteLinks(defined);
            return name;
        }
        String copy = copies.get(file.normalize());
        if (copy == null) {
            copy = links.companion("mtl");
            copies.put(file.normalize(), copy);
            revision.patchText(file, context.files().openBeside(copy), patch -> textures(file, patch));
        }
        return copy;
    }

    private void textures(Path library, Patch patch) throws IOException {
        int length = (int) patch.source().size();
        Statements in = Statements.of(patch.source(), 0, length, library, new FindingLog());
        for (; in.hasMore(); in.skipLine()) {
            String keyword = in.toTerm() ? in.term().toLowerCase(Locale.ROOT) : "";
            int from = in.at;
            if (MtlParser.MAPS.containsKey(keyword) || keyword.startsWith("map_")) {
                String name = MapStatement.parse(MtlDefinition.Slot.DIFFUSE, Statements.readable(in.remainder()))
                        .fileName();
                int at = patch.chars(from, Math.min(in.at, length)).lastIndexOf(Patch.asChars(name));
                Optional<String> renamed = name.isEmpty()
                        ? Optional.empty()
                        : links.texture(search.texture(name, library, null, null, new FindingLog()), library);
                if (renamed.isPresent() && at < 0) {
                    throw new NotPatchableException(
                            "the name " + Words.quoted(name) + " runs over several lines, or is not UTF-8");
                } else if (renamed.isPresent() && !renamed.get().equals(name)) {
                    patch.replace(from + at, from + at + Patch.asChars(name).length(), Patch.asChars(renamed.get()));
                }
            }
        }
    }
}
