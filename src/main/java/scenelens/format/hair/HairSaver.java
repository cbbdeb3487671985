package scenelens.format.hair;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.format.FormatWriter;
import scenelens.format.Formats;
import scenelens.format.TextForm;
import scenelens.format.io.TextScanner;
import scenelens.format.io.WriteContext;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Hair;

/** Saves hair in the form that it has. */
@AutoService(Saver.class)
public final class HairSaver implements Saver {
    private static final Set<String> FORMS =
            Set.of(HairAssets.TEXT, HairAssets.BINARY, HairAssets.CURVES, HairAssets.CYHAIR);

    @Override
    public boolean reads(Asset asRead) {
        return FORMS.contains(asRead.format());
    }

    @Override
    public boolean gives(Asset asRead, Path target, Settings settings) {
        FormatWriter writer = Formats.writerFor(target);
        String asked = writer instanceof CurvesWriter
                ? HairAssets.CURVES
                : !(writer instanceof HairWriter)
                        ? ""
                        : settings.get(TextForm.ASCII)
                                ? HairAssets.TEXT
                                : settings.get(HairWriter.CYHAIR) ? HairAssets.CYHAIR : unasked(asRead, target);
        return asked.equals(asRead.format())
                && Formats.extension(target).equals(Formats.extension(asRead.file()))
                && HairOptions.ALL.stream().noneMatch(settings::has)
                && !(settings.get(TextForm.ASCII) && settings.get(HairWriter.CYHAIR));
    }

    @Override
    public void save(Revision revision, WriteContext context) throws IOException {
        Asset before = revision.before();
        if (!revision.changesGeometry()) {
            revision.copy(context);
        } else if (revision.transform() == AssetNode.IDENTITY && before.source() instanceof StrandLines lines) {
            revision.patchText(
                    before.file(), context.files().open(), patch -> dropLines(lines, revision, patch, context));
        } else {
            throw new NotPatchableException("the edit changes all that follows it");
        }
    }

    @Override
    public Settings ownForm(Asset asRead) {
        return Settings.DEFAULTS
                .with(TextForm.ASCII, asRead.format().equals(HairAssets.TEXT))
                .with(HairWriter.CYHAIR, asRead.format().equals(HairAssets.CYHAIR));
    }

    /** A {@code .hair} is Mitsuba's binary form unless a flag asks for another, since three formats share that ending. */
    private static String unasked(Asset asRead, Path target) {
        return Formats.extension(target).equals("mitshair") ? asRead.format() : HairAssets.BINARY;
    }

    /** An edit of hair only takes vertices out, and each has a line of its own. */
    private static void dropLines(StrandLines lines, Revision revision, Patch patch, WriteContext context)
            throws IOException {
        Hair old = lines.hair();
        BitSet kept = new BitSet();
        if (revision.now(old) instanceof Hair now) {
            IntStream.range(0, now.points().rows())
                    .forEach(row -> kept.set(now.points().rowIn(old.points(), row)));
        }
        TextScanner in = new TextScanner(patch.source(), revision.reading(context.progress()));
        for (int row = kept.nextClearBit(0); row < old.points().rows(); row = kept.nextClearBit(row + 1)) {
            while (in.line < lines.lineOf(row) && in.hasMore()) {
                in.skipLine();
            }
            long from = in.position();
            in.skipLine();
            patch.replace(from, in.position(), "");
        }
    }
}
