/** Reads USD: {@code layer} parses files, {@code stage} composes them, and {@code schema} makes the scene. This joins the three, and tells where values come from. Internal. */
@NullMarked
package scenelens.format.usd;

import org.jspecify.annotations.NullMarked;
