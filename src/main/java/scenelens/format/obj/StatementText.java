package scenelens.format.obj;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import scenelens.format.io.TextScanner;
import scenelens.format.save.Patch;

/**
 * One statement as it is spelled, so that it can be written again with other words. Each character stands for a byte.
 *
 * @param lead all before the first word after the keyword
 * @param tail what follows the last word, such as a comment, without the line end
 * @param lineEnd empty on a last line without one
 */
record StatementText(long from, long to, String lead, List<String> words, String tail, String lineEnd) {
    /** Reads the rest of a statement that starts at the index {@code start}, up to the next line. */
    static StatementText read(Statements in, int start, long offset, int length) {
        List<String> words = new ArrayList<>();
        int first = in.at;
        int last = in.at;
        while (in.toTerm()) {
            first = words.isEmpty() ? in.at : first;
            String word = in.term();
            // Microsoft's C library spells NaN and infinity like 1.#IND, where no comment starts.
            if (word.endsWith(".") && in.text[in.at] == '#') {
                in.at++;
                word += "#" + in.term();
            }
            words.add(word);
            last = in.at;
        }
        in.skipLine();
        int end = Math.min(in.at, length);
        int lineEnd = end;
        while (lineEnd > last && TextScanner.isLineEnd(in.text[lineEnd - 1])) {
            lineEnd--;
        }
        return new StatementText(
                offset + start,
                offset + end,
                chars(in, start, first) + (words.isEmpty() ? " " : ""),
                words,
                chars(in, Math.min(last, lineEnd), lineEnd),
                chars(in, lineEnd, end));
    }

    private static String chars(Statements in, int from, int to) {
        return new String(in.text, from, to - from, StandardCharsets.ISO_8859_1);
    }

    /** Puts a statement for each list of words in this one's place, unless that would say the same. */
    void replace(List<List<String>> statements, Patch patch) throws IOException {
        if (statements.equals(List.of(words))) {
            return;
        }
        boolean stays = !statements.isEmpty() && statements.get(0).equals(words) && !lineEnd.isEmpty();
        StringBuilder text = new StringBuilder();
        for (int i = stays ? 1 : 0; i < statements.size(); i++) {
            text.append(lead)
                    .append(String.join(" ", statements.get(i)))
                    .append(i == 0 ? tail : "")
                    .append(lineEnd.isEmpty() && i < statements.size() - 1 ? "\n" : lineEnd);
        }
        patch.replace(stays ? to : from, to, text.toString());
    }
}
