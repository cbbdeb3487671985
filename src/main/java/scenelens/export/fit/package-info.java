/** Fits an asset to what a format can hold: carries looks over in another form, and names what is lost. Internal. */
@NullMarked
package scenelens.export.fit;

import org.jspecify.annotations.NullMarked;
