package scenelens.ui.wizard;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.export.operation.ClipChoice;
import scenelens.export.rig.RigBaking;
import scenelens.geometry.pose.Moment;
import scenelens.option.Settings;
import scenelens.scene.rig.Clip;

/** The pose that the window shows when a wizard opens, and how far {@code --time} and {@code --clip} can say it. */
final class PoseChoice {
    private final List<OpenFile> files;
    private final List<Clip> clips;
    private final List<Moment> moments;

    PoseChoice(List<OpenFile> files) {
        this.files = files;
        List<OpenFile> animated = files.stream()
                .filter(file -> !Moment.clips(file.asset()).isEmpty())
                .toList();
        clips = animated.isEmpty() ? List.of() : Moment.clips(animated.get(0).asset());
        moments = animated.stream()
                .map(file -> file.pose().moment())
                .map(moment -> new Moment(moment.clip(), moment.time(), false, Map.of()))
                .distinct()
                .toList();
    }

    /** False for the bind pose, for blend sliders, and for files that are at different times. */
    boolean fitsFlags() {
        return moments.size() <= 1
                && files.stream()
                        .map(file -> file.pose().moment())
                        .allMatch(moment -> !moment.bind()
                                && moment.blendWeights().values().stream().allMatch(Map::isEmpty));
    }

    /** The timeline's clip and time; nothing in the default pose. */
    Settings flags() {
        Moment moment = moments.isEmpty() ? Moment.DEFAULT : moments.get(0);
        return moment.time() == null || moment.clip() >= clips.size()
                ? Settings.DEFAULTS
                : Settings.DEFAULTS.with(Moment.TIME, moment.time()).with(Moment.CLIP, word(moment.clip()));
    }

    /** The fields, for a scene that has clips. */
    Page.Section section() {
        return Page.Section.of("Pose", new Row.Field(Moment.CLIP, words()))
                .and(List.of(Moment.TIME))
                .when(request -> !clips.isEmpty());
    }

    /** The clips to carry over, and how often those that need it are sampled. */
    Page.Section animationSection() {
        boolean sampled = clips.stream().anyMatch(clip -> clip.motion() != null);
        return Page.Section.of("Animation", new Row.Field(ClipChoice.CLIPS, words()))
                .and(sampled ? List.of(RigBaking.RATE) : List.of())
                .when(request -> !clips.isEmpty()
                        && !request.settings().has(Moment.TIME)
                        && !request.settings().has(Moment.CLIP));
    }

    /** The same for a picture, which keeps the window's pose where the fields cannot say it. */
    Page.Section pictureSection() {
        return section().when(request -> fitsFlags());
    }

    private List<String> words() {
        return IntStream.range(0, clips.size()).mapToObj(this::word).toList();
    }

    /** A clip's name where that leads to it and survives a list of clips, and otherwise its number. */
    private String word(int clip) {
        String name = clips.get(clip).name();
        boolean unique =
                clips.stream().filter(other -> other.name().equals(name)).count() == 1;
        return unique
                        && !name.contains(",")
                        && !name.equals(ClipChoice.NONE)
                        && name.matches("\\p{L}(\\P{C}*[^\\p{C}\\s])?")
                ? name
                : Integer.toString(clip);
    }
}
