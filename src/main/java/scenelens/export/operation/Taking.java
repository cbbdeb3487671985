package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import scenelens.export.hair.HairStyle;
import scenelens.export.hair.StrandColors;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.geometry.optimise.Compaction;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** What an export takes: the chosen shapes and strands, with the hair in the chosen style. */
@AutoService(Operation.class)
public final class Taking implements Operation {
    public static final List<Option<?>> OPTIONS = Stream.of(
                    ShapeFilter.OPTIONS, List.of(StrandFilter.STRANDS), HairStyle.OPTIONS)
            .<Option<?>>flatMap(List::stream)
            .toList();

    @Override
    public Stage stage() {
        return Stage.CHOOSE;
    }

    @Override
    public List<Option<?>> options() {
        return OPTIONS;
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        Progress unreported = new Unreported(context.progress());
        Asset taken =
                of(asset, context.settings(), writer.purpose() != FormatWriter.Purpose.MESH, context::note, unreported);
        // The shapes of an OBJ share the file's arrays, which would otherwise come along whole.
        return ShapeFilter.takesAll(context.settings()) ? taken : Compaction.withoutUnused(taken, unreported);
    }

    /**
     * Hair is styled while the scene is whole, so that it has the window's colours whatever is left out. Where there is
     * none, settings for hair apply to the lines. They are chained last, since that changes the paths.
     *
     * @param linesAreHair whether the lines count even beside hair
     */
    public static Asset of(
            Asset asset, Settings settings, boolean linesAreHair, Consumer<String> notes, Progress progress) {
        boolean allStrands = settings.get(StrandFilter.STRANDS).isEmpty();
        if (allStrands && HairStyle.changesNothing(settings)) {
            return ShapeFilter.filter(asset, settings);
        }
        requireAttribute(asset, settings);
        new StrandFilter(settings).requireGrooms(asset);
        Asset taken = ShapeFilter.filter(groomed(asset, Set.of(), settings, notes, progress), settings);
        boolean chains = linesAreHair || asset.shapes().stream().noneMatch(Hair.class::isInstance);
        LinesAsHair.Result lines = LinesAsHair.convert(taken, chains ? taken.shapes() : List.of(), progress);
        if (lines.strands() > 0) {
            lines.notes().forEach(notes);
            taken = groomed(lines.asset(), Set.copyOf(taken.shapes()), settings, notes, progress);
        }
        taken = taken.mapShapes(shape -> shape instanceof Hair hair && hair.strandCount() == 0 ? null : shape);
        if (!allStrands && taken.shapes().stream().noneMatch(Hair.class::isInstance)) {
            throw new UsageException("--strands: " + asset.name() + " has no such strand");
        }
        return taken;
    }

    private static void requireAttribute(Asset asset, Settings settings) {
        String wanted = settings.find(HairStyle.ATTRIBUTE);
        List<String> known = HairStyle.attributesOf(asset.shapes().stream());
        if (wanted != null && !known.contains(wanted)) {
            throw new UsageException("--hair-attribute: the hair of " + asset.name() + " has "
                    + (known.isEmpty()
                            ? "no attributes"
                            : Words.list(known.stream().map(Words::quoted).toList()) + ", but not "
                                    + Words.quoted(wanted)));
        }
    }

    private static Asset groomed(
            Asset asset, Set<Shape> done, Settings settings, Consumer<String> notes, Progress progress) {
        if (asset.shapes().stream().noneMatch(Hair.class::isInstance)) {
            return asset;
        }
        List<Instance> scene = Pose.posed(asset, Moment.DEFAULT).instances();
        HairStyle style = new HairStyle(settings, scene, progress);
        StrandColors.Scale scale = style.colors().scale();
        if (scale != null) {
            notes.accept(scale.title() + ": violet is " + scale.low().toLowerCase(Locale.ROOT) + " and yellow is "
                    + scale.high().toLowerCase(Locale.ROOT) + ".");
        } else if (!style.colors().remark().isEmpty()) {
            notes.accept(style.colors().remark() + ".");
        }
        StrandFilter strands = new StrandFilter(settings);
        Iterator<Instance> placements = scene.iterator();
        AssetNode root = eachPlacement(asset.root(), shape -> {
            progress.checkCancelled();
            Instance placed = placements.next();
            return shape instanceof Hair && !done.contains(shape) ? strands.filter(placed, style.of(placed)) : shape;
        });
        return root == asset.root() ? asset : asset.withRoot(root);
    }

    /** In the order of {@link Asset#instances}. */
    private static AssetNode eachPlacement(AssetNode node, UnaryOperator<Shape> change) {
        return node.map(change, child -> eachPlacement(child, change));
    }
}
