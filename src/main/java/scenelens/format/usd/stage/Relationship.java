package scenelens.format.usd.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.scene.Location;

/** A relationship with all opinions on it, the strongest first. */
public record Relationship(List<Site> sites) {
    public String name() {
        return sites.get(0).spec().name();
    }

    /** As paths on the stage. */
    public List<UsdPath> targets() {
        return Site.stagePaths(sites, Fields.TARGET_PATHS);
    }

    public @Nullable Value metadata(String field) {
        return Site.strongest(sites, field);
    }

    public Location location() {
        return sites.get(0).location(Fields.TARGET_PATHS);
    }
}
