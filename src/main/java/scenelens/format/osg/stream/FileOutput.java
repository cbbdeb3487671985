package scenelens.format.osg.stream;

import java.io.IOException;
import scenelens.format.osg.object.OsgArray;

/** A file that is being written. */
interface FileOutput extends Output {
    /** An array's elements, without their count; in a text, with braces around them. */
    void elements(OsgArray array) throws IOException;
}
