package scenelens.ui.wizard;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import scenelens.check.Fix;
import scenelens.export.hair.HairStyle;
import scenelens.export.operation.ClipChoice;
import scenelens.export.operation.Mending;
import scenelens.export.operation.ShapeFilter;
import scenelens.export.operation.StrandFilter;
import scenelens.export.rig.RigBaking;
import scenelens.export.svg.SvgOptions;
import scenelens.format.atlas.AtlasOptions;
import scenelens.format.hair.HairOptions;
import scenelens.format.vdb.VdbOptions;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.scene.CssColor;
import scenelens.scene.Rgb;
import scenelens.ui.control.Views;
import scenelens.util.Words;
import scenelens.volume.VolumeOptions;

/** Makes the controls that edit an option's text, by the option's type. The first of them carries the option's id. */
final class Editors {

    /** What an empty field means, where "automatic" would not say it. */
    private static final Map<Option<?>, String> UNSET = Map.ofEntries(
            Map.entry(ShapeFilter.SHAPES, "all"),
            Map.entry(ShapeFilter.EXCLUDE, "none"),
            Map.entry(Moment.CLIP, "none"),
            Map.entry(Moment.TIME, "none"),
            Map.entry(RigBaking.RATE, "the file's frame rate"),
            Map.entry(CameraOptions.ORTHO, "none"),
            Map.entry(SvgOptions.SCALE, "none"),
            Map.entry(SvgOptions.SECTION, "none: point, normal"),
            Map.entry(SvgOptions.SECTION_FILL, "hatched"),
            Map.entry(SvgOptions.FILL, "the faces' own"),
            Map.entry(SvgOptions.TITLE, "the file's name"),
            Map.entry(Mending.FIX, "such as mesh.degenerate-face"),
            Map.entry(Fix.FOLDER, ""),
            Map.entry(StrandFilter.STRANDS, "all"),
            Map.entry(HairStyle.ATTRIBUTE, "none"),
            Map.entry(HairStyle.COLOR, "the file's"),
            Map.entry(HairOptions.POINTS, "as they are"),
            Map.entry(VolumeOptions.RESOLUTION, "one cell per voxel"),
            Map.entry(VolumeOptions.FRAMES, "this one, or such as 1-48"),
            Map.entry(VolumeOptions.BOX, "the active voxels"),
            Map.entry(AtlasOptions.SIZE, "such as 2048"),
            Map.entry(AtlasOptions.LAYOUT, "such as 8x8"),
            Map.entry(AtlasOptions.CHANNELS, "such as density,flame"),
            Map.entry(AtlasOptions.RANGES, "all values, or such as 0:1"),
            Map.entry(AtlasOptions.VIEW, "the front"),
            Map.entry(VdbOptions.RENAME, "such as flame=fire"),
            Map.entry(VdbOptions.PRUNE, "not pruned"),
            Map.entry(VdbOptions.COMPRESSION, "as it is"),
            Map.entry(VolumeOptions.SLICE, "none"),
            Map.entry(VolumeOptions.SLICE_INDEX, "the middle"));

    private Editors() {}

    static String id(String name) {
        return "field-" + name;
    }

    static List<Region> of(Row.Field field, StringProperty text, ObservableValue<Boolean> paper) {
        Option<?> option = field.option();
        ValueType<?> type = option.type();
        if (option.equals(ClipChoice.CLIPS)) {
            return List.of(clipList(field.choices(), text));
        } else if (option.equals(VdbOptions.DROP)) {
            return List.of(tickList(field.choices(), text, VdbOptions.DROP::parse, VdbOptions.DROP.type()::format));
        } else if (!field.choices().isEmpty()) {
            return List.of(list(option, field.choices(), UnaryOperator.identity(), text));
        } else if (type instanceof ValueType.Flag) {
            return List.of(checkBox(option, text));
        } else if (type instanceof ValueType.Choice<?>) {
            return List.of(list(option, List.of(type.hint().split("\\|")), Editors::sentence, text));
        }
        TextField input = new TextField();

        input.setPromptText(option.fallbackText().isEmpty() ? unset(option) : option.fallbackText());
        if (FieldUnits.isPageLength(option)) {
            bindLength(input, text, paper);
        } else {
            input.textProperty().bindBidirectional(text);
        }
        Region helper = helper(option, text);
        if (helper instanceof Slider) {
            input.getStyleClass().add("short");
        }
        Label unit = Views.label("", "unit");
        unit.setMinWidth(Region.USE_PREF_SIZE);
        unit.setId("unit-" + option.name());
        unit.textProperty().bind(paper.map(onPaper -> FieldUnits.name(option, onPaper)));
        return Stream.<@Nullable Region>of(input, unit.getText().isEmpty() ? null : unit, helper)
                .<Region>flatMap(Stream::ofNullable)
                .toList();
    }

    /** The form's text stays in pixels, as on the command line. */
    private static void bindLength(TextField input, StringProperty pixels, ObservableValue<Boolean> paper) {
        String prompt = input.getPromptText();
        paper.subscribe(onPaper -> {
            input.setPromptText(FieldUnits.shown(prompt, onPaper));
            input.setText(FieldUnits.shown(pixels.get(), onPaper));
        });
        pixels.subscribe(now -> {
            if (!FieldUnits.pixels(input.getText(), paper.getValue()).equals(now)) {
                input.setText(FieldUnits.shown(now, paper.getValue()));
            }
        });
        input.textProperty().addListener((property, before, typed) -> {
            if (!FieldUnits.shown(pixels.get(), paper.getValue()).equals(typed)) {
                pixels.set(FieldUnits.pixels(typed, paper.getValue()));
            }
        });
    }

    private static String unset(Option<?> option) {
        return UNSET.getOrDefault(option, "automatic");
    }

    /** A control that sets the same text by pointing. */
    private static @Nullable Region helper(Option<?> option, StringProperty text) {
        if (option.equals(SvgOptions.LIGHT)) {
            return new LightPad(
                    value(SvgOptions.LIGHT, text),
                    light -> text.set(SvgOptions.LIGHT.type().format(light)));
        } else if (option.type() instanceof CssColor.Type) {
            return colorPicker(option, text);
        } else if (option.type() instanceof ValueType.Whole whole && suitsSlider(option, whole.min(), whole.max())) {
            return slider(option, text, whole.min(), whole.max(), 0);
        } else if (option.type() instanceof ValueType.Real real && suitsSlider(option, real.min(), real.max())) {
            return slider(option, text, real.min(), real.max(), real.max() <= 10 ? 2 : 0);
        }
        return null;
    }

    /** Where the usual value lies at the very start of the range, a slider is too coarse for it. */
    private static boolean suitsSlider(Option<?> option, double min, double max) {
        return option.fallback() instanceof Number usual && usual.doubleValue() - min >= (max - min) / 10;
    }

    private static CheckBox checkBox(Option<?> option, StringProperty text) {
        CheckBox box = new CheckBox();
        value(option, text).subscribe(on -> box.setSelected(Objects.equals(on, true)));
        box.setOnAction(event ->
                text.set(Objects.equals(option.fallback(), box.isSelected()) ? "" : String.valueOf(box.isSelected())));
        return box;
    }

    private static ComboBox<String> list(
            Option<?> option, List<String> values, UnaryOperator<String> naming, StringProperty text) {
        List<String> all = Stream.concat(option.fallback() == null ? Stream.of("") : Stream.empty(), values.stream())
                .toList();
        ComboBox<String> box = new ComboBox<>();
        all.forEach(value -> box.getItems().add(value.isEmpty() ? sentence(unset(option)) : naming.apply(value)));
        IntSupplier index = () -> IntStream.range(0, all.size())
                .filter(i -> all.get(i)
                        .equalsIgnoreCase(
                                text.get().isEmpty()
                                        ? option.fallbackText()
                                        : text.get().strip()))
                .findFirst()
                .orElse(-1);
        text.subscribe(now -> box.getSelectionModel().select(index.getAsInt()));
        box.getSelectionModel().selectedIndexProperty().addListener((property, before, now) -> {
            if (now.intValue() >= 0 && now.intValue() != index.getAsInt()) {
                text.set(all.get(now.intValue()));
            }
        });
        return box;
    }

    /** A box to tick for each clip. An empty text stands for all of them. */
    private static FlowPane clipList(List<String> clips, StringProperty text) {
        return tickList(
                clips,
                text,
                now -> now.isBlank() ? clips : ClipChoice.CLIPS.parse(now),
                ticked -> ticked.equals(clips)
                        ? ""
                        : ticked.isEmpty()
                                ? ClipChoice.NONE
                                : ClipChoice.CLIPS.type().format(ticked));
    }

    private static FlowPane tickList(
            List<String> names,
            StringProperty text,
            Function<String, List<String>> ticked,
            Function<List<String>, String> asText) {
        FlowPane pane = new FlowPane();
        pane.getStyleClass().add("tick-list");
        List<CheckBox> boxes = names.stream().map(CheckBox::new).toList();
        for (CheckBox box : boxes) {
            box.setMnemonicParsing(false);
            text.subscribe(now -> box.setSelected(ticked.apply(now).contains(box.getText())));
            box.setOnAction(event -> text.set(asText.apply(boxes.stream()
                    .filter(CheckBox::isSelected)
                    .map(CheckBox::getText)
                    .toList())));
        }
        pane.getChildren().setAll(boxes);
        return pane;
    }

    /** The field beside it serves the keyboard, so the slider is no further stop for Tab. */
    private static Slider slider(Option<?> option, StringProperty text, double min, double max, int decimals) {
        Slider slider = new Slider(min, max, min);
        slider.setFocusTraversable(false);
        ObservableValue<Double> shown = value(option, text).map(number -> ((Number) number).doubleValue());
        shown.subscribe(number -> slider.setValue(number == null ? slider.getValue() : number));
        slider.valueProperty().addListener((property, before, now) -> {
            if (!now.equals(shown.getValue())) {
                double rounded = BigDecimal.valueOf(now.doubleValue())
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .doubleValue();
                text.set(Words.exact(Math.max(min, Math.min(max, rounded))));
            }
        });
        return slider;
    }

    private static ColorPicker colorPicker(Option<?> option, StringProperty text) {
        ColorPicker picker = new ColorPicker();
        picker.getStyleClass().add(ColorPicker.STYLE_CLASS_BUTTON);
        picker.setFocusTraversable(false);
        ObservableValue<Color> shown = value(option, text)
                .map(CssColor.class::cast)
                .map(color -> Color.web(color.hex(), color.alpha() / 255.0))
                .orElse(Color.TRANSPARENT);
        shown.subscribe(picker::setValue);
        picker.valueProperty().addListener((property, before, now) -> {
            if (!now.equals(shown.getValue())) {
                int rgb = new Rgb(now.getRed(), now.getGreen(), now.getBlue()).argb() & 0xFFFFFF;
                text.set(CssColor.TYPE.format(new CssColor(Rgb.level(now.getOpacity()) << 24 | rgb)));
            }
        });
        return picker;
    }

    /** The value that the text gives; null while it is wrong, and where an empty one leaves it open. */
    private static <T> ObservableValue<T> value(Option<T> option, StringProperty text) {
        return text.map(typed -> {
            try {
                return typed.isBlank() ? option.fallback() : option.type().parse(typed);
            } catch (UsageException shownBelowTheField) {
                return null;
            }
        });
    }

    /** {@code three-quarter} as "Three quarter", but {@code b-spline} as "B-spline". */
    private static String sentence(String value) {
        return value.substring(0, 1).toUpperCase(Locale.ROOT)
                + value.substring(1).replaceAll("(?<=.)-", " ");
    }
}
