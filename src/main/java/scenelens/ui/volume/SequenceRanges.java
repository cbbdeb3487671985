package scenelens.ui.volume;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scenelens.format.vol.VolumeFrames;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.volume.SmokeFit;
import scenelens.volume.ValueRange;

/** What suits all frames of the sequence that a volume belongs to, so that smoke which thins is seen to thin. */
final class SequenceRanges {
    private final LatestJob fitJob;
    private final LatestJob rangeJob;
    private final Runnable changed;
    private @Nullable SmokeFit fit;
    private @Nullable String rangedField;
    private @Nullable ValueRange range;

    SequenceRanges(Jobs jobs, Runnable changed) {
        this.changed = changed;
        fitJob = jobs.latest("Finding one look for the sequence");
        rangeJob = jobs.latest("Finding one range for the sequence");
    }

    /** Starts afresh, for these slots. */
    void measure(Asset frame, Settings slots) {
        fit = null;
        rangedField = null;
        fitJob.submit(progress -> VolumeFrames.around(frame).map(frames -> frames.fit(slots, progress)), made -> {
            fit = made.orElse(null);
            changed.run();
        });
    }

    /** Finds a field's range, unless that has been done. */
    void measureField(Asset frame, String name) {
        if (!name.equals(rangedField)) {
            rangedField = name;
            range = null;
            rangeJob.submit(
                    progress -> VolumeFrames.around(frame).flatMap(frames -> frames.sampledRange(name, progress)),
                    made -> {
                        range = made.orElse(null);
                        changed.run();
                    });
        }
    }

    /** Lets a frame that has been shown stand for the sequence until that is measured. */
    void meanwhile(SmokeFit seen) {
        if (fitJob.busyProperty().get()) {
            fit = fit == null ? seen : fit.and(seen);
        }
    }

    /** Empty for a file that stands alone. */
    Optional<SmokeFit> fit() {
        return Optional.ofNullable(fit);
    }

    Optional<ValueRange> range(String fieldName) {
        return Optional.ofNullable(fieldName.equals(rangedField) ? range : null);
    }

    void cancel() {
        fitJob.cancel();
        rangeJob.cancel();
    }

    boolean isBusy() {
        return fitJob.busyProperty().get() || rangeJob.busyProperty().get();
    }
}
