/** Internal. The catalogue of rules. Released ids never change. */
@NullMarked
package scenelens.scene.rule;

import org.jspecify.annotations.NullMarked;
