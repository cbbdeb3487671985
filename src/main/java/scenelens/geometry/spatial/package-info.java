/** Where things are: totals, bounding volume hierarchies, rays and picking. Internal. */
@NullMarked
package scenelens.geometry.spatial;

import org.jspecify.annotations.NullMarked;
