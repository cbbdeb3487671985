package scenelens.render;

import org.joml.Vector3d;

/** The GGX distribution of microfacets (Walter et al., 2007). Its width is the square of a roughness. */
final class Ggx {
    private Ggx() {}

    /** One of {@code count} facet normals about z, evenly spread by the share of the surface that they make up. */
    static Vector3d facet(int index, int count, double width) {
        double share = (index + 0.5) / count;
        double cosineSquared = (1 - share) / (1 + (width * width - 1) * share);
        double sine = Math.sqrt(1 - cosineSquared);
        double angle = index * Math.PI * (3 - Math.sqrt(5));
        return new Vector3d(sine * Math.cos(angle), sine * Math.sin(angle), Math.sqrt(cosineSquared));
    }

    /** The share of facets that both the eye and the light see, by their cosines (Heitz, 2014). */
    static double visible(double toEye, double toLight, double width) {
        double squared = width * width;
        return 2
                * toEye
                * toLight
                / (toLight * Math.sqrt(squared + (1 - squared) * toEye * toEye)
                        + toEye * Math.sqrt(squared + (1 - squared) * toLight * toLight));
    }
}
