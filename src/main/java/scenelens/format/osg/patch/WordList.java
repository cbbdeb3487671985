package scenelens.format.osg.patch;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import scenelens.format.osg.object.Places;

/** The words between the braces of an array or a list of indices in a text, and the least change that gives others. */
final class WordList {
    /** As for the reader, any control character parts words. */
    private static final Pattern WORD = Pattern.compile("[^\\x00-\\x20{}]+");

    private final long offset;
    private final String text;
    private final List<MatchResult> words;

    /** {@code span} ends with the closing brace. */
    WordList(Places.Span span, Edits edits) throws IOException {
        offset = span.from();
        text = edits.chars(span.from(), span.to());
        words = WORD.matcher(text)
                .region(text.indexOf('{') < 0 ? text.length() : text.indexOf('{'), text.length())
                .results()
                .toList();
    }

    int size() {
        return words.size();
    }

    String get(int index) {
        return words.get(index).group();
    }

    /** Words that are added get the spaces and line ends that those of the last row have. There must be one. */
    void changeTo(List<String> wanted, int perRow, Edits edits) throws IOException {
        int same = 0;
        while (same < Math.min(size(), wanted.size()) && get(same).equals(wanted.get(same))) {
            same++;
        }
        same -= same % perRow;
        int sameAtEnd = 0;
        while (size() > wanted.size()
                && same + sameAtEnd < wanted.size()
                && get(size() - 1 - sameAtEnd).equals(wanted.get(wanted.size() - 1 - sameAtEnd))) {
            sameAtEnd++;
        }
        sameAtEnd -= sameAtEnd % perRow;
        int paired = Math.min(size(), wanted.size()) - sameAtEnd;
        for (int k = same; k < paired; k++) {
            int first = k;
            StringBuilder run = new StringBuilder();
            for (; k < paired && !get(k).equals(wanted.get(k)); k++) {
                run.append(k == first ? "" : spaceBefore(k)).append(wanted.get(k));
            }
            if (k > first) {
                edits.replace(
                        offset + words.get(first).start(),
                        offset + words.get(k - 1).end(),
                        run.toString(),
                        offset);
            }
        }
        if (size() > wanted.size()) {
            int last = size() - sameAtEnd - 1;
            // Of the spaces before and after what goes, a line end is kept.
            boolean startsLine = sameAtEnd > 0 && spaceBefore(paired).contains("\n");
            edits.replace(
                    offset
                            + words.get(paired).start()
                            - (startsLine ? 0 : spaceBefore(paired).length()),
                    offset
                            + (startsLine
                                    ? words.get(last + 1).start()
                                    : words.get(last).end()),
                    "",
                    offset);
        } else {
            StringBuilder more = new StringBuilder();
            for (int k = size(); k < wanted.size(); k++) {
                int like = perRow > 1 ? size() - perRow + k % perRow : k % size();
                more.append(spaceBefore(like).isEmpty() ? " " : spaceBefore(like))
                        .append(wanted.get(k));
            }
            edits.replace(
                    offset + words.get(size() - 1).end(),
                    offset + words.get(size() - 1).end(),
                    more.toString(),
                    offset);
        }
    }

    private String spaceBefore(int index) {
        return text.substring(
                index == 0 ? text.indexOf('{') + 1 : words.get(index - 1).end(),
                words.get(index).start());
    }
}
