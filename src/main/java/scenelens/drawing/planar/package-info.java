/** Geometry on the page: snap rounding, plane graphs, regions and the fitting of outlines. Internal. */
@NullMarked
package scenelens.drawing.planar;

import org.jspecify.annotations.NullMarked;
