/** The tree of records that an FBX is, binary or text, before anything is made of it. Internal. */
@NullMarked
package scenelens.format.fbx.record;

import org.jspecify.annotations.NullMarked;
