/** What the prims of a composed stage mean: shapes, materials, skeletons and their motion. Internal. */
@NullMarked
package scenelens.format.usd.schema;

import org.jspecify.annotations.NullMarked;
