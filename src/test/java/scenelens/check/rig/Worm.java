package scenelens.check.rig;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import scenelens.check.Checker;
import scenelens.check.Fixes;
import scenelens.format.Formats;
import scenelens.geometry.topology.Attributes;
import scenelens.option.Settings;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.work.Progress;

/** The rigged sample, and faults planted in it. */
final class Worm {
    private Worm() {}

    static Asset read() throws IOException {
        return Formats.read(Path.of("samples/inchworm.glb"));
    }

    /** With other values for one vertex. */
    static Asset with(Asset asset, Attribute.Semantic semantic, int vertex, float... values) {
        return edit(asset, semantic, all -> System.arraycopy(values, 0, all, 4 * vertex, 4));
    }

    static Asset edit(Asset asset, Attribute.Semantic semantic, Consumer<float[]> change) {
        return asset.mapMeshes(mesh -> {
            Attribute old = mesh.attribute(semantic, 0);
            float[] values = old.array().floats().clone();
            change.accept(values);
            return mesh.withAttributes(mesh.attributes().stream()
                    .map(each -> each == old ? Attributes.with(old, old.array().replacedBy(values), null) : each)
                    .toList());
        });
    }

    static List<String> found(Asset asset) {
        return Checker.check(asset, Progress.NONE).stream()
                .map(finding -> finding.rule().id() + " " + finding.count())
                .toList();
    }

    static Asset fixed(Asset asset, Rule rule) throws IOException {
        return Fixes.plan(Fixes.forRule(rule).orElseThrow(), asset, Settings.DEFAULTS, Progress.NONE)
                .orElseThrow()
                .result();
    }
}
