/** Composes USD layers into a stage of prims, in the order of strength that OpenUSD has. Knows no schema. Internal. */
@NullMarked
package scenelens.format.usd.stage;

import org.jspecify.annotations.NullMarked;
