package scenelens.format.usd.layer;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.work.Lazy;

/** One file's opinions. Compared by identity: {@link Layers} reads each file once. Safe on any thread. */
public final class Layer {
    public enum Form {
        TEXT,
        CRATE
    }

    private final UsdFile file;
    private final Form form;
    private final String version;
    private final Spec root;
    private final Lazy<LayerText> printed = new Lazy<>();

    Layer(UsdFile file, Form form, String version, Spec root) {
        this.file = file;
        this.form = form;
        this.version = version;
        this.root = root;
    }

    /** What the layer's assets are relative to. For a package this is its first member. */
    public UsdFile file() {
        return file;
    }

    public Form form() {
        return form;
    }

    /** "1.0" for a text, "0.8.0" for a crate. */
    public String version() {
        return version;
    }

    /** Its fields are the layer's metadata, and its children the root prims. */
    public Spec root() {
        return root;
    }

    /** Costs a lookup for each element of the path; {@link Spec#children} is the way to walk. */
    public @Nullable Spec spec(UsdPath path) {
        Spec spec = root;
        for (UsdPath step : path.prefixes()) {
            spec = switch (step.kind()) {
                case ROOT, PRIM -> spec.children().get(step.name());
                case VARIANT ->
                    spec.variantSets().getOrDefault(step.name(), Map.of()).get(step.selection());
                case PROPERTY -> spec.properties().get(step.name());
                case TARGET -> null;
            };
            if (spec == null) {
                return null;
            }
        }
        return spec;
    }

    /** Null if none is stated, or what is stated is no prim's path. */
    public @Nullable UsdPath defaultPrim() {
        UsdPath path = UsdPath.parse(root.text(Fields.DEFAULT_PRIM), UsdPath.ROOT);
        return path != null && path.kind() == UsdPath.Kind.PRIM && !path.hasVariants() ? path : null;
    }

    /** Strongest first. */
    public List<Link> sublayers() {
        return sublayers(root);
    }

    static List<Link> sublayers(Spec root) {
        List<String> assets = root.texts(Fields.SUB_LAYERS);
        List<LayerOffset> offsets =
                root.field(Fields.SUB_LAYER_OFFSETS) instanceof Value.Offsets stated ? stated.offsets() : List.of();
        return IntStream.range(0, assets.size())
                .mapToObj(
                        i -> new Link(assets.get(i), null, i < offsets.size() ? offsets.get(i) : LayerOffset.IDENTITY))
                .toList();
    }

    /** As stated; else the frames per second; else 24. */
    public double timeCodesPerSecond() {
        double rate = root.number(Fields.TIME_CODES_PER_SECOND, root.number(Fields.FRAMES_PER_SECOND, 24));
        return rate > 0 && Double.isFinite(rate) ? rate : 24;
    }

    /**
     * The line, from 1, of a spec's field, or of the spec itself. For a crate it is a line of {@link #printed}, which
     * this makes, so not on the UI thread.
     */
    public int line(Spec spec, @Nullable String field) {
        return form == Form.TEXT ? spec.line(field) : printed().line(spec, field);
    }

    /** A place for a finding. It costs nothing, and so in a crate or a package is only the file. */
    public Location location(Spec spec, @Nullable String field) {
        return form == Form.TEXT && !file.isMember()
                ? Location.atLine(file.path(), spec.line(field))
                : Location.inFile(file.path());
    }

    /** The layer in the text form, which is how a crate is shown. Made once. */
    public LayerText printed() {
        return printed.get(() -> new LayerText(root));
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
