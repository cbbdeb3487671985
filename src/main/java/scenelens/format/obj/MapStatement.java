package scenelens.format.obj;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.NumberScanner;
import scenelens.format.obj.MtlDefinition.Slot;
import scenelens.scene.ColorSpace;
import scenelens.scene.Property;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

/** What follows a map's keyword: a file name, which may hold spaces, with options before or after it. */
record MapStatement(Slot slot, String fileName, List<Property> options) {
    /** The most numbers that each numeric option takes. */
    private static final Map<String, Integer> NUMERIC =
            Map.of("-o", 3, "-s", 3, "-t", 3, "-mm", 2, "-bm", 1, "-boost", 1, "-texres", 1);

    private static final Set<String> WORDED =
            Set.of("-blendu", "-blendv", "-cc", "-clamp", "-imfchan", "-type", "-colorspace");
    private static final Pattern WORD = Pattern.compile("\\S+");

    /** The statement for a texture whose transform only scales and offsets. */
    static MapStatement of(Slot slot, TextureUse use, double bumpMultiplier) {
        List<Property> options = new ArrayList<>();
        if (use.sampler().wrapU() == Sampler.Wrap.CLAMP) {
            options.add(new Property("-clamp", "on"));
        }
        if (use.isMoved()) {
            Matrix3x2dc move = use.transform();
            options.add(Property.numbers("-s", move.m00(), move.m11(), 1));
            options.add(Property.numbers("-o", move.m20(), move.m21(), 0));
        }
        if (bumpMultiplier != 1) {
            options.add(Property.numbers("-bm", bumpMultiplier));
        }
        return new MapStatement(slot, use.image().name(), options);
    }

    /** How the options have the image read. */
    TextureUse use(TextureImage image) {
        TextureUse.Components read =
                switch (slot) {
                    case AMBIENT, DIFFUSE, SPECULAR, EMISSIVE, REFLECTION, NORMAL -> TextureUse.Components.RGB;
                    default ->
                        switch (word("-imfchan")) {
                            case "r" -> TextureUse.Components.RED;
                            case "g" -> TextureUse.Components.GREEN;
                            case "b" -> TextureUse.Components.BLUE;
                            case "m" -> TextureUse.Components.ALPHA;
                            case "l" -> TextureUse.Components.GREY;
                            default ->
                                slot == Slot.ALPHA ? TextureUse.Components.ALPHA_OR_GREY : TextureUse.Components.GREY;
                        };
                };
        boolean color = read == TextureUse.Components.RGB
                && slot != Slot.NORMAL
                && !word("-colorspace").equals("linear");
        return new TextureUse(
                image,
                slot == Slot.REFLECTION ? TextureUse.NO_UVS : 0,
                read,
                word("-clamp").equals("on") ? Sampler.CLAMP : Sampler.REPEAT,
                new Matrix3x2d(number("-s", 0, 1), 0, 0, number("-s", 1, 1), number("-o", 0, 0), number("-o", 1, 0)),
                color ? ColorSpace.SRGB : ColorSpace.LINEAR);
    }

    double number(String option, int index, double fallback) {
        return value(option) instanceof Property.Numbers stated
                        && index < stated.numbers().size()
                ? stated.numbers().get(index)
                : fallback;
    }

    private String word(String option) {
        return value(option) instanceof Property.Text stated ? stated.text().toLowerCase(Locale.ROOT) : "";
    }

    private Property.@Nullable Value value(String option) {
        return options.stream()
                .filter(each -> each.name().equals(option))
                .map(Property::value)
                .findFirst()
                .orElse(null);
    }

    static MapStatement parse(Slot slot, String text) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        List<Property> options = new ArrayList<>();
        int nameStart = -1;
        int nameEnd = -1;
        for (int i = 0; i < words.size(); ) {
            MatchResult word = words.get(i++);
            String option = word.group().toLowerCase(Locale.ROOT);
            // Until the name has come, the last word is the name, even if it looks like a number.
            int usable = nameStart < 0 ? words.size() - 1 : words.size();
            List<Double> numbers = new ArrayList<>();
            while (numbers.size() < NUMERIC.getOrDefault(option, 0)
                    && i < usable
                    && Double.isFinite(NumberScanner.parse(words.get(i).group()))) {
                numbers.add(NumberScanner.parse(words.get(i++).group()));
            }
            if (WORDED.contains(option) && i < usable) {
                options.add(new Property(option, words.get(i++).group()));
            } else if (!numbers.isEmpty()) {
                options.add(new Property(option, new Property.Numbers(numbers)));
            } else {
                nameStart = nameStart < 0 ? word.start() : nameStart;
                nameEnd = word.end();
            }
        }
        return new MapStatement(
                slot, nameStart < 0 ? "" : MtlParser.unquoted(text.substring(nameStart, nameEnd)), options);
    }
}
