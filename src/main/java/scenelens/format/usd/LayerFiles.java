package scenelens.format.usd;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.PathSearch;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.UsdFile;
import scenelens.format.usd.stage.NamedLayer;
import scenelens.format.usd.stage.Site;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.Location;
import scenelens.scene.composition.LayerUse;
import scenelens.util.Words;

/**
 * The layers of a stage as files to list, watch and show. A member of a package goes by a path that is on no disk, such
 * as {@code car.usdz[body.usdc]}.
 */
final class LayerFiles {
    private final Stage stage;
    private final Path opened;
    private final Map<Path, Layer> byPath = new HashMap<>();

    LayerFiles(Stage stage, Path opened) {
        this.stage = stage;
        this.opened = opened;
        read().forEach(layer -> byPath.put(pathOf(layer), layer));
    }

    private Stream<Layer> read() {
        return stage.namedLayers().stream().map(NamedLayer::layer).filter(Objects::nonNull);
    }

    private static Path pathOf(Layer layer) {
        UsdFile file = layer.file();
        return file.isMember()
                ? file.path().resolveSibling(file.name().replaceAll("[\\p{Cntrl}<>:\"|?*]", "_"))
                : file.path();
    }

    /** From the folder of the opened file. */
    String nameOf(Layer layer) {
        Path folder = PathSearch.folderOf(opened).toAbsolutePath().normalize();
        Path own = PathSearch.folderOf(layer.file().path()).toAbsolutePath().normalize();
        String way = (Objects.equals(folder.getRoot(), own.getRoot()) ? folder.relativize(own) : own)
                .toString()
                .replace('\\', '/');
        return (way.isEmpty() ? "" : way + "/") + layer.file().name();
    }

    @Nullable
    Layer layerAt(Path file) {
        return byPath.get(file);
    }

    /** A line of the text that is shown for the layer. */
    Location locate(Site site, @Nullable String field) {
        return Location.atLine(pathOf(site.layer()), site.layer().line(site.spec(), field));
    }

    /** The files that were read, and the places where a missing one may yet appear. */
    List<Path> onDisk() {
        List<Path> files = new ArrayList<>();
        for (NamedLayer named : stage.namedLayers()) {
            Layer layer = named.layer();
            if (layer != null) {
                files.add(layer.file().path());
            } else {
                named.tried().forEach(place -> placeOnDisk(place).ifPresent(files::add));
            }
        }
        files.removeIf(opened::equals);
        return files;
    }

    private static Optional<Path> placeOnDisk(String place) {
        try {
            return Optional.of(Path.of(place));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    List<LayerUse> uses() {
        return stage.namedLayers().stream().map(this::use).toList();
    }

    private LayerUse use(NamedLayer named) {
        Layer by = named.by();
        Layer layer = named.layer();
        String role = by == null ? "root layer" : named.role() + " of " + nameOf(by);
        return layer == null
                ? new LayerUse(
                        named.written(),
                        null,
                        role,
                        named.tried().isEmpty() ? "not opened" : "not read; tried " + Words.list(named.tried()))
                : new LayerUse(nameOf(layer), pathOf(layer), role, factsOf(layer));
    }

    private static String factsOf(Layer layer) {
        List<String> facts =
                new ArrayList<>(List.of(layer.form() == Layer.Form.TEXT ? "text" : "crate " + layer.version()));
        for (String field :
                List.of(Fields.DEFAULT_PRIM, Fields.UP_AXIS, Fields.METERS_PER_UNIT, Fields.TIME_CODES_PER_SECOND)) {
            Optional.ofNullable(layer.root().field(field))
                    .ifPresent(value -> facts.add(field + " " + value.describe()));
        }
        return String.join(", ", facts);
    }

    /** A crate as text, a packed text, or the members of a package; null for any other file. */
    @Nullable
    List<String> lines(Path file) throws IOException {
        Layer layer = byPath.get(file);
        if (layer == null) {
            return read().anyMatch(packed ->
                            packed.file().isMember() && packed.file().path().equals(file))
                    ? members(file)
                    : null;
        } else if (layer.form() == Layer.Form.CRATE) {
            return layer.printed().lines();
        }
        return layer.file().isMember()
                ? new String(stage.layers().bytes(layer.file()), StandardCharsets.UTF_8)
                        .lines()
                        .toList()
                : null;
    }

    private List<String> members(Path file) throws IOException {
        return stage.layers().archive(UsdFile.of(file)).members().stream()
                .map(member -> member.name() + "   " + Words.bytes(member.size())
                        + (member.compressed() ? ", compressed" : "") + ", at byte " + Words.grouped(member.offset()))
                .toList();
    }
}
