package scenelens.format.obj;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import scenelens.format.NumberScanner;
import scenelens.scene.Property;
import scenelens.util.Words;

/** What follows a map's keyword: a file name, which may hold spaces, with options before or after it. */
record MapStatement(String fileName, List<Property> options) {
    /** The most numbers that each numeric option takes. */
    private static final Map<String, Integer> NUMERIC =
            Map.of("-o", 3, "-s", 3, "-t", 3, "-mm", 2, "-bm", 1, "-boost", 1, "-texres", 1);

    private static final Set<String> WORDED =
            Set.of("-blendu", "-blendv", "-cc", "-clamp", "-imfchan", "-type", "-colorspace");
    private static final Pattern WORD = Pattern.compile("\\S+");

    static boolean isOption(String name) {
        return NUMERIC.containsKey(name) || WORDED.contains(name);
    }

    static MapStatement parse(String text) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        List<Property> options = new ArrayList<>();
        int nameStart = -1;
        int nameEnd = -1;
        for (int i = 0; i < words.size(); ) {
            MatchResult word = words.get(i++);
            String option = word.group().toLowerCase(Locale.ROOT);
            // Until the name has come, the last word is the name, even if it looks like a number.
            int usable = nameStart < 0 ? words.size() - 1 : words.size();
            List<String> values = new ArrayList<>();
            if (WORDED.contains(option) && i < usable) {
                values.add(words.get(i++).group());
            }
            for (;
                    values.size() < NUMERIC.getOrDefault(option, 0)
                            && i < usable
                            && Double.isFinite(number(words.get(i).group()));
                    i++) {
                values.add(Words.exact(number(words.get(i).group())));
            }
            if (values.isEmpty()) {
                nameStart = nameStart < 0 ? word.start() : nameStart;
                nameEnd = word.end();
            } else {
                options.add(new Property(option, String.join(" ", values)));
            }
        }
        return new MapStatement(nameStart < 0 ? "" : MtlParser.unquoted(text.substring(nameStart, nameEnd)), options);
    }

    private static double number(String word) {
        NumberScanner scanner = new NumberScanner();
        double value = scanner.parseDouble((word + " ").getBytes(StandardCharsets.UTF_8), 0);
        return scanner.end() == word.length() ? value : Double.NaN;
    }
}
