package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.format.io.FileException;
import scenelens.image.ImageException;
import scenelens.image.Images;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Checks that textures can be read, and found on other machines. */
@AutoService(Analysis.class)
public final class TextureAnalysis implements Analysis {
    private static final Fault UNREADABLE = new Fault(
            MaterialRules.TEXTURE_UNREADABLE,
            "image cannot be read",
            "images cannot be read",
            "Save it again, as PNG or JPEG.");
    private static final Fault UNSUPPORTED = new Fault(
            MaterialRules.TEXTURE_UNREADABLE,
            "image cannot be shown",
            "images cannot be shown",
            "Other programs may read it; to see it here, save it as PNG or JPEG.");
    private static final Fault OVERSIZED = new Fault(
            MaterialRules.TEXTURE_OVERSIZED,
            "image has a side of more than 8,192 pixels",
            "images have a side of more than 8,192 pixels",
            "Scale it down, or split it into tiles.");
    private static final Fault ABSOLUTE = new Fault(
            MaterialRules.ABSOLUTE_PATH,
            "texture has an absolute path",
            "textures have absolute paths",
            "Keep textures beside the model, and name them relative to it.");
    private static final Fault NON_PORTABLE = new Fault(
            MaterialRules.NON_PORTABLE_PATH,
            "texture has a path that works on some systems only",
            "textures have paths that work on some systems only",
            "Use forward slashes, plain characters and the file's own letter case.");
    private static final Fault BACKSLASHES = new Fault(
            MaterialRules.NON_PORTABLE_PATH,
            Severity.INFO,
            "texture has backslashes in its path",
            "textures have backslashes in their paths",
            "Forward slashes work on every system.");

    private static final Pattern ABSOLUTE_PATH =
            Pattern.compile("([/\\\\~]|[a-zA-Z][a-zA-Z0-9+.-]*:[/\\\\]).*", Pattern.DOTALL);
    private static final Pattern NOT_ON_WINDOWS = Pattern.compile("[<>:\"|?*]");
    private static final int LARGEST_SIDE = 8192;
    static final long MOST_DECODED_PIXELS = 2048 * 2048;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        Set<Object> seen = new HashSet<>();
        for (int m = 0; m < asset.materials().size(); m++) {
            List<TextureMap> maps = asset.materials().get(m).maps();
            for (int i = 0; i < maps.size(); i++) {
                progress.checkCancelled();
                TextureImage image = maps.get(i).image();
                Reference subject = new Reference.ToMap(m, i);
                Object pixels = image;
                if (image instanceof TextureImage.External external) {
                    pixels = external.path();
                    if (seen.add(external.name())) {
                        checkPath(external, subject, hits);
                    }
                }
                if (pixels != null && seen.add(pixels)) {
                    checkImage(image, subject, hits);
                }
            }
        }
        return Fault.fold(hits);
    }

    private static void checkPath(TextureImage.External image, Reference subject, List<Fault.Hit> hits) {
        String name = image.name();
        if (ABSOLUTE_PATH.matcher(name).matches()) {
            hits.add(ABSOLUTE.hit(1, subject, () -> Words.quoted(name)));
        } else if (NOT_ON_WINDOWS.matcher(name).find() || differsInCase(image)) {
            hits.add(NON_PORTABLE.hit(1, subject, () -> Words.quoted(name)));
        } else if (name.contains("\\")) {
            hits.add(BACKSLASHES.hit(1, subject, () -> Words.quoted(name)));
        }
    }

    private static boolean differsInCase(TextureImage.External image) {
        Path path = image.path();
        if (path == null) {
            return false;
        }
        String written = image.name().replace('\\', '/').replaceFirst("^(\\.\\.?/)+", "");
        try {
            String real = path.toRealPath(LinkOption.NOFOLLOW_LINKS).toString().replace('\\', '/');
            return !real.endsWith(written)
                    && real.regionMatches(true, real.length() - written.length(), written, 0, written.length());
        } catch (IOException e) {
            // The file has gone since reading, which the check of its image reports.
            return false;
        }
    }

    private static void checkImage(TextureImage image, Reference subject, List<Fault.Hit> hits) {
        String name = image.name().isEmpty() ? "an embedded image" : Words.quoted(image.name());
        try {
            Images.Size size = Images.size(image);
            if (Math.max(size.width(), size.height()) > LARGEST_SIDE) {
                hits.add(OVERSIZED.hit(1, subject, () -> name + ", at " + size.width() + " x " + size.height()));
            } else if ((long) size.width() * size.height() <= MOST_DECODED_PIXELS) {
                Images.read(image, LARGEST_SIDE);
            }
        } catch (IOException e) {
            Fault fault = e instanceof ImageException cause && cause.isUnsupported() ? UNSUPPORTED : UNREADABLE;
            hits.add(fault.hit(1, subject, () -> name + " (" + FileException.explain(e) + ")"));
        }
    }
}
