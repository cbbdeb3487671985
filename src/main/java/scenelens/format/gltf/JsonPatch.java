package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.save.Patch;

/** Changes a JSON text to say what another tree says, and leaves the spelling and layout of all that is equal. */
final class JsonPatch {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final byte[] text;
    private final Patch patch;

    /** A member of an object or an array. {@code key} is null in an array. */
    private record Member(@Nullable String key, int start, int valueStart, int end) {}

    private JsonPatch(byte[] text, Patch patch) {
        this.text = text;
        this.patch = patch;
    }

    /** {@code before} is the tree of {@code text}, which the patch copies. */
    static void apply(byte[] text, JsonNode before, JsonNode after, Patch patch) throws IOException {
        new JsonPatch(text, patch).value(new Member(null, 0, 0, text.length), before, after);
    }

    private void value(Member place, JsonNode before, JsonNode after) throws IOException {
        if (before.equals(after)) {
            return;
        }
        List<Member> members =
                before.isContainerNode() && before.getNodeType() == after.getNodeType() ? members(place) : List.of();
        int lastKept = members.size() - 1;
        while (lastKept >= 0 && !has(after, members, lastKept)) {
            lastKept--;
        }
        if (lastKept < 0) {
            patch.replace(place.valueStart, place.end, after.toString().getBytes(StandardCharsets.UTF_8));
            return;
        }
        for (int i = 0; i <= lastKept; i++) {
            Member member = members.get(i);
            if (!has(after, members, i)) {
                patch.replace(member.start, members.get(i + 1).start, "");
            } else if (member.key == null) {
                value(member, before.get(i), after.get(i));
            } else {
                value(member, before.get(member.key), after.get(member.key));
            }
        }
        String added = added(before, after, members.get(members.size() - 1));
        if (!added.isEmpty() || lastKept < members.size() - 1) {
            patch.replace(
                    members.get(lastKept).end,
                    members.get(members.size() - 1).end,
                    added.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static boolean has(JsonNode tree, List<Member> members, int index) {
        String key = members.get(index).key;
        return key == null ? tree.has(index) : tree.has(key);
    }

    /** New members come last, each indented like the last old one. */
    private String added(JsonNode before, JsonNode after, Member last) {
        int space = last.start;
        while (Character.isWhitespace(text[space - 1])) {
            space--;
        }
        String separator = "," + new String(text, space, last.start - space, StandardCharsets.US_ASCII);
        Stream<String> added = after.isArray()
                ? IntStream.range(before.size(), after.size())
                        .mapToObj(i -> after.get(i).toString())
                : after.properties().stream()
                        .filter(member -> !before.has(member.getKey()))
                        .map(member -> TextNode.valueOf(member.getKey()) + ":" + member.getValue());
        return added.map(separator::concat).collect(Collectors.joining());
    }

    private List<Member> members(Member container) throws IOException {
        List<Member> members = new ArrayList<>();
        int base = container.valueStart;
        try (JsonParser parser = FACTORY.createParser(text, base, container.end - base)) {
            parser.nextToken();
            while (!parser.nextToken().isStructEnd()) {
                int start = base + (int) parser.currentTokenLocation().getByteOffset();
                String key = parser.hasToken(JsonToken.FIELD_NAME) ? parser.currentName() : null;
                if (key != null) {
                    parser.nextToken();
                }
                int valueStart = base + (int) parser.currentTokenLocation().getByteOffset();
                parser.skipChildren().finishToken();
                int end = parser.currentToken().isNumeric()
                        ? valueStart + parser.getTextLength()
                        : base + (int) parser.currentLocation().getByteOffset();
                members.add(new Member(key, start, valueStart, end));
            }
        }
        return members;
    }
}
