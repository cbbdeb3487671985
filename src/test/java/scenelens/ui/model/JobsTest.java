package scenelens.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import scenelens.work.Progress;

/** The test plays the background thread, so that it decides when work runs. */
class JobsTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final FakeDialogs dialogs = new FakeDialogs();
    private final Jobs jobs = new Jobs(background::add, Runnable::run, dialogs);
    private final List<String> results = new ArrayList<>();

    @Test
    void aJobIsListedUntilItsResultArrives() {
        Job job = jobs.run("Reading", progress -> "read", results::add);
        assertThat(jobs.running()).containsExactly(job);

        runAll();
        assertThat(results).containsExactly("read");
        assertThat(jobs.running()).isEmpty();
        assertThat(job.runningProperty().get()).isFalse();
    }

    @Test
    void aJobThatIsCancelledWhileItWorksGivesNoResultAndNoNotice() {
        jobs.run(
                "Reading",
                progress -> {
                    jobs.running().get(0).cancel();
                    return "too late";
                },
                results::add);
        runAll();

        assertThat(results).isEmpty();
        assertThat(dialogs.notices()).isEmpty();
        assertThat(jobs.running()).isEmpty();
    }

    @Test
    void runningOutOfMemoryEndsInANotice() {
        jobs.<String>run(
                "Reading",
                progress -> {
                    throw new OutOfMemoryError();
                },
                results::add);
        runAll();

        assertThat(dialogs.notices())
                .singleElement()
                .asString()
                .startsWith("error: Reading failed")
                .containsIgnoringCase("memory");
        assertThat(jobs.running()).isEmpty();
    }

    @Test
    void ofSeveralRequestsOnlyTheNewestIsWorkedOnAndTheRunnerIsBusyThroughout() {
        LatestJob previews = jobs.latest("Drawing");
        List<Boolean> busy = new ArrayList<>();
        List<String> worked = new ArrayList<>();
        previews.busyProperty().addListener((property, before, now) -> busy.add(now));
        for (String request : List.of("first", "second", "third")) {
            previews.submit(
                    progress -> {
                        worked.add(request);
                        return request;
                    },
                    results::add);
        }
        assertThat(background).hasSize(1);

        runAll();
        assertThat(worked).containsExactly("third");
        assertThat(results).containsExactly("third");
        assertThat(busy).containsExactly(true, false);
    }

    private void runAll() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    @Test
    void thousandsOfReportsAreOneTaskForTheUiThread() {
        Queue<Runnable> uiThread = new ArrayDeque<>();
        Job job = new Job("Preparing", uiThread::add);
        Progress progress = job.progress();
        for (int shape = 1; shape <= 1000; shape++) {
            progress.report(0);
            progress.step(shape, 2000);
        }

        assertThat(uiThread).hasSize(1);
        uiThread.remove().run();
        assertThat(job.fractionProperty().get()).isEqualTo(0.5);
    }
}
