package scenelens.format.usd;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Layers;
import scenelens.format.usd.layer.UsdFile;
import scenelens.format.usd.review.StageReview;
import scenelens.format.usd.schema.Schemas;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.Location;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Reference;

/** Composes a stage, reviews it, and has the schemas make a scene of it. */
final class UsdReader {
    private UsdReader() {}

    static Asset read(ReadContext context) throws IOException {
        try (Layers layers = new Layers(context)) {
            Layer root = layers.read(new UsdFile(context.file(), List.of()));
            Stage stage = Stage.open(root, layers, StageOptions.choices(context.options()), context);
            StageReview.run(stage, context);
            ComposedStage composed = new ComposedStage(stage, context);
            Asset asset = Schemas.asset(stage, StageOptions.purposes(context.options()), composed::partFor, context);
            return asset.withStated(composed)
                    .withCompanions(Stream.concat(composed.files().onDisk().stream(), asset.companions().stream())
                            .distinct()
                            .toList())
                    .withSource(new PrimPlaces(asset, composed));
        }
    }

    /** Leads a finding to the layer and line that define its prim. */
    private record PrimPlaces(Asset asset, ComposedStage composed) implements SourceIndex {
        @Override
        public long line(Reference reference) {
            return 0;
        }

        @Override
        public @Nullable Reference at(long line) {
            return null;
        }

        @Override
        public @Nullable Location locate(Reference reference) {
            PrimPart part = composed.partOf(asset, reference);
            return part.parent() == null ? null : part.prim().location();
        }
    }
}
