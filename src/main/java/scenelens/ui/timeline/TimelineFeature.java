package scenelens.ui.timeline;

import com.google.auto.service.AutoService;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.viewport.Viewport;
import scenelens.work.Lazy;

/** Adds the timeline's commands, and its bar below the view while there is something to play. */
@AutoService(Feature.class)
public final class TimelineFeature implements Feature {
    @Override
    public void install(Host host) {
        TimelineModel model = new TimelineModel(host.workspace(), host.jobs(), host.frames(), host::isDrawn);
        ObservableValue<Boolean> still = model.sources.map(List::isEmpty);
        List<Command> commands = List.of(
                Command.action("previous-frame", "Previous Frame", () -> model.step(false))
                        .icon(MaterialDesignS.SKIP_PREVIOUS)
                        .accelerator("Shortcut+Comma"),
                Command.toggle("play", "Play", model.playing)
                        .icon(MaterialDesignP.PLAY_PAUSE)
                        .accelerator("P"),
                Command.action("next-frame", "Next Frame", () -> model.step(true))
                        .icon(MaterialDesignS.SKIP_NEXT)
                        .accelerator("Shortcut+Period"),
                Command.toggle("loop", "Loop", model.looping).icon(MaterialDesignR.REPEAT));
        commands.forEach(command -> command.disabledWhen(still));
        host.addCommands(Host.Place.VIEW, commands.toArray(Command[]::new));
        host.addStylesheet("timeline");
        host.holdScreenshot(() -> !model.isBusy());
        Lazy<Node> bar = new Lazy<>();
        Viewport.onChange(
                () -> host.setBelowCentre(
                        still.getValue()
                                ? null
                                : bar.get(() -> Views.load("timeline", new TimelineBar(model, commands)))),
                still);
        AnimationTimer clock = new AnimationTimer() {
            @Override
            public void handle(long now) {
                model.tick(now);
            }
        };
        Viewport.onChange(
                () -> {
                    if (model.playing.get() || model.scrubbing.get()) {
                        clock.start();
                    } else {
                        clock.stop();
                    }
                },
                model.playing,
                model.scrubbing);
    }
}
