/** Findings and the catalogue of rules. Internal. */
@NullMarked
package scenelens.scene.finding;

import org.jspecify.annotations.NullMarked;
