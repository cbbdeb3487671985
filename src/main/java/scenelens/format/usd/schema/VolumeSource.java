package scenelens.format.usd.schema;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Resolution;
import scenelens.format.usd.layer.UsdFile;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.format.vdb.VdbReader;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.util.Noun;
import scenelens.util.Words;
import scenelens.work.Progress;

/** A Volume: for each of its fields, a grid of a VDB file under the field's name. */
final class VolumeSource implements ShapeSource {
    private static final String PREFIX = "field:";
    private static final String FILE = "filePath";

    private final Values start;
    private final Stage stage;
    private final Limits limits;
    private final Map<String, Prim> fields = new LinkedHashMap<>();
    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    VolumeSource(Values start, Stage stage, Limits limits, Report report) {
        this.start = start;
        this.stage = stage;
        this.limits = limits;
        for (String name : start.prim().propertyNames()) {
            List<UsdPath> targets = name.startsWith(PREFIX) ? start.prim().targets(name) : List.of();
            Prim named = targets.isEmpty() ? null : stage.prim(targets.get(0));
            if (named != null && named.typeName().equals("Field3DAsset")) {
                report.skipped(
                        Noun.of("Field3D field"),
                        name,
                        "." + name + " is in a Field3D file, which Scenelens does not read.");
            } else if (!targets.isEmpty()) {
                Optional.ofNullable(report.target(
                                stage, name, targets.get(0), "OpenVDBAsset", "The volume lacks that field."))
                        .ifPresent(field -> fields.put(name.substring(PREFIX.length()), field));
            }
        }
    }

    /** Those that were read or looked for so far. */
    Set<Path> files() {
        return new TreeSet<>(files);
    }

    @Override
    public List<Attribute> varying() {
        return fields.values().stream()
                .flatMap(field -> Stream.concat(
                        new Values(field, 0).varying(List.of(FILE, "fieldName", "fieldIndex")).stream(),
                        Xform.of(new Values(field, start.time())).varying().stream()))
                .toList();
    }

    @Override
    public Shape at(double time, SharedArrays arrays, Report report) {
        Map<Path, List<Grid>> read = new HashMap<>();
        List<Grid> grids = new ArrayList<>();
        fields.forEach((name, field) -> {
            Values values = new Values(field, time);
            Path file = find(values, report.on(field));
            List<Grid> all =
                    file == null ? List.of() : read.computeIfAbsent(file, unused -> read(file, report.on(field)));
            String wanted = values.text("fieldName", name);
            Optional<Grid> grid = all.stream()
                    .filter(each -> each.name().equals(wanted))
                    .skip(Math.max(0, (long) values.number("fieldIndex", 0)))
                    .findFirst();
            grid.ifPresent(
                    found -> grids.add(placed(found, name, Xform.of(values).at(time))));
            if (grid.isEmpty() && !all.isEmpty()) {
                report.on(field)
                        .add(
                                UsdSchemaRules.DANGLING_BINDING,
                                "grid " + wanted,
                                "fieldName",
                                " names the grid " + Words.quoted(wanted) + ", but its file has only "
                                        + Words.list(all.stream()
                                                .limit(10)
                                                .map(each -> Words.quoted(each.name()))
                                                .toList())
                                        + ". The volume lacks that field.");
            }
        });
        return new Volume(start.prim().name(), grids);
    }

    private static Grid placed(Grid grid, String name, Matrix4dc local) {
        GridTransform own = grid.transform();
        Matrix4d matrix = local.mul(own.matrix(), new Matrix4d());
        Matrix4d inverse = matrix.invertAffine(new Matrix4d());
        return new Grid(
                name,
                grid.valueType(),
                grid.gridClass(),
                local == AssetNode.IDENTITY || !inverse.isFinite()
                        ? own
                        : new GridTransform(
                                own.isLinear() ? "AffineMap" : own.mapName(), matrix, inverse, own.frustum()),
                grid.stated(),
                grid.compression(),
                grid.values());
    }

    private @Nullable Path find(Values values, Report report) {
        Attribute attribute = values.prim().attribute(FILE);
        Layer layer = attribute == null ? null : attribute.layer();
        String written = values.text(FILE, "");
        if (layer == null || written.isEmpty()) {
            return null;
        }
        Resolution found = stage.layers().resolve(written, layer.file());
        UsdFile file = found.file();
        if (file == null) {
            report.add(
                    written,
                    FILE,
                    Finding.of(
                                    FileRules.MISSING_REFERENCE,
                                    1,
                                    "The volume file " + Words.quoted(written) + " of " + report.path()
                                            + " was not found. " + Textures.whereLooked(found))
                            .leavingOut(Noun.of("missing volume file")));
            return null;
        } else if (file.isMember()) {
            report.skipped(
                    new Noun("volume file in a package", "volume files in a package"),
                    FILE,
                    " names a VDB file inside a package. Unpack it to see the volume.");
            return null;
        }
        files.add(file.path());
        return file.path();
    }

    private List<Grid> read(Path file, Report report) {
        ReadContext context = new ReadContext(file, StandardCharsets.UTF_8, limits, Progress.NONE, new FindingLog());
        try {
            Asset asset = new VdbReader().read(context);
            context.findings()
                    .toList()
                    .forEach(finding -> report.add(
                            file + finding.message(),
                            FILE,
                            Finding.of(
                                    finding.rule(), finding.count(), file.getFileName() + ": " + finding.message())));
            return asset.shapes().stream()
                    .flatMap(shape -> shape instanceof Volume volume ? volume.grids().stream() : Stream.empty())
                    .toList();
        } catch (IOException e) {
            report.add(
                    FileRules.DAMAGED,
                    file.toString(),
                    FILE,
                    " names " + file.getFileName() + ", which cannot be read: " + FileException.explain(e) + ".");
            return List.of();
        }
    }
}
