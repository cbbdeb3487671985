package scenelens.format.usd.schema;

import java.util.List;
import scenelens.format.usd.stage.Prim;
import scenelens.scene.Property;
import scenelens.scene.material.Definition;

/** What a material of the asset states, and the prim that it was made from. */
public record MaterialPrim(Prim prim, List<Property> properties, List<String> beyondModel) implements Definition {}
