/** Single USD layers, as their files state them: text, crates and packages. Nothing here composes. Internal. */
@NullMarked
package scenelens.format.usd.layer;

import org.jspecify.annotations.NullMarked;
