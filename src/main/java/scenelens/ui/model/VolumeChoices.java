package scenelens.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.volume.SmokeOptions;
import scenelens.volume.VolumeOptions;

/** Tells the wizards what the user has set in the Volume tab. Shared through {@link Workspace#state}. */
public final class VolumeChoices {
    /** The options whose first values in a wizard come from the tab. */
    public static final List<Option<?>> OPTIONS = Stream.of(
                    List.<Option<?>>of(
                            VolumeOptions.GRID,
                            VolumeOptions.ISO_VALUE,
                            VolumeOptions.SLICE,
                            VolumeOptions.SLICE_INDEX,
                            VolumeOptions.SLICE_RANGE,
                            VolumeOptions.SLICE_RAMP),
                    SmokeOptions.ALL)
            .flatMap(List::stream)
            .toList();

    private Function<Document, Optional<Settings>> source = document -> Optional.empty();

    public static VolumeChoices of(Workspace workspace) {
        return workspace.state(VolumeChoices.class, VolumeChoices::new);
    }

    public void comeFrom(Function<Document, Optional<Settings>> newSource) {
        source = newSource;
    }

    /** Values of {@link #OPTIONS} and of the {@link DomainPose}; empty for a file without a volume. */
    public Optional<Settings> in(Document document) {
        return source.apply(document);
    }
}
