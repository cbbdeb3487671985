package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import scenelens.check.Fix;
import scenelens.check.Folders;
import scenelens.format.io.FileException;
import scenelens.format.io.PathSearch;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Finds missing textures by their file name, in any letter case, in a folder and below it. */
@AutoService(Fix.class)
public final class RelinkTextures implements Fix {
    private static final int DEEPEST = 12;
    private static final int MOST_NAMED = 5;

    @Override
    public List<Rule> rules() {
        return List.of(MaterialRules.TEXTURE_MISSING);
    }

    @Override
    public String title() {
        return "Relink textures";
    }

    @Override
    public boolean needsFolder() {
        return true;
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) throws IOException {
        Path folder = Path.of(settings.get(FOLDER));
        if (!Files.isDirectory(folder)) {
            throw new FileException("the texture folder " + folder + " is not a folder");
        }
        Set<String> missing = asset.images().stream()
                .filter(image -> !image.isAvailable())
                .map(TextureImage::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Map<String, Path> found = search(missing, folder, progress);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        List<Material> materials = asset.materials().stream()
                .map(material -> material.mapImages(image -> relinked(image, found, asset)))
                .toList();
        int left = missing.size() - found.size();
        List<Finding> findings = asset.findings().stream()
                .filter(finding -> !finding.rule().equals(MaterialRules.TEXTURE_MISSING)
                        || (left > 0
                                && found.keySet().stream().map(Words::quoted).noneMatch(finding.message()::contains)))
                .toList();
        return Optional.of(new Plan(
                describe(found, left), false, asset.withMaterials(materials).withFindings(findings)));
    }

    /** Of several files with a name, the one whose folders match most of the written path wins, then the shallowest. */
    private static Map<String, Path> search(Set<String> names, Path folder, Progress progress) throws IOException {
        Set<String> wanted = names.stream().map(RelinkTextures::key).collect(Collectors.toSet());
        Map<String, List<Path>> candidates = Folders.files(
                        folder, DEEPEST, file -> wanted.contains(key(file.toString())), (path, failure) -> {}, progress)
                .stream()
                .collect(Collectors.groupingBy(file -> key(file.toString())));
        Map<String, Path> found = new LinkedHashMap<>();
        for (String name : names) {
            candidates.getOrDefault(key(name), List.of()).stream()
                    .min(Comparator.<Path>comparingInt(file -> -commonEnding(name, file))
                            .thenComparingInt(Path::getNameCount))
                    .ifPresent(file -> found.put(name, file));
        }
        return found;
    }

    private static String key(String path) {
        return PathSearch.bareName(path).toLowerCase(Locale.ROOT);
    }

    private static int commonEnding(String written, Path file) {
        String[] names = written.split("[/\\\\]", -1);
        int count = 0;
        while (count < Math.min(names.length, file.getNameCount())
                && names[names.length - 1 - count].equalsIgnoreCase(
                        file.getName(file.getNameCount() - 1 - count).toString())) {
            count++;
        }
        return count;
    }

    private static TextureImage relinked(TextureImage image, Map<String, Path> found, Asset asset) {
        Path file = image.isAvailable() ? null : found.get(image.name());
        if (file == null) {
            return image;
        }
        Path from = PathSearch.folderOf(asset.file()).toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        Path name = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return new TextureImage.External(
                name.toString().replace(File.separatorChar, '/'), file, List.of(file.toString()));
    }

    private static String describe(Map<String, Path> found, int left) {
        String links = found.entrySet().stream()
                .limit(MOST_NAMED)
                .map(link -> Words.quoted(link.getKey()) + " to " + link.getValue())
                .collect(Collectors.joining(", "));
        return "Relinks " + Words.count(found.size(), "texture") + ": " + links
                + (found.size() > MOST_NAMED ? ", and more." : ".")
                + (left == 0 ? "" : " " + Words.count(left, "texture stays", "textures stay") + " missing.");
    }
}
