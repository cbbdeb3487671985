package scenelens.format.fbx.object;

import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.RecordFile;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Noun;
import scenelens.util.Words;

/** An open file: its objects and what it says of itself. */
public final class FbxDocument {
    private static final double TICKS = 46_186_158_000.0;
    private static final double NEW_TICKS = 141_120_000.0;

    /** By {@code TimeMode}; 0 stands for {@code CustomFrameRate}. */
    private static final double[] FRAME_RATES = {
        30,
        120,
        100,
        60,
        50,
        48,
        30,
        30,
        30 / 1.001,
        30 / 1.001,
        25,
        24,
        1000,
        24 / 1.001,
        0,
        96,
        72,
        60 / 1.001,
        120 / 1.001
    };

    private final RecordFile file;
    private final ReadContext context;
    private final ObjectGraph objects;
    private final FbxRecord header;
    private final Properties settings;

    public FbxDocument(RecordFile file, ReadContext context) {
        this.file = file;
        this.context = context;
        objects = new ObjectGraph(file.root());
        header = file.root().child("FBXHeaderExtension");
        settings = new Properties(outerOrObject(file.root(), "GlobalSettings"), null);
    }

    private FbxRecord outerOrObject(FbxRecord outer, String name) {
        return outer.child(name).exists()
                ? outer.child(name)
                : file.root().child("Objects").child(name);
    }

    public RecordFile file() {
        return file;
    }

    public ReadContext context() {
        return context;
    }

    public ObjectGraph objects() {
        return objects;
    }

    /** {@code GlobalSettings}. */
    public Properties settings() {
        return settings;
    }

    /** The library that wrote the file. */
    public String exporter() {
        return (header.child("Creator").exists() ? header : file.root())
                .child("Creator")
                .text();
    }

    /** The program that the library ran in; empty if the file does not say. */
    public String application() {
        Properties info = new Properties(outerOrObject(header, "SceneInfo"), null);
        return (info.text("LastSaved|ApplicationName") + " " + info.text("LastSaved|ApplicationVersion")).trim();
    }

    /** Its exporter gives some values a meaning of its own. */
    public boolean isFromBlender() {
        return exporter().startsWith("Blender (stable FBX IO)");
    }

    public double ticksPerSecond() {
        boolean redefined = header.child("FBXHeaderVersion").number(0) >= 1004
                && header.child("OtherFlags").child("TCDefinition").number(127) != 127;
        return redefined ? NEW_TICKS : TICKS;
    }

    public double frameRate() {
        int mode = (int) settings.number("TimeMode", 0);
        double rate = mode >= 0 && mode < FRAME_RATES.length ? FRAME_RATES[mode] : 0;
        rate = rate > 0 ? rate : settings.number("CustomFrameRate", 0);
        return rate > 0 && Double.isFinite(rate) ? rate : FRAME_RATES[0];
    }

    /** Findings of one rule and {@code kind} fold into one. For any thread. */
    public synchronized void report(String kind, Finding finding, FbxRecord where) {
        context.findings().add(kind, finding.at(where.exists() ? file.location(where) : null));
    }

    /** Reports a part, such as {@code The mesh "Body"}, that cannot be read. */
    public void leftOut(String part, Exception cause, FbxRecord where) {
        report(
                part,
                Finding.of(
                        FileRules.DAMAGED,
                        1,
                        part + " is left out: " + FileException.explain(cause) + ". Export the file again."),
                where);
    }

    /** Reports one of the things that are in the file and not in the picture. */
    public void skipped(Noun what, String consequence, FbxRecord where) {
        report(
                what.singular(),
                Finding.skipped(1, what, Words.capitalised(what.plural()) + " " + consequence + "."),
                where);
    }
}
