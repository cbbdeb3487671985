package scenelens.format.ply;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.TextScanner;
import scenelens.format.io.WriteContext;
import scenelens.format.save.Links;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.Mesh;

/** Rewrites the header lines and the rows of a PLY that an edit changes. */
final class PlyPatch {
    private final Revision revision;
    private final Patch patch;
    private final WriteContext context;
    private final Header header;

    PlyPatch(Revision revision, Patch patch, WriteContext context) {
        this.revision = revision;
        this.patch = patch;
        this.context = context;
        header = (Header) revision.before().stated();
    }

    void apply() throws IOException {
        List<Mesh> meshes = revision.before().meshes();
        MeshRows edit = revision.changesGeometry() && !meshes.isEmpty()
                ? new MeshRows(header, meshes.get(0), revision, context)
                : null;
        TextScanner in =
                new TextScanner(patch.source(), StandardCharsets.ISO_8859_1, revision.reading(context.progress()));
        header(in, edit);
        if (edit == null) {
            return;
        }
        RowCells cells = new RowCells(header, in, patch, context.progress());
        for (Header.Element element : header.elements()) {
            for (int r = 0; r < element.count() && !element.fields().isEmpty(); r++) {
                List<List<String>> row = cells.next(element);
                List<List<List<String>>> rows = edit.rows(element, r, row, cells);
                if (!rows.equals(List.of(row))) {
                    cells.replace(element, rows);
                }
            }
        }
    }

    private void header(TextScanner in, @Nullable MeshRows edit) throws IOException {
        Links links = new Links(revision, context);
        Iterator<Header.Element> elements = header.elements().iterator();
        Iterator<TextureImage> textures = revision.before().materials().stream()
                .map(material -> material.maps().get(0).image())
                .iterator();
        for (boolean ended = false; !ended && in.toWord(); in.skipLine()) {
            String keyword = in.word().toLowerCase(Locale.ROOT);
            ended = keyword.equals("end_header");
            if (keyword.equals("element")) {
                Header.Element element = elements.next();
                in.word();
                String count = in.word();
                if (edit != null && edit.count(element) != element.count()) {
                    patch.replace(in.position() - count.length(), in.position(), Long.toString(edit.count(element)));
                }
            } else if (keyword.equals("comment") || keyword.equals("obj_info")) {
                in.toWordInLine();
                long from = in.position();
                String comment = in.rest();
                String name = PlyAssembler.textureName(comment);
                Optional<String> renamed = name.isEmpty()
                        ? Optional.empty()
                        : links.texture(
                                (TextureImage.External) textures.next(),
                                revision.before().file());
                if (renamed.isPresent()) {
                    patch.replace(
                            from + comment.length() - name.length(),
                            from + comment.length(),
                            Patch.asChars(renamed.get()));
                }
            }
        }
    }
}
