/** Cuts meshes with a plane, and caps the solids among them, for the viewport and the drawings alike. Internal. */
@NullMarked
package scenelens.geometry.section;

import org.jspecify.annotations.NullMarked;
