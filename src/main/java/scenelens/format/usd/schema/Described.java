package scenelens.format.usd.schema;

import java.util.List;
import scenelens.scene.Property;
import scenelens.scene.material.Definition;

/** What a prim states, to be shown, and the words for what of it an export loses. */
record Described(List<Property> properties, List<String> beyondModel) implements Definition {}
