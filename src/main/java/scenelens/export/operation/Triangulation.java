package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.topology.Triangulator;
import scenelens.geometry.topology.Undrawable;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Elements;

/** {@code --triangulate}. */
@AutoService(Operation.class)
public final class Triangulation implements Operation {
    public static final Option<Boolean> TRIANGULATE =
            Option.flag("triangulate", "Triangulate", "Splits polygons into triangles, concave ones too.");

    @Override
    public Stage stage() {
        return Stage.TRIANGULATE;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TRIANGULATE);
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        if (!context.settings().get(TRIANGULATE)) {
            return asset;
        }
        return asset.mapMeshes(mesh -> {
            context.progress().checkCancelled();
            if (!Undrawable.of(mesh).skipped(Elements.Kind.FACE).isEmpty()) {
                context.lose("Polygons with a position that is out of range or not finite.");
            }
            return Triangulator.apply(mesh);
        });
    }
}
