package scenelens.format.osg;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOConsumer;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FindingLog;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.Nesting;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.patch.Edits;
import scenelens.format.osg.patch.GeometryEdits;
import scenelens.format.save.Links;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;

/** Reads a file once more to find where its parts lie, and writes it with those replaced that an edit changes. */
final class OsgPatch {

    private final Revision revision;
    private final WriteContext context;
    private final Path file;
    private final Places places = new Places();
    private final Asset located;

    OsgPatch(Revision revision, WriteContext context) throws IOException {
        this.revision = revision;
        this.context = context;
        file = revision.before().file();
        located = Nesting.withRoom(() -> OsgReader.read(revision.reading(context.progress()), places));
    }

    void save() throws IOException {
        Places.Form form = places.form();
        boolean packed = form.compression().equals(OsgFormat.ZLIB);
        boolean packs = form.order() != null && (packed || context.settings().get(OsgFormat.COMPRESS));
        if (form.order() == null && context.settings().get(OsgFormat.COMPRESS)) {
            context.note("Only a .osgb can be compressed.");
        }
        try (ByteSource source = form.order() == null
                ? revision.reading(context.progress()).openText()
                : packed ? unpacked(form) : ByteSource.of(file)) {
            Edits edits = new Edits(form, source);
            fileNames(edits);
            if (revision.changesGeometry()) {
                GeometryEdits.collect(revision, located, places, edits, context);
            }
            IOConsumer<Patch> apply = patch -> edits.apply(places.blocks(), patch);
            if (edits.isEmpty() && packs == packed) {
                revision.copy(context);
            } else if (form.compression().equals("null")) {
                throw new NotPatchableException("it has the compressor \"null\"");
            } else if (form.order() == null) {
                revision.patchText(file, context.files().open(), apply);
            } else if (packs) {
                pack(source, packed ? 0 : form.compressor().to(), apply);
            } else {
                revision.patchBytes(context, false, apply);
            }
        }
    }

    private ByteSource unpacked(Places.Form form) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(form.compressor().to());
            return ByteSource.of(new GZIPInputStream(in).readAllBytes());
        } catch (ZipException | EOFException e) {
            throw new NotPatchableException("it is damaged");
        }
    }

    /** {@code body} is the offset in the source at which the header ends. */
    private void pack(ByteSource source, long body, IOConsumer<Patch> apply) throws IOException {
        try (OutputStream out = context.files().open()) {
            out.write(ByteSource.head(file, (int) places.form().compressor().from()));
            out.write(ByteBuffer.allocate(Integer.BYTES + OsgFormat.ZLIB.length())
                    .order(places.form().order())
                    .putInt(OsgFormat.ZLIB.length())
                    .put(OsgFormat.ZLIB.getBytes(StandardCharsets.US_ASCII))
                    .array());
            try (Patch patch = Patch.ofBinary(source, new GZIPOutputStream(out, 1 << 16))) {
                patch.replace(0, body, "");
                apply.accept(patch);
            }
        }
    }

    private void fileNames(Edits edits) throws IOException {
        Links links = new Links(revision, context);
        PathSearch search = new PathSearch(file);
        for (String name : places.imageNames()) {
            Optional<String> renamed = links.texture(search.texture(name, file, null, null, new FindingLog()), file);
            if (renamed.isPresent()) {
                edits.string(places.of(name), renamed.get());
            }
        }
        for (AssetNode node : located.root().distinctNodes()) {
            for (AssetNode.ExternalFile external : node.externalFiles()) {
                Optional<String> renamed =
                        external.path() == null ? Optional.empty() : links.file(external.written(), external.path());
                if (renamed.isPresent()) {
                    edits.string(places.of(external.written()), renamed.get());
                }
            }
        }
    }
}
