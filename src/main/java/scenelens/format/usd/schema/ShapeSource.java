package scenelens.format.usd.schema;

import java.util.List;
import scenelens.format.usd.stage.Attribute;
import scenelens.scene.shape.Shape;

/** Makes a prim's shape for any time. It is first asked for the start; after that it is safe on any thread. */
interface ShapeSource {
    Shape at(double time, SharedArrays arrays, Report report);

    /** The attributes by which the shape changes over time. */
    List<Attribute> varying();
}
