package scenelens.format.fbx.record;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import scenelens.format.io.ByteSource;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Words;

/**
 * A file's records. They stop at the first fault, which is then a finding. It stays open for their arrays.
 *
 * @param root has the file's outermost records as its children
 * @param version such as 7500
 */
public record RecordFile(Path file, ByteSource source, FbxRecord root, int version, boolean binary, boolean whole)
        implements Closeable {

    public static boolean isBinary(ByteBuffer head) {
        return head.remaining() >= BinaryParser.MAGIC.length
                && head.slice(0, BinaryParser.MAGIC.length).equals(ByteBuffer.wrap(BinaryParser.MAGIC));
    }

    public static RecordFile open(ReadContext context) throws IOException {
        boolean binary = isBinary(ByteBuffer.wrap(ByteSource.head(context.file(), BinaryParser.MAGIC.length)));
        ByteSource source = binary ? ByteSource.of(context.file()) : context.openText();
        try {
            return binary ? new BinaryParser(source, context).parse() : new TextParser(source, context).parse();
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    public Location location(FbxRecord record) {
        return binary ? Location.atOffset(file, record.start()) : Location.atLine(file, record.start());
    }

    static Finding stopped(String cause, Location where) {
        return Finding.of(
                        FileRules.DAMAGED,
                        1,
                        Words.capitalised(cause) + ", and nothing after that is read. Copy or export the file again.")
                .at(where);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
