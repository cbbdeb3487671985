package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import scenelens.format.Formats;
import scenelens.format.io.FileNames;
import scenelens.format.io.WriteContext;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Volume;
import scenelens.volume.VolumeOptions;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Puts one scene together. Names are given out in the graph's order, and only then are files written in parallel. */
final class SceneBuilder {
    private final WriteContext context;
    private final SceneElement scene;
    private final FileNames names;
    private final Bsdfs bsdfs;
    private final List<Part> files = new ArrayList<>();
    private int groups;

    SceneBuilder(WriteContext context) {
        this.context = context;
        scene = SceneElement.scene(context.settings().get(MitsubaOptions.VERSION));
        names = new FileNames(context.target());
        bsdfs = new Bsdfs(scene, new Textures(names, context), context);
    }

    void write(Asset asset) throws IOException {
        List<Instance> placed = renderable(asset);
        Bounds bounds = Totals.of(placed, context.progress().part(0, 0.1)).bounds();
        // The frames of a sequence share their box, and so their camera.
        Bounds box = context.settings().find(VolumeOptions.BOX);
        for (Instance one : placed) {
            bounds = box != null && one.shape() instanceof Volume ? bounds.union(box.transformed(one.world())) : bounds;
        }
        Stage.add(
                scene,
                context.settings(),
                bounds,
                asset.upAxis(),
                placed.stream().anyMatch(one -> one.shape() instanceof Volume));
        for (List<Instance> placements : groupedBy(placed, Instance::shape)) {
            context.progress().checkCancelled();
            if (placements.get(0).shape() instanceof Volume) {
                Media.add(placements, scene, names, context);
            } else {
                addShape(placements);
            }
        }
        Progress writing = context.progress().part(0.1, 1);
        double share = 1.0 / files.size();
        Parallel.each(files.size(), writing, i -> writeFile(files.get(i), writing.part(i * share, (i + 1) * share)));
        try (OutputStream out = context.files().open()) {
            scene.write(out);
        }
    }

    private List<Instance> renderable(Asset asset) {
        List<Instance> all = asset.instances();
        List<Instance> shown = all.stream().filter(Instance::shown).toList();
        if (shown.size() < all.size()) {
            context.lose("Children that a switch or a level of detail hides were left out.");
        }
        List<Instance> invertible = shown.stream()
                .filter(one -> one.world().isFinite() && one.world().determinant3x3() != 0)
                .toList();
        if (invertible.size() < shown.size()) {
            context.lose("Shapes under a transform that cannot be inverted were left out, since Mitsuba refuses it.");
        }
        return invertible;
    }

    private void addShape(List<Instance> placements) throws IOException {
        Instance first = placements.get(0);
        String name = first.shape().name();
        String stem = Formats.baseName(context.target()) + "-"
                + (!name.isEmpty() ? name : first.shape() instanceof Hair ? "hair" : "mesh");
        UnaryOperator<String> fileName = extension -> names.claim(stem, extension);
        for (List<Instance> sharing : groupedBy(placements, MeshPart::needsOf)) {
            List<Part> parts = first.shape() instanceof Hair hair
                    ? HairPart.of(hair, scene.version(), fileName, context)
                    : MeshPart.of(sharing.get(0), fileName, context);
            files.addAll(parts);
            // An instance cannot replace its group's BSDFs, so each inherited material needs a group of its own.
            for (List<Instance> alike : groupedBy(sharing, placed -> placed.material(-1))) {
                place(parts, alike);
            }
        }
    }

    private void place(List<Part> parts, List<Instance> placements) throws IOException {
        Instance first = placements.get(0);
        // Only an instance's transform scales a strand's radius along with its points in both versions.
        boolean instanced = placements.size() > 1
                || (first.shape() instanceof Hair && !first.world().equals(AssetNode.IDENTITY, 0));
        Map<Part, String> grouped = new LinkedHashMap<>();
        for (Part part : parts) {
            String bsdf = part.defineBsdf(first, bsdfs);
            if (instanced && !part.emits(first)) {
                grouped.put(part, bsdf);
            } else {
                for (Instance placed : placements) {
                    part.addShape(scene, placed, bsdfs).reference(bsdf).transform("to_world", placed.world());
                }
            }
        }
        if (!grouped.isEmpty()) {
            String id = "group-" + ++groups;
            SceneElement group = scene.plugin("shape", "shapegroup").id(id);
            for (Map.Entry<Part, String> part : grouped.entrySet()) {
                part.getKey().addShape(group, first, bsdfs).reference(part.getValue());
            }
            placements.forEach(
                    placed -> scene.plugin("shape", "instance").reference(id).transform("to_world", placed.world()));
        }
    }

    private void writeFile(Part part, Progress progress) {
        try (OutputStream out = context.files().openBeside(part.fileName())) {
            part.write(out, progress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Collection<List<Instance>> groupedBy(List<Instance> instances, Function<Instance, Object> key) {
        return instances.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
