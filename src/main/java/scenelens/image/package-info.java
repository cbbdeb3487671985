/** Image codecs, the cache of decoded images, and texture sampling. Internal. */
@NullMarked
package scenelens.image;

import org.jspecify.annotations.NullMarked;
