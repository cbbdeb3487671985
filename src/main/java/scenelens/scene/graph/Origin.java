package scenelens.scene.graph;

import java.nio.charset.Charset;
import java.nio.file.attribute.FileTime;
import scenelens.option.Settings;

/**
 * The file that an asset came from, which a save patches.
 *
 * @param asRead the asset before any edit
 * @param encoding of the text, where it has no byte order mark
 * @param options what the user chose for the reading, which a reload keeps
 * @param modified the file's time of change when it was read
 * @param bytes its size then
 */
public record Origin(Asset asRead, Charset encoding, Settings options, FileTime modified, long bytes) {}
