package scenelens.format.osg.object;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * One line of the {@link Schema}.
 *
 * @param oldName the keyword in a {@code .osg}: empty if it has none, {@link #FOLLOWS} if it needs none
 * @param listed whether the model keeps it as a property, to show and to write back
 * @param optional whether a flag in a binary file says if the field is there
 * @param fallback the value, as text, that OpenSceneGraph assumes without the field; empty for zeros
 */
public record Field(
        String name,
        String oldName,
        boolean listed,
        int firstVersion,
        int lastVersion,
        boolean optional,
        List<Layout> layout,
        String fallback) {
    /** The value comes right after that of the field before. */
    public static final String FOLLOWS = "+";

    /** Reads {@code [*]Name[/oldName] [@first..last] [?] layout [= fallback]}. */
    static Field parse(String line) {
        String[] sides = line.split("=", 2);
        Deque<String> words = new ArrayDeque<>(Arrays.asList(sides[0].trim().split(" ")));
        boolean listed = words.element().startsWith("*");
        String[] names = words.remove().substring(listed ? 1 : 0).split("/", 2);
        String versions = words.element().startsWith("@") ? words.remove().substring(1) : "..";
        int dots = versions.indexOf("..");
        boolean optional = words.remove("?");
        return new Field(
                names[0],
                names.length > 1 ? names[1] : "",
                listed,
                dots == 0 ? 0 : Integer.parseInt(versions.substring(0, dots)),
                versions.endsWith("..") ? Integer.MAX_VALUE : Integer.parseInt(versions.substring(dots + 2)),
                optional,
                Layout.parse(words.iterator()),
                sides.length > 1 ? sides[1].trim() : "");
    }

    boolean existsIn(int version) {
        return version >= firstVersion && version <= lastVersion;
    }

    public boolean isList() {
        return layout.get(0).isList();
    }
}
