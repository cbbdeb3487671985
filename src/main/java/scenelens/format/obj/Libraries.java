package scenelens.format.obj;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Finds and loads an OBJ's material libraries, and resolves its {@code usemtl} names. Names match by their bytes. */
final class Libraries {
    private final ReadContext context;
    private final PathSearch search;
    private final List<Material> materials = new ArrayList<>();
    private final Map<String, Integer> byName = new HashMap<>();

    /** With accents joined to their letters, which macOS may have parted in one of the two files. */
    private final Map<String, Integer> byComposedName = new HashMap<>();

    private final Map<Integer, Long> firstUses = new HashMap<>();
    private final Set<String> named = new HashSet<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final List<Property> missing = new ArrayList<>();

    Libraries(ReadContext context) {
        this.context = context;
        this.search = new PathSearch(context.file());
    }

    /** Takes the text of an {@code mtllib}: one name if such a file exists, and otherwise a list. */
    void load(String bytes, long line) {
        String text = Statements.readable(bytes);
        if (text.isEmpty() || !named.add(text)) {
            return;
        }
        for (String name : names(text, search, context.file())) {
            if (name.equals(text) || named.add(name)) {
                loadOne(name, Location.atLine(context.file(), line));
            }
        }
    }

    static List<String> names(String text, PathSearch search, Path model) {
        String whole = MtlParser.unquoted(text);
        boolean single = !whole.equals(text) || search.find(text, model).path() != null;
        return single
                ? List.of(whole)
                : Arrays.stream(text.split("(?<!\\\\)[ \t]+"))
                        .takeWhile(name -> !name.startsWith("#"))
                        .map(name -> name.replace("\\ ", " "))
                        .toList();
    }

    private void loadOne(String name, Location where) {
        PathSearch.Result found = search.find(name, context.file());
        Path file = found.path();
        if (file == null) {
            missing.add(new Property("mtllib", name));
            found.tried().stream().limit(1).map(Path::of).forEach(files::add);
            unusable(name, where, "was not found. " + found.describeTried() + " Put it beside the model.");
            return;
        }
        if (found.guessed()) {
            context.findings().add(name, PathSearch.guessed(name, found).at(where));
        }
        try {
            if (files.add(file.normalize())) {
                read(file, name, where);
            }
        } catch (IOException e) {
            unusable(name, where, "cannot be read: " + FileException.explain(e) + ".");
        }
    }

    /** A file that defines no material may be any private text, so its words go into no report. */
    private void read(Path file, String name, Location where) throws IOException {
        int before = materials.size();
        FindingLog noticed = new FindingLog();
        ReadContext own =
                new ReadContext(context.file(), context.encoding(), context.limits(), context.progress(), noticed);
        new MtlParser(file, own, search, before).parse((bytes, material) -> {
            byName.putIfAbsent(bytes, materials.size());
            byComposedName.putIfAbsent(composed(bytes), materials.size());
            materials.add(material);
        });
        if (materials.size() > before) {
            context.findings().addAll(noticed, finding -> finding);
        } else if (!noticed.toList().isEmpty()) {
            unusable(name, where, "is no material library: it has no \"newmtl\".");
        }
    }

    private void unusable(String name, Location where, String why) {
        context.findings()
                .add(
                        name,
                        Finding.of(
                                        MaterialRules.MISSING_LIBRARY,
                                        1,
                                        "The material library " + Words.quoted(name) + " " + why)
                                .at(where));
    }

    /** The index of the material that a {@code usemtl} names, or -1 if it names none. */
    int use(String bytes, long line) {
        if (bytes.isEmpty()) {
            return -1;
        }
        Integer index = byName.get(bytes);
        if (index == null && bytes.contains("#")) {
            index = byName.get(bytes.substring(0, bytes.indexOf('#')).trim());
        }
        if (index == null) {
            index = byComposedName.get(composed(bytes));
        }
        if (index == null) {
            index = materials.size();
            String name = Statements.readable(bytes);
            Location where = Location.atLine(context.file(), line);
            byName.put(bytes, index);
            materials.add(new Material(name, MtlDefinition.EMPTY, List.of(), Surface.PLAIN, false, where));
            String message = "No library defines the material " + Words.quoted(name)
                    + ", so it is drawn grey. Check the mtllib line and the name's spelling.";
            context.findings()
                    .add(
                            bytes,
                            Finding.of(MaterialRules.UNDEFINED, 1, message)
                                    .at(where)
                                    .about(new Reference.ToMaterial(index)));
        }
        firstUses.putIfAbsent(index, line);
        return index;
    }

    /** Every {@code newmtl} in order, and then the names that none defines. */
    List<Material> materials() {
        return List.copyOf(materials);
    }

    Map<Integer, Long> firstUses() {
        return firstUses;
    }

    /** The libraries that were read, and where missing ones were first looked for. */
    List<Path> files() {
        return List.copyOf(files);
    }

    /** An {@code mtllib} property per library that was not found. */
    List<Property> missing() {
        return missing;
    }

    /** A name that is not UTF-8 stays as it is. */
    private static String composed(String bytes) {
        String name = new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        return name.indexOf(0xFFFD) >= 0 ? "\0" + bytes : Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
