package scenelens.check.diff;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.util.Noun;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Compares what files hold beyond the model: skins, animations, cameras, lights, custom properties and the like. */
final class ContentDiff {
    private static final int MOST_LISTED = 3;

    private final Map<Stated, String> oldNodes;
    private final Map<Stated, String> newNodes;
    private final Progress progress;

    /** The maps say what to call each file's nodes; a node that is in both has one name in both. */
    ContentDiff(Map<Stated, String> oldNodes, Map<Stated, String> newNodes, Progress progress) {
        this.oldNodes = oldNodes;
        this.newNodes = newNodes;
        this.progress = progress;
    }

    /** {@code log} is that of the node, shape or material that states these things. */
    void compare(Stated before, Stated after, ChangeLog log) {
        boolean alike = before.getClass() == after.getClass();
        compare(contents(before, oldNodes, alike), contents(after, newNodes, alike), log);
    }

    void compareFiles(Asset before, Asset after, ChangeLog log) {
        boolean alike = before.stated().getClass() == after.stated().getClass();
        compare(ofFile(before, oldNodes, alike), ofFile(after, newNodes, alike), log);
    }

    private List<Content> ofFile(Asset asset, Map<Stated, String> nodes, boolean alike) {
        List<Content> contents = new ArrayList<>(contents(asset.stated(), nodes, alike));
        if (contents.stream().map(Content::kind).noneMatch(RigContents.KINDS::contains)) {
            contents.addAll(RigContents.of(asset, nodes, progress));
        }
        return contents;
    }

    private void compare(List<Content> before, List<Content> after, ChangeLog log) {
        // A skin is known by its joints.
        Predicate<Content> isSkin = content -> content.kind() == Content.Kind.SKIN;
        Pairing<Content> pairing = new Pairing<>(before, after)
                .by(content -> content)
                .by(content -> List.of(content.kind(), content.name(), content.owner()))
                .by(content -> List.of(content.kind(), content.owner(), content.details()))
                .by(content -> List.of(content.kind(), content.name(), content.details()))
                .by(isSkin, isSkin, skin -> skin.details().stream()
                        .map(Property::name)
                        .collect(Collectors.toSet()));
        pairing.removed()
                .forEach(gone -> report(
                        gone,
                        isCollection(gone) ? PropertyDiff.between(gone.details(), List.of(), true) : List.of("removed"),
                        log));
        pairing.added()
                .forEach(come -> report(
                        come,
                        isCollection(come) ? PropertyDiff.between(List.of(), come.details(), true) : List.of("added"),
                        log));
        pairing.forEachPair((old, now) -> {
            progress.checkCancelled();
            List<String> phrases = new ArrayList<>();
            if (!old.name().equals(now.name())) {
                phrases.add(old.name().isEmpty() ? "had no name" : "renamed from " + Words.quoted(old.name()));
            }
            if (!old.owner().equals(now.owner())) {
                phrases.add("belonged to " + (old.owner().isEmpty() ? "the file" : old.owner()));
            }
            phrases.addAll(PropertyDiff.between(old.details(), now.details(), isOpaque(now)));
            report(now, phrases, log);
        });
    }

    /** Compares how many things of each kind the readers passed over. */
    static void compareUnread(Asset before, Asset after, ChangeLog log) {
        Map<Noun, Long> growth = new LinkedHashMap<>();
        tally(before, -1, growth);
        tally(after, 1, growth);
        growth.forEach((noun, more) -> {
            if (more != 0) {
                log.add(Change.Kind.UNREAD, more, noun.count(Math.abs(more)) + (more < 0 ? " removed" : " added"));
            }
        });
    }

    private static void tally(Asset asset, int sign, Map<Noun, Long> sums) {
        for (Finding finding : asset.findings()) {
            if (finding.unread() != null) {
                sums.merge(finding.unread(), sign * finding.count(), Long::sum);
            }
        }
    }

    private List<Content> contents(Stated stated, Map<Stated, String> nodes, boolean alike) {
        return Uncheck.get(() -> stated.contents(nodes, progress)).stream()
                .filter(content -> alike || content.kind() != Content.Kind.SETTINGS)
                .toList();
    }

    /** Nothing says what these numbers mean, so nothing says how many of their digits matter. */
    private static boolean isOpaque(Content content) {
        return content.kind() == Content.Kind.CUSTOM_PROPERTIES || content.kind() == Content.Kind.EXTENSION;
    }

    /** A mere collection of values comes and goes member by member. */
    private static boolean isCollection(Content content) {
        return switch (content.kind()) {
            case CUSTOM_PROPERTIES, NOTES, SETTINGS -> true;
            default -> false;
        };
    }

    private static void report(Content content, List<String> phrases, ChangeLog log) {
        if (phrases.isEmpty()) {
            return;
        }
        String owner = content.owner().isEmpty() && !log.isOfFile() ? log.label() : content.owner();
        String label = (content.name().isEmpty() && owner.isEmpty() && !isCollection(content) ? "unnamed " : "")
                + content.kind().word()
                + (content.name().isEmpty() ? "" : " " + Words.quoted(content.name()))
                + (owner.isEmpty() ? "" : " of " + owner);
        int more = phrases.size() - MOST_LISTED;
        log.called(content.name().isEmpty() ? log.name() : content.name(), label)
                .add(
                        kind(content.kind()),
                        phrases.size(),
                        String.join("; ", phrases.subList(0, Math.min(MOST_LISTED, phrases.size())))
                                + (more > 0 ? "; and " + Words.grouped(more) + " more" : ""));
    }

    private static Change.Kind kind(Content.Kind kind) {
        return switch (kind) {
            case SKIN -> Change.Kind.SKIN;
            case ANIMATION -> Change.Kind.ANIMATION;
            case CAMERA -> Change.Kind.CAMERA;
            case LIGHT -> Change.Kind.LIGHT;
            case BLEND_WEIGHTS -> Change.Kind.BLEND_WEIGHTS;
            case CUSTOM_PROPERTIES -> Change.Kind.CUSTOM_PROPERTIES;
            case EXTENSION -> Change.Kind.EXTENSION;
            case NOTES -> Change.Kind.NOTES;
            case UNUSED -> Change.Kind.UNUSED;
            case SETTINGS -> Change.Kind.SETTINGS;
        };
    }
}
