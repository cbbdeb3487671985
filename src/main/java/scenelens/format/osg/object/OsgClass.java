package scenelens.format.osg.object;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class of the {@link Schema}, as one version of the format stores it.
 *
 * @param shortName without the core library's prefix, as in a {@code .osg}
 * @param lineage this class and its bases
 * @param fields in the order of a binary file
 * @param whole false where the class has further fields, which are skipped
 */
public record OsgClass(String shortName, Set<String> lineage, List<Field> fields, boolean whole) {
    public boolean is(String base) {
        return lineage.contains(base);
    }

    /** As in the newer forms, such as {@code osg::Geode}. */
    public String name() {
        return shortName.contains("::") ? shortName : "osg::" + shortName;
    }

    public @Nullable Field field(String fieldName) {
        for (Field field : fields) {
            if (field.name().equals(fieldName)) {
                return field;
            }
        }
        return null;
    }

    /** The fields whose values follow a keyword of a {@code .osg}. */
    public List<Field> after(String oldName) {
        for (int first = 0; first < fields.size(); first++) {
            if (fields.get(first).oldName().equals(oldName)) {
                int end = first + 1;
                while (end < fields.size() && fields.get(end).oldName().equals(Field.FOLLOWS)) {
                    end++;
                }
                return fields.subList(first, end);
            }
        }
        return List.of();
    }
}
