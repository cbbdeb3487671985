package scenelens.ui.inspector.properties;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.model.ShownPose;
import scenelens.work.Progress;

/** The {@link Facts} as the file states them, with those that tell where something is taken from the pose shown. */
final class PosedFacts {
    private static final Set<String> PLACES = Set.of("World bounds", "World transform");

    private PosedFacts() {}

    static List<Section> of(ShownPose pose, Reference reference, Progress progress) throws IOException {
        List<Section> stated = Facts.of(pose.asset(), reference, progress);
        if (stated.stream().map(Section::title).noneMatch(PLACES::contains) || pose.posed() == pose.asset()) {
            return stated;
        }
        List<Section> posed = Facts.of(pose.posed(), reference, progress);
        return stated.stream()
                .map(section -> posed.stream()
                        .filter(other ->
                                PLACES.contains(other.title()) && other.title().equals(section.title()))
                        .findFirst()
                        .orElse(section))
                .toList();
    }
}
