package scenelens.scene.graph;

import java.nio.charset.Charset;
import java.nio.file.attribute.FileTime;

/**
 * The file that an asset came from, which a save patches.
 *
 * @param asRead the asset before any edit
 * @param encoding of the text, where it has no byte order mark
 * @param outsideBuffers whether the user has allowed raw data from outside the folder
 * @param modified the file's time of change when it was read
 * @param bytes its size then
 */
public record Origin(Asset asRead, Charset encoding, boolean outsideBuffers, FileTime modified, long bytes) {}
