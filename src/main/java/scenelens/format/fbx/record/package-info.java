/** The tree of records that an FBX is, binary or text, before anything is made of it. */
@NullMarked
package scenelens.format.fbx.record;

import org.jspecify.annotations.NullMarked;
