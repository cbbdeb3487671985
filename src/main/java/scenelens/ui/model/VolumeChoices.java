package scenelens.ui.model;

import java.util.function.Function;
import scenelens.option.Settings;

/** Tells the wizards which grid, surface or slice the user has chosen to see. Shared through {@link Workspace#state}. */
public final class VolumeChoices {
    private Function<Document, Settings> source = document -> Settings.DEFAULTS;

    public static VolumeChoices of(Workspace workspace) {
        return workspace.state(VolumeChoices.class, VolumeChoices::new);
    }

    public void comeFrom(Function<Document, Settings> newSource) {
        source = newSource;
    }

    /** Values of {@link VolumeOptions#DRAWING}; none where the user has chosen nothing. */
    public Settings in(Document document) {
        return source.apply(document);
    }
}
