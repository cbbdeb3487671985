package scenelens.scene;

import java.util.HexFormat;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** The sRGB notations of CSS Color Module Level 4. */
final class CssColorSyntax {
    private static final Pattern HEX = Pattern.compile("#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})");
    private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\((.*)\\)");
    private static final String NAMES = """
            aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc bisque=ffe4c4
            black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a burlywood=deb887
            cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e coral=ff7f50 cornflowerblue=6495ed cornsilk=fff8dc
            crimson=dc143c cyan=00ffff darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9
            darkgreen=006400 darkgrey=a9a9a9 darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f
            darkorange=ff8c00 darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f
            darkslateblue=483d8b darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3
            deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff firebrick=b22222
            floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc ghostwhite=f8f8ff gold=ffd700
            goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f grey=808080 honeydew=f0fff0 hotpink=ff69b4
            indianred=cd5c5c indigo=4b0082 ivory=fffff0 khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5
            lawngreen=7cfc00 lemonchiffon=fffacd lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff
            lightgoldenrodyellow=fafad2 lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1
            lightsalmon=ffa07a lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899
            lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6 magenta=ff00ff
            maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumpurple=9370db
            mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a mediumturquoise=48d1cc
            mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa mistyrose=ffe4e1 moccasin=ffe4b5
            navajowhite=ffdead navy=000080 oldlace=fdf5e6 olive=808000 olivedrab=6b8e23 orange=ffa500 orangered=ff4500
            orchid=da70d6 palegoldenrod=eee8aa palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093
            papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6 purple=800080
            rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513 salmon=fa8072
            sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0 skyblue=87ceeb
            slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa springgreen=00ff7f steelblue=4682b4
            tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347 turquoise=40e0d0 violet=ee82ee wheat=f5deb3
            white=ffffff whitesmoke=f5f5f5 yellow=ffff00 yellowgreen=9acd32
            """;

    private CssColorSyntax() {}

    /** The colour as {@code 0xAARRGGBB}. */
    static int parse(String text) {
        String color = text.strip().toLowerCase(Locale.ROOT);
        if (color.equals("transparent") || color.equals("none")) {
            return 0;
        } else if (HEX.matcher(color).matches()) {
            return hex(color.substring(1));
        }
        Matcher function = FUNCTION.matcher(color);
        String[] values = function.matches() ? function.group(2).strip().split("[\\s,/]+", -1) : new String[0];
        if (values.length == 3 || values.length == 4) {
            int alpha = values.length == 4 ? Rgb.level(share(values[3], 1)) : 255;
            Rgb rgb = function.group(1).equals("hsl")
                    ? hsl(values)
                    : new Rgb(share(values[0], 255), share(values[1], 255), share(values[2], 255));
            return alpha << 24 | (rgb.argb() & 0xFFFFFF);
        }
        for (String entry : NAMES.split("[ \n]", -1)) {
            if (entry.startsWith(color + "=")) {
                return hex(entry.substring(color.length() + 1));
            }
        }
        throw new UsageException(
                Words.quoted(text) + " is not a CSS colour, such as white, #1e90ff or rgb(30,144,255)");
    }

    private static int hex(String digits) {
        String full = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
        return Integer.rotateRight(HexFormat.fromHexDigits(full.length() == 6 ? full + "ff" : full), 8);
    }

    private static double share(String value, double full) {
        boolean percent = value.endsWith("%");
        double number = ValueType.Real.ANY.parse(percent ? value.substring(0, value.length() - 1) : value);
        return Math.max(0, Math.min(1, number / (percent ? 100 : full)));
    }

    private static Rgb hsl(String[] values) {
        double hue = ValueType.Real.ANY.parse(values[0].replace("deg", "")) % 360 + 360;
        double lightness = share(values[2], 100);
        double swing = share(values[1], 100) * Math.min(lightness, 1 - lightness);
        IntToDoubleFunction channel = offset -> {
            double sector = (offset + hue / 30) % 12;
            return lightness - swing * Math.max(-1, Math.min(1, Math.min(sector - 3, 9 - sector)));
        };
        return new Rgb(channel.applyAsDouble(0), channel.applyAsDouble(8), channel.applyAsDouble(4));
    }
}
