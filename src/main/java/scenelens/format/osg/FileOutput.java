package scenelens.format.osg;

import java.io.IOException;

/** A file that is being written. */
interface FileOutput extends Output {
    /** An array's elements, without their count; in a text, with braces around them. */
    void elements(OsgArray array) throws IOException;
}
