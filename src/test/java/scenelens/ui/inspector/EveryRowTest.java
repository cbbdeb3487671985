package scenelens.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.check.Cases;
import scenelens.check.Checker;
import scenelens.check.Folders;
import scenelens.format.Formats;
import scenelens.format.io.ReadContext;
import scenelens.geometry.pose.Moment;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Pages;
import scenelens.ui.inspector.content.TableSource;
import scenelens.ui.inspector.properties.Facts;
import scenelens.ui.inspector.table.AssetTables;
import scenelens.ui.inspector.tree.Outline;
import scenelens.ui.model.ShownPose;
import scenelens.work.Progress;

/** Whatever the tree, a table or a finding can select, the other panels can show. */
class EveryRowTest {
    private static final int FIRST_CHILDREN = 6;

    static List<Path> samples() throws IOException {
        return Folders.files(Path.of("samples"), 1, Formats::isSceneFile, (path, failure) -> {}, Progress.NONE);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void inTheSamples(Path file) throws IOException {
        visitAll(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "f 1/1/1 2/2/2 3/3/3", "f 1 2 9;f 1 1 1;l 1 7;p 5", "v nan 0 0;f 1 2 5;g empty"})
    void inFaultyFiles(String statements, @TempDir Path folder) throws IOException {
        visitAll(Cases.write(folder.resolve("a.obj"), Cases.SQUARE + statements));
    }

    private static void visitAll(Path file) throws IOException {
        Asset asset = Formats.read(ReadContext.of(file, StandardCharsets.UTF_8, Progress.NONE));
        Entry root = new Outline(asset, Progress.NONE).file();
        Set<Reference> references = new LinkedHashSet<>();
        walk(root, root, references);
        Checker.check(asset, Progress.NONE).stream()
                .map(Finding::subject)
                .filter(Objects::nonNull)
                .forEach(references::add);
        Set<Reference> fromTables = new LinkedHashSet<>();
        for (Reference reference : references) {
            for (TableSource table : show(asset, root, reference)) {
                for (int row : new int[] {0, table.rowCount() - 1}) {
                    assertThat(table.columns()).allMatch(column -> column.text().apply(row) != null);
                    fromTables.add(table.select(new int[] {row}));
                }
            }
        }
        for (Reference reference : fromTables) {
            show(asset, root, reference);
        }
    }

    private static void walk(Entry root, Entry entry, Set<Reference> found) {
        found.add(entry.reference());
        if (entry != root && !entry.folder() && !(entry.reference() instanceof Reference.ToParts)) {
            assertThat(Pages.pathTo(root, entry.reference()))
                    .last()
                    .extracting(step -> step.entry().reference())
                    .isEqualTo(entry.reference());
        }
        for (int child = 0; child < Math.min(FIRST_CHILDREN, entry.children().count()); child++) {
            walk(root, entry.children().entry().apply(child), found);
        }
    }

    private static List<TableSource> show(Asset asset, Entry root, Reference reference) throws IOException {
        assertThat(Pages.pathTo(root, reference).isEmpty())
                .as("%s has no row", reference)
                .isEqualTo(reference instanceof Reference.ToFile);
        assertThat(Facts.of(new ShownPose(asset, Moment.DEFAULT), reference, Progress.NONE))
                .as("properties of %s", reference)
                .anyMatch(section -> !section.rows().isEmpty());
        List<TableSource> tables = AssetTables.of(asset, reference, Progress.NONE);
        for (TableSource table : tables) {
            assertThat(Arrays.stream(table.rowsOf(reference)).max().orElse(0)).isLessThan(table.rowCount());
        }
        return tables;
    }
}
