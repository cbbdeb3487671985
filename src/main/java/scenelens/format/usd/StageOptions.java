package scenelens.format.usd;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.schema.Purpose;
import scenelens.format.usd.stage.Choices;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** The flags that choose among what a stage offers, and how a click in the window changes them. */
final class StageOptions {
    static final Option<List<Choices.Variant>> VARIANT = new Option<>(
            "variant",
            "Variants",
            "Selects a USD variant: SET=NAME wherever there is one, or /PRIM{SET=NAME}.",
            new ValueType.Many<>(new VariantType()),
            List.of());
    static final Option<List<UsdPath>> UNLOAD = new Option<>(
            "unload",
            "Unloaded payloads",
            "Leaves out the USD payloads at and below a prim; / means all.",
            new ValueType.Many<>(new PrimType()),
            List.of());
    static final Option<List<UsdPath>> LOAD = new Option<>(
            "load",
            "Loaded payloads",
            "Loads those at and below a prim in spite of --unload.",
            new ValueType.Many<>(new PrimType()),
            List.of());
    static final Option<List<Purpose>> PURPOSE = new Option<>(
            "purpose",
            "Purposes",
            "The purposes of the USD prims to show, besides default.",
            new ValueType.Many<>(new ValueType.Choice<>(Purpose.class)),
            List.of(Purpose.RENDER));
    static final List<Option<?>> ALL = List.of(VARIANT, UNLOAD, LOAD, PURPOSE);

    private StageOptions() {}

    static Choices choices(Settings settings) {
        Map<UsdPath, Boolean> payloads = new LinkedHashMap<>();
        settings.get(UNLOAD).forEach(path -> payloads.put(path, false));
        settings.get(LOAD).forEach(path -> payloads.put(path, true));
        return new Choices(settings.get(VARIANT), payloads);
    }

    static Set<Purpose> purposes(Settings settings) {
        Set<Purpose> purposes = EnumSet.of(Purpose.DEFAULT);
        purposes.addAll(settings.get(PURPOSE));
        return purposes;
    }

    /** A choice for the whole stage replaces those for single prims. */
    static Settings selecting(Settings settings, Choices.Variant variant) {
        return with(
                settings,
                VARIANT,
                Stream.concat(
                        settings.get(VARIANT).stream()
                                .filter(old -> !old.set().equals(variant.set())
                                        || !(variant.prim().isRoot()
                                                || old.prim().equals(variant.prim()))),
                        Stream.of(variant)));
    }

    /** The new state also holds for everything below the prim. */
    static Settings loading(Settings settings, UsdPath prim, boolean load) {
        Settings changed = settings;
        for (Option<List<UsdPath>> option : List.of(LOAD, UNLOAD)) {
            changed = with(changed, option, settings.get(option).stream().filter(path -> !path.startsWith(prim)));
        }
        Option<List<UsdPath>> option = load ? LOAD : UNLOAD;
        return choices(changed).loads(prim) == load
                ? changed
                : with(changed, option, Stream.concat(changed.get(option).stream(), Stream.of(prim)));
    }

    static Settings showing(Settings settings, Purpose purpose, boolean show) {
        List<Purpose> shown = Stream.of(Purpose.values())
                .filter(other -> other != Purpose.DEFAULT
                        && (other == purpose ? show : purposes(settings).contains(other)))
                .toList();
        return with(settings, PURPOSE, shown.isEmpty() ? Stream.of(Purpose.DEFAULT) : shown.stream());
    }

    private static <T> Settings with(Settings settings, Option<List<T>> option, Stream<T> values) {
        List<T> list = values.toList();
        return settings.with(option, list.equals(option.fallback()) ? null : list);
    }

    /** The first slash may be left out, since some shells on Windows turn such a word into a file's path. */
    private record PrimType() implements ValueType<UsdPath> {
        @Override
        public UsdPath parse(String text) {
            UsdPath path = UsdPath.parse(text.strip().replaceFirst("(?<=.)/$", ""), UsdPath.ROOT);
            if (path == null || path.hasVariants() || !path.equals(path.primPath())) {
                throw new UsageException(Words.quoted(text) + " is not the path of a prim, such as /World/Car");
            }
            return path;
        }

        @Override
        public String format(UsdPath path) {
            return path.toString();
        }

        @Override
        public String hint() {
            return "PRIM";
        }
    }

    private record VariantType() implements ValueType<Choices.Variant> {
        private static final Pattern FORM = Pattern.compile("(?:([^{}]*)\\{)?([^{}=/]+)=([^{}=]*)}?");

        @Override
        public Choices.Variant parse(String text) {
            Matcher parts = FORM.matcher(text.strip());
            if (!parts.matches()) {
                throw new UsageException(
                        Words.quoted(text) + " is neither like paint=red nor like /World/Car{paint=red}");
            }
            String prim = parts.group(1);
            return new Choices.Variant(
                    prim == null || prim.isEmpty() ? UsdPath.ROOT : new PrimType().parse(prim),
                    parts.group(2).strip(),
                    parts.group(3).strip());
        }

        @Override
        public String format(Choices.Variant variant) {
            return variant.toString();
        }

        @Override
        public String hint() {
            return "SET=NAME";
        }
    }
}
