package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.ValueType;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Rig;

/** {@code --clips}: the animations that an export takes. */
@AutoService(Operation.class)
public final class ClipChoice implements Operation {
    public static final String NONE = "none";
    public static final Option<List<String>> CLIPS = new Option<>(
            "clips",
            "Clips",
            "Takes only these clips: their numbers from 0 or their names, or none.",
            new ValueType.Many<>(new ValueType.Text()),
            List.of());

    @Override
    public Stage stage() {
        return Stage.CHOOSE;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(CLIPS);
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        List<String> words = context.settings().get(CLIPS);
        if (words.isEmpty() || Moment.clips(asset).isEmpty()) {
            return asset;
        }
        List<Integer> chosen = words.equals(List.of(NONE))
                ? List.of()
                : words.stream()
                        .map(word -> Moment.clipNumber(word, CLIPS, asset))
                        .distinct()
                        .toList();
        return asset.withRoot(keeping(chosen, asset.root()));
    }

    private static AssetNode keeping(List<Integer> chosen, AssetNode node) {
        Rig rig = node.rig();
        if (rig == null) {
            return node.rigs().isEmpty() ? node : node.map(shape -> shape, child -> keeping(chosen, child));
        }
        return node.toBuilder()
                .rig(rig.withClips(chosen.stream()
                        .filter(clip -> clip < rig.clips().size())
                        .map(rig.clips()::get)
                        .toList()))
                .build();
    }
}
