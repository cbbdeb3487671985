package scenelens.format.fbx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scenelens.format.fbx.look.MaterialReader;
import scenelens.format.fbx.mesh.Geometry;
import scenelens.format.fbx.mesh.GeometryReader;
import scenelens.format.fbx.motion.TakeReader;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.RecordFile;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Rig;
import scenelens.util.Noun;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Reads an FBX: records, then objects, then what they mean. */
final class FbxReader {
    private static final int OLDEST = 6000;
    private static final int NEWEST = 7700;

    private FbxReader() {}

    static Asset read(ReadContext context) throws IOException {
        Rereading again = Rereading.of(context);
        try (RecordFile file = RecordFile.open(context)) {
            if (file.version() < OLDEST) {
                throw new FileException("this is FBX " + file.version()
                        + ", and Scenelens reads 6000 and later. Export it again in a newer version");
            }
            FbxDocument document = new FbxDocument(file, context);
            notice(document);
            FbxSource source = new FbxSource();
            Asset asset = asset(document, source);
            return asset.withSource(file.binary() ? source.ofBinary(asset, again) : source.ofText(asset));
        }
    }

    private static Asset asset(FbxDocument document, FbxSource source) throws IOException {
        Map<FbxObject, Geometry> geometries = geometries(document);
        MaterialReader materials = new MaterialReader(document, geometries);
        List<FbxObject> stated = document.objects().all("Material");
        for (int m = 0; m < stated.size(); m++) {
            Reference material = new Reference.ToMaterial(m);
            source.mark(stated.get(m).record().span(), links -> material);
        }
        NodeBuilder nodes = new NodeBuilder(document, geometries, materials, source);
        AssetNode.Builder root = nodes.root();
        List<Clip> clips = new ArrayList<>();
        for (TakeReader.Take take : new TakeReader(document, nodes.movables()).read()) {
            int clip = clips.size();
            source.mark(take.span(), links -> new Reference.ToClip(clip));
            for (int t = 0; t < take.tracks().size(); t++) {
                Reference track = new Reference.ToTrack(clip, t);
                source.mark(take.tracks().get(t), links -> track);
            }
            clips.add(take.clip());
        }
        int blendShapes = geometries.values().stream()
                .mapToInt(geometry -> geometry.sliders().size())
                .sum();
        FileFacts facts = FileFacts.of(document);
        Asset asset = Asset.of(
                        document.context().file(),
                        "fbx",
                        root.rig(new Rig(nodes.skins(), List.copyOf(clips), blendShapes, false))
                                .build(),
                        materials.materials(),
                        facts.conventions())
                .withStated(facts);
        new ImportChecks(document, asset, nodes.built()).run(facts);
        return asset;
    }

    private static Map<FbxObject, Geometry> geometries(FbxDocument document) {
        List<FbxObject> all = document.objects().all("Geometry").stream()
                .filter(geometry -> geometry.is("Mesh") || geometry.is("Line"))
                .toList();
        Progress progress = document.context().progress().part(0.1, 0.9);
        List<Optional<Geometry>> read = Parallel.map(
                all.size(),
                progress,
                i -> GeometryReader.read(
                        document, all.get(i), progress.part((double) i / all.size(), (i + 1.0) / all.size())));
        Map<FbxObject, Geometry> geometries = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            FbxObject object = all.get(i);
            read.get(i).ifPresent(geometry -> geometries.put(object, geometry));
        }
        return geometries;
    }

    /** Reports what the picture will lack. */
    private static void notice(FbxDocument document) {
        RecordFile file = document.file();
        if (file.version() > NEWEST) {
            document.report(
                    "",
                    Finding.of(
                            FileRules.NEWER_VERSION,
                            1,
                            "FBX " + file.version() + " is newer than " + NEWEST + ", and is read like that."),
                    FbxRecord.ABSENT);
        }
        // A text that is cut between two of its outermost records parses well.
        if (file.whole()
                && !file.binary()
                && !file.root().child("Connections").exists()
                && !file.root().child("Takes").exists()) {
            document.report(
                    "",
                    Finding.of(
                            FileRules.DAMAGED,
                            1,
                            "The file has no connections, so it may be cut short. Copy or export it again."),
                    FbxRecord.ABSENT);
        }
        for (FbxRecord object : file.root().child("Objects").children()) {
            String subclass = object.values().isEmpty()
                    ? ""
                    : object.value(object.values().size() - 1).text();
            boolean shape = object.name().equals(file.version() < 7000 ? "Model" : "Geometry");
            if (shape && (subclass.contains("Nurb") || subclass.equals("Patch"))) {
                document.skipped(
                        new Noun("NURBS curve or surface", "NURBS curves and surfaces"),
                        "are not drawn. Convert them to polygons before exporting",
                        object);
            } else if (subclass.equals("VertexCacheDeformer")) {
                document.skipped(
                        Noun.of("point cache"),
                        "are not played: their meshes stay at rest. Export Alembic instead",
                        object);
            } else if (object.name().equals("Constraint") && !subclass.equals("Character")) {
                document.skipped(Noun.of("constraint"), "are not solved. Bake the animation before exporting", object);
            }
        }
    }
}
