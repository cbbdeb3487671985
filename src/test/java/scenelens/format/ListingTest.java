package scenelens.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.export.Conversion;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Volume;
import scenelens.work.Progress;

class ListingTest {
    private static final Path FIXTURES = Path.of("src/test/resources/scenelens/format");

    @TempDir
    Path folder;

    @Test
    void aBinaryStlListsEachFacetAtItsOffset() throws IOException {
        Asset asset = converted("a.stl");
        Listing listing = listing(asset);
        Reference second = Reference.parts(asset.instances().get(0).path(), Reference.Domain.FACE, 1);

        assertThat(row(listing, second))
                .isEqualTo(new Listing.Row(
                        84 + 50, "  normal 0 0 1  vertex 0 0 0  vertex 1 1 0  vertex 0 1 0", "facet 1"));
        assertThat(listing.links().at(listing.links().line(second))).isEqualTo(second);
        assertThat(asset.source().line(second)).isZero();
    }

    @Test
    void aBinaryPlyListsItsHeaderAndWhereItsElementsLie() throws IOException {
        String header = """
                ply
                format binary_big_endian 1.0
                element vertex 3
                property float x
                property float y
                property float z
                element face 1
                property list uchar short vertex_indices
                end_header
                """;
        byte[] bytes = new byte[header.length() + 36 + 7];
        ByteBuffer.wrap(bytes)
                .put(header.getBytes(StandardCharsets.US_ASCII))
                .put(new byte[36])
                .put(new byte[] {3, 0, 0, 0, 1, 0, 2});
        Asset asset = Formats.read(Files.write(folder.resolve("a.ply"), bytes));
        Listing listing = listing(asset);

        assertThat(listing.rows().get(2).text()).isEqualTo("element vertex 3");
        assertThat(row(listing, Reference.rows(0, 2)).offset()).isEqualTo(header.length());
        assertThat(row(listing, new Reference.ToShape(asset.instances().get(0).path())))
                .isEqualTo(new Listing.Row(header.length() + 36, "face: 1 row", "7 bytes"));
        assertThat(listing.rows().get(listing.rows().size() - 1).offset()).isEqualTo(bytes.length);
    }

    @Test
    void aStrandsRowGivesTheOffsetOfItsRoot() throws IOException {
        for (Path file : List.of(Path.of("samples/tuft.hair"), folder.resolve("mitsuba.hair"))) {
            if (!Files.exists(file)) {
                Conversion.run(Formats.read(Path.of("samples/tuft.hair")), file, Settings.DEFAULTS, Progress.NONE);
            }
            Asset asset = Formats.read(file);
            Hair hair = (Hair) asset.shapes().get(0);
            long offset = row(
                            listing(asset),
                            Reference.parts(asset.instances().get(0).path(), Reference.Domain.STRAND, 5))
                    .offset();

            assertThat(ByteBuffer.wrap(Files.readAllBytes(file))
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .getFloat((int) offset))
                    .isEqualTo((float) hair.points().get(hair.starts()[5], 0));
        }
    }

    @Test
    void aGridsRowGivesTheOffsetOfItsName() throws IOException {
        Asset asset = Formats.read(FIXTURES.resolve("vdb/mixed.vdb"));
        Reference grid = new Reference.ToGrid(asset.instances().get(0).path(), 1);
        Listing listing = listing(asset);

        assertThat(bytes(asset).substring((int) row(listing, grid).offset() + Integer.BYTES))
                .startsWith(((Volume) asset.shapes().get(0)).grids().get(1).name());
        assertThat(listing.links().at(listing.links().line(grid) + 1)).isEqualTo(grid);
    }

    @Test
    void anOsgbListsItsObjectsAfterTheirClassNames() throws IOException {
        Asset asset = Formats.read(FIXTURES.resolve("osg/classes.osgb"));
        Listing listing = listing(asset);
        Reference shape = new Reference.ToShape(asset.instances().get(0).path());

        assertThat(bytes(asset).substring(0, (int) row(listing, shape).offset()))
                .endsWith("osg::Geometry");
        assertThat(bytes(asset).substring(0, (int)
                        row(listing, new Reference.ToMaterial(0)).offset()))
                .endsWith("osg::StateSet");
        assertThat(listing.links().at(listing.links().line(shape))).isEqualTo(shape);
    }

    @Test
    void aListingEndsAtItsLimitAndSaysSo() throws IOException {
        ListingBuilder builder = new ListingBuilder(converted("a.stl"));
        for (int row = 0; row < ListingBuilder.MOST_ROWS; row++) {
            builder.add(row, 0, "");
        }

        assertThat(builder.add(0, 0, "")).isZero();
        assertThat(builder.build().rows().get(ListingBuilder.MOST_ROWS).note()).contains("not listed");
    }

    private Asset converted(String name) throws IOException {
        Conversion.run(
                Cases.obj(folder, Cases.SQUARE + "f 1 2 3;f 1 3 4"),
                folder.resolve(name),
                Settings.DEFAULTS,
                Progress.NONE);
        return Formats.read(folder.resolve(name));
    }

    private static String bytes(Asset asset) throws IOException {
        return Files.readString(asset.file(), StandardCharsets.ISO_8859_1);
    }

    private static Listing listing(Asset asset) {
        return asset.source().listing(Progress.NONE);
    }

    private static Listing.Row row(Listing listing, Reference reference) {
        return listing.rows().get((int) listing.links().line(reference) - 1);
    }
}
