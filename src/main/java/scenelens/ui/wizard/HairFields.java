package scenelens.ui.wizard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import scenelens.export.hair.HairStyle;
import scenelens.export.operation.StrandFilter;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.ui.model.Visibility;

/** The wizards' fields for hair, and their values from the window. */
final class HairFields {
    private HairFields() {}

    static boolean isHairOrLines(Shape shape) {
        return shape instanceof Hair || LinesAsHair.hasLines(shape);
    }

    /** The settings of the Hair tab, shown if the scene has a shape that is {@code taken} for hair. */
    static Page.Section section(Asset scene, Predicate<Shape> taken) {
        List<String> attributes = HairStyle.attributesOf(scene.shapes().stream());
        boolean hasHair = scene.shapes().stream().anyMatch(taken);
        Page.Section section = Page.Section.of("Hair").and(List.of(HairStyle.COLOR_BY));
        return (attributes.isEmpty() ? section : section.and(new Row.Field(HairStyle.ATTRIBUTE, attributes)))
                .and(List.of(HairStyle.COLOR, HairStyle.RADIUS, HairStyle.TAPER))
                .when(request -> hasHair);
    }

    /** False for a way of colouring that another overrides. */
    static boolean applies(Option<?> option, Settings settings) {
        return option.equals(HairStyle.COLOR)
                ? HairStyle.isShaded(settings)
                : !option.equals(HairStyle.COLOR_BY) || !settings.has(HairStyle.ATTRIBUTE);
    }

    /** The value of {@code --strands} for the selection. {@code scene} is the files as one. */
    static Settings selectedStrands(List<OpenFile> files, Asset scene) {
        List<StrandFilter.Term> terms = new ArrayList<>();
        int grooms = 0;
        Iterator<Instance> combined = scene.instances().iterator();
        for (OpenFile file : files) {
            Visibility selected = file.selectionAlone();
            for (Instance own : file.asset().instances()) {
                Instance placed = combined.next();
                if (own.shape() instanceof Hair hair && selected.shows(own)) {
                    grooms++;
                    int[] strands = strands(file, own.path(), hair);
                    if (strands.length > 0) {
                        terms.add(StrandFilter.within(placed));
                        terms.addAll(StrandFilter.naming(
                                hair, strands, file.pose().posed().shape(own.path()) == hair));
                    }
                }
            }
        }
        return Settings.DEFAULTS.with(
                StrandFilter.STRANDS, terms.isEmpty() ? null : terms.subList(grooms == 1 ? 1 : 0, terms.size()));
    }

    private static int[] strands(OpenFile file, ShapePath path, Hair hair) {
        return file.parts().stream()
                .filter(parts -> parts.path().equals(path))
                .flatMapToInt(parts -> Arrays.stream(parts.indices().values())
                        .map(index -> parts.domain() == Reference.Domain.VERTEX ? hair.strandAt(index) : index))
                .filter(strand -> strand < hair.strandCount())
                .sorted()
                .distinct()
                .toArray();
    }
}
