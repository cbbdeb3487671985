package scenelens.render;

import java.util.Set;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;

/** Gives the points of surfaces their colour in a still picture. */
public abstract sealed class Shader permits ChannelShader, LitShader, PhongShader {
    /** How far a shader follows a surface's alpha. */
    enum Transparency {
        NONE,
        /** Only what is wholly transparent is left out. */
        HOLES,
        BLENDED
    }

    /** Shades one point after another, on one thread. */
    interface Worker {
        /**
         * Fills in the light that leaves the point, from 0 to 1.
         *
         * @param passed comes as zero, and may be given the share of the light from behind that passes through
         */
        void shade(SurfacePoint point, Vector3d color, Vector3d passed);
    }

    /** Those whose textures it reads. */
    public abstract Set<Channel> channels();

    abstract Worker newWorker(Camera camera);

    /** Of the numbers that its workers give, which are blended as they are. */
    ColorSpace space() {
        return ColorSpace.LINEAR;
    }

    Transparency transparency() {
        return Transparency.BLENDED;
    }

    /** Whether light passes through a surface, whatever its alpha. */
    boolean passesLight(SurfaceMaps maps) {
        return false;
    }

    /** Whether a surface is drawn from behind too. */
    boolean showsBack(Surface surface) {
        return true;
    }
}
