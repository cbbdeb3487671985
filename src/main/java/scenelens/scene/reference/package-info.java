/** Names for the parts of an asset, which the selection and findings share. Internal. */
@NullMarked
package scenelens.scene.reference;

import org.jspecify.annotations.NullMarked;
