package scenelens.export.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.geometry.hair.Grooms;
import scenelens.option.Settings;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

class ShapeFilterTest {
    private static final AssetNode WHEEL = node("wheel", "tyre", "rim");
    private static final Asset CAR = Grooms.asset(AssetNode.builder("car", "Group")
            .children(List.of(
                    WHEEL,
                    WHEEL,
                    AssetNode.builder("body", "LOD")
                            .children(List.of(node("near", "fine"), node("far", "coarse")))
                            .shownChildren(BitSet.valueOf(new long[] {1}))
                            .build()))
            .build());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wheel    |       | tyre rim tyre rim
            r*, /1:0 |       | rim tyre rim
            /        | wheel | fine
            body     |       | fine
            /2/1     |       | coarse
                     | /0,*e | rim
            """)
    void namesAndPathsChooseWhatIsShown(@Nullable String shapes, @Nullable String exclude, String expected) {
        Settings settings =
                new Settings(Map.of("shapes", Objects.toString(shapes, ""), "exclude", Objects.toString(exclude, "")));

        assertThat(shown(settings)).isEqualTo(expected);
    }

    @Test
    void aNameThatMatchesNothingIsRefused() {
        assertThatThrownBy(() -> shown(Settings.DEFAULTS.with(ShapeFilter.SHAPES, List.of("rim", "door"))))
                .hasMessageContainingAll("--shapes", "\"door\"");
    }

    @Test
    void whatLosesNothingStaysShared() {
        Asset wheels = ShapeFilter.filter(CAR, Settings.DEFAULTS.with(ShapeFilter.EXCLUDE, List.of("body")));

        assertThat(wheels.root().children()).containsExactly(WHEEL, WHEEL);
    }

    @Test
    void aPartOfAnObjTakesOnlyItsOwnVerticesAndWeldsNone(@TempDir Path folder) throws IOException {
        Path in = Files.writeString(
                folder.resolve("in.obj"),
                "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 1 0\nvn 1 0 0\nvn 0 0 1\no a\nf 1//1 2//1 3//1\no b\nf 2//2 3//2 4//2 5//2\n");
        Path out = folder.resolve("out.obj");
        Conversion.run(Formats.read(in), out, Settings.DEFAULTS.with(ShapeFilter.SHAPES, List.of("b")), Progress.NONE);

        assertThat(Files.readAllLines(out))
                .filteredOn(line -> line.matches("[vf].*"))
                .containsExactly("v 0 0 0", "v 1 0 0", "v 0 1 0", "v 0 1 0", "vn 0 0 1", "f 1//1 2//1 3//1 4//1");
    }

    @Test
    void everySetOfPlacementsCanBeChosen() {
        List<Instance> all = CAR.instances();
        for (int bits = 0; bits < 1 << all.size(); bits++) {
            List<Instance> chosen = BitSet.valueOf(new long[] {bits}).stream()
                    .mapToObj(all::get)
                    .toList();

            assertThat(shown(ShapeFilter.choosing(CAR, chosen::contains))).isEqualTo(names(chosen.stream()));
        }
        assertThat(ShapeFilter.choosing(CAR, Instance::shown)).isEqualTo(Settings.DEFAULTS);
    }

    private static String shown(Settings settings) {
        return names(ShapeFilter.filter(CAR, settings).instances().stream().filter(Instance::shown));
    }

    private static String names(Stream<Instance> instances) {
        return instances.map(instance -> instance.shape().name()).collect(Collectors.joining(" "));
    }

    private static AssetNode node(String name, String... shapes) {
        Hair hair = Grooms.field(1, 2);
        return AssetNode.builder(name, "Geode")
                .shapes(Stream.of(shapes)
                        .map(shape -> new Hair(shape, hair.points(), hair.starts(), null, null, Stated.NONE))
                        .toList())
                .build();
    }
}
