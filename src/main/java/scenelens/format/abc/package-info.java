/** Reads Alembic archives in the Ogawa container. Internal. */
@NullMarked
package scenelens.format.abc;

import org.jspecify.annotations.NullMarked;
