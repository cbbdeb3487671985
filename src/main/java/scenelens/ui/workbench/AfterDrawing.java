package scenelens.ui.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Runs actions on the UI thread once the window has shown what is open for a moment. */
final class AfterDrawing implements Executor {
    private static final Duration LOOK_INTERVAL = Duration.millis(100);
    private static final int LOOKS = 3;

    private final List<Runnable> waiting = new ArrayList<>();
    private final PauseTransition pause = new PauseTransition(LOOK_INTERVAL);
    private int drawnLooks;

    AfterDrawing(BooleanSupplier isDrawn) {
        pause.setOnFinished(event -> look(isDrawn.getAsBoolean()));
    }

    @Override
    public void execute(Runnable action) {
        waiting.add(action);
        drawnLooks = 0;
        pause.play();
    }

    private void look(boolean drawn) {
        drawnLooks = drawn ? drawnLooks + 1 : 0;
        if (drawnLooks < LOOKS) {
            pause.playFromStart();
            return;
        }
        List<Runnable> due = List.copyOf(waiting);
        waiting.clear();
        due.forEach(Runnable::run);
    }
}
