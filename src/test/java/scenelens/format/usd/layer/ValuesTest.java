package scenelens.format.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same layer as text and as a crate. */
class ValuesTest extends LayerFixture {
    private static Value value(Layer layer, String name) {
        return field(layer, "/Values." + name, Fields.DEFAULT);
    }

    private static double[] numbers(Layer layer, String name) {
        return value(layer, name) instanceof NumberArray array
                ? array.doubles()
                : ((Value.Numbers) value(layer, name)).values();
    }

    @ParameterizedTest
    @ValueSource(strings = {"values.usda", "values.usdc"})
    void numbersHaveThePrecisionOfTheirType(String name) throws IOException {
        Layer layer = read(copy(name));

        Map.ofEntries(
                        Map.entry("truth", 1.0),
                        Map.entry("small", 200.0),
                        Map.entry("negative", -7.0),
                        Map.entry("large", 4e9),
                        Map.entry("huge", -5e9),
                        Map.entry("halved", 1638.0 / 16384),
                        Map.entry("tenth", (double) 0.1f),
                        Map.entry("precise", 0.1),
                        Map.entry("round", 2.5),
                        Map.entry("endless", Double.NEGATIVE_INFINITY))
                .forEach((attribute, number) ->
                        assertThat(numbers(layer, attribute)).as(attribute).containsExactly(number));
        assertThat(numbers(layer, "smallVector")).containsExactly(1, -2, 3);
        assertThat(numbers(layer, "vector")).containsExactly(0.5, 1000, -300);
        assertThat(numbers(layer, "halves")).containsExactly(1, 2);
        assertThat(numbers(layer, "turn")).containsExactly(0.25, 0.125, 1, 0.5);
        assertThat(numbers(layer, "diagonal")).containsExactly(2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 0, 0, 0, 1);
        assertThat(numbers(layer, "matrix")).containsExactly(1, 2, 3, 4);
        assertThat(findings.toList()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"values.usda", "values.usdc"})
    void arraysComeBackFromEachKindOfCompression(String name) throws IOException {
        Layer layer = read(copy(name));

        assertThat(numbers(layer, "none")).isEmpty();
        assertThat(numbers(layer, "deltas"))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 100, -100, 30000, -30000, 2e9, -2e9, 0, 1, 2);
        assertThat(((NumberArray) value(layer, "longs")).longs())
                .endsWith(1000, -1000, 100_000, (1L << 53) + 1, 0, 1, 2, 3);
        assertThat(numbers(layer, "whole")).hasSize(16).endsWith(13, 14, -15);
        assertThat(numbers(layer, "few"))
                .hasSize(16)
                .startsWith(0.5, 0.25, 0.5)
                .endsWith(0.5, 0.25)
                .isEqualTo(numbers(layer, "fewHalves"));
        assertThat(numbers(layer, "turns")).containsExactly(0, 0.5, 0.25, 1);
        assertThat(numbers(layer, "points")).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"values.usda", "values.usdc"})
    void textsAndSamples(String name) throws IOException {
        Layer layer = read(copy(name));
        TimeSamples moving = (TimeSamples) field(layer, "/Values.moving", Fields.TIME_SAMPLES);

        assertThat(value(layer, "words")).isEqualTo(new Value.Text(Value.TextType.STRING, "say \"caf\u00e9\"\n"));
        assertThat(value(layer, "file")).isEqualTo(new Value.Text(Value.TextType.ASSET, "tex/a b.png"));
        assertThat(value(layer, "tokens")).isEqualTo(new Value.Texts(Value.TextType.TOKEN, List.of("a", "b")));
        assertThat(value(layer, "files")).isEqualTo(new Value.Texts(Value.TextType.ASSET, List.of("d.png")));
        assertThat(value(layer, "blocked")).isEqualTo(new Value.Blocked());
        assertThat(moving.times()).containsExactly(1, 2.5, 4);
        assertThat(List.of(moving.value(1), moving.value(2)))
                .containsExactly(new Value.Blocked(), Value.Numbers.of(NumberType.FLOAT, 40));
        assertThat(field(layer, "/Values.growing", Fields.TIME_SAMPLES).describe())
                .isEqualTo("{0: [1], 1: [1, 2]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"values.usda", "values.usdc"})
    void arcsVariantsAndMetadata(String name) throws IOException {
        Layer layer = read(copy(name));
        ListOp<Link> references = ((Value.Links) field(layer, "/Values", Fields.REFERENCES)).edits();

        assertThat(layer.defaultPrim()).hasToString("/Values");
        assertThat(layer.timeCodesPerSecond()).isEqualTo(30);
        assertThat(layer.root().text(Fields.DOCUMENTATION)).isEqualTo("Two\nlines");
        assertThat(layer.sublayers())
                .containsExactly(
                        new Link("weak.usda", null, new LayerOffset(10, 2)),
                        new Link("odd@name.usda", null, LayerOffset.IDENTITY));
        assertThat(references.apply(List.of(new Link("old.usda", null, LayerOffset.IDENTITY))))
                .containsExactly(
                        new Link("a.usda", UsdPath.of("/A"), new LayerOffset(5, 1)),
                        new Link("", UsdPath.of("/Class"), LayerOffset.IDENTITY));
        assertThat(field(layer, "/Values.friends", Fields.TARGET_PATHS).describe())
                .isEqualTo("prepend [</Class>, </Values/Child>]");
        assertThat(field(layer, "/Values.wired", Fields.CONNECTION_PATHS).describe())
                .isEqualTo("</Values.tenth>");
        assertThat(spec(layer, "/Values").flag(Fields.ACTIVE, true)).isFalse();
        assertThat(spec(layer, "/Values").variantSets().getOrDefault("size", Map.of()))
                .containsOnlyKeys("large", "small");
        assertThat(field(layer, "/Values{size=large}Child.size", Fields.DEFAULT))
                .isEqualTo(Value.Numbers.of(NumberType.DOUBLE, 4));
        assertThat(spec(layer, "/Class").specifier()).isEqualTo(Spec.Specifier.CLASS);
    }

    @Test
    void aCratePrintedAsTextSaysWhatItsSourceDoesAndReadsBack() throws IOException {
        List<String> source = read(copy("values.usda")).printed().lines();
        Layer crate = read(copy("values.usdc"));
        List<String> printed = crate.printed().lines();
        Layer again = read(Files.write(folder.resolve("printed.usda"), printed));

        assertThat(printed)
                .containsExactlyInAnyOrderElementsOf(source)
                .contains("    quatf turn = (0.5, 0.25, 0.125, 1)");
        assertThat(printed.get(crate.line(spec(crate, "/Values.word"), Fields.DEFAULT) - 1))
                .isEqualTo("    uniform token word = \"left\"");
        assertThat(again.printed().lines()).containsExactlyInAnyOrderElementsOf(printed);
        assertThat(findings.toList()).isEmpty();
    }
}
