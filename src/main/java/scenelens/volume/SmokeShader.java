package scenelens.volume;

/** Gathers the light along one ray, front to back, by emission and absorption. For one thread at a time. */
final class SmokeShader {
    /** Below this, what lies behind no longer shows in eight bits. */
    private static final float OPAQUE = 0.004f;
    /** Without a flame grid, this share of the temperature's range is too cool to glow. */
    private static final float GLOW_START = 0.3f;

    private static final int RAMP_STEPS = 256;
    private static final int TONE_STEPS = 4096;
    private static final float BRIGHTEST = 8;
    private static final byte[] TONES = tones();

    private final SmokeBricks bricks;
    private final SmokeShadow shadow;
    private final Scale density;
    private final Scale flame;
    private final Scale temperature;
    private final float smokeDepth;
    private final float fireDepth;
    private final float shadowDepth;
    private final float shade;
    private final float[] glow;

    private float red;
    private float green;
    private float blue;
    private float clear;

    private record Scale(float low, float factor) {
        Scale(ValueRange range) {
            this((float) range.low(), (float) (1 / Math.max(range.width(), 1e-30)));
        }

        float clamped(float value) {
            float fraction = (value - low) * factor;
            return fraction > 0 ? (fraction < 1 ? fraction : 1) : 0;
        }
    }

    SmokeShader(SmokeBricks bricks, SmokeShadow shadow, SmokeLook look) {
        this.bricks = bricks;
        this.shadow = shadow;
        density = new Scale(look.density());
        flame = new Scale(look.flame());
        temperature = new Scale(look.temperature());
        smokeDepth = (float) look.thickness();
        fireDepth = (float) (look.fireThickness() * Math.min(1, look.glow()));
        shadowDepth = (float) (look.thickness() * look.shadow());
        shade = (float) look.shade();
        glow = glow(look);
    }

    void start() {
        red = 0;
        green = 0;
        blue = 0;
        clear = 1;
    }

    boolean isOpaque() {
        return clear < OPAQUE;
    }

    /** Adds a stretch of the ray, of that length in the volume's units, around a lattice position in {@code brick}. */
    void add(float[] brick, float cellX, float cellY, float cellZ, float length) {
        int point = SmokeBricks.point((int) cellX, (int) cellY, (int) cellZ);
        float x = cellX - (int) cellX;
        float y = cellY - (int) cellY;
        float z = cellZ - (int) cellZ;
        float smokeValue = channel(brick, bricks.smokeAt, point, x, y, z);
        float fire = flame.clamped(channel(brick, bricks.flameAt, point, x, y, z));
        float heat = fire;
        if (bricks.temperatureAt != SmokeBricks.ABSENT && (fire > 0 || bricks.flameAt == SmokeBricks.ABSENT)) {
            heat = temperature.clamped(channel(brick, bricks.temperatureAt, point, x, y, z));
            if (bricks.flameAt == SmokeBricks.ABSENT && heat > GLOW_START) {
                fire = (heat - GLOW_START) / (1 - GLOW_START);
            }
        }
        float burning = fire * fireDepth;
        // Soot inside a flame glows rather than darkens it.
        float burnt = fireDepth > 0 ? atMostOne(3 * fire) : 0;
        float smoke = density.clamped(smokeValue) * smokeDepth * (1 - burnt) * (1 - burnt);
        if (smoke + burning <= 0) {
            return;
        }
        float covered = clear * (1 - fade((smoke + burning) * length));
        float share = covered / (smoke + burning);
        clear -= covered;
        if (burning > 0) {
            // Thin flame cools towards its edge.
            int color = 3 * (int) (heat * (0.35f + 0.55f * fire) * (RAMP_STEPS - 1));
            gather(share * burning, glow[color], glow[color + 1], glow[color + 2]);
        }
        if (smoke > 0) {
            addSmoke(share * smoke * shade * lightAt(cellX, cellY, cellZ), brick, point, x, y, z, smokeValue);
        }
    }

    /** The ray's colour as premultiplied sRGB, {@code 0xAARRGGBB}. */
    int finish() {
        int alpha = isOpaque() ? 255 : Math.round(255 * (1 - clear));
        return alpha == 0 ? 0 : alpha << 24 | level(red, alpha) << 16 | level(green, alpha) << 8 | level(blue, alpha);
    }

    private void addSmoke(float amount, float[] brick, int point, float x, float y, float z, float smokeValue) {
        if (bricks.colorAt == SmokeBricks.ABSENT) {
            gather(amount, 1, 1, 1.03f);
            return;
        }
        // Even black smoke scatters a little, which keeps its form readable.
        gather(amount, 0.15f, 0.15f, 0.15f);
        float scale = bricks.premultiplied ? 1 / smokeValue : 1;
        gather(
                amount,
                atMostOne(scale * channel(brick, bricks.colorAt, point, x, y, z)),
                atMostOne(scale * channel(brick, bricks.colorAt + Blocks.POINTS_PER_BLOCK, point, x, y, z)),
                atMostOne(scale * channel(brick, bricks.colorAt + 2 * Blocks.POINTS_PER_BLOCK, point, x, y, z)));
    }

    /** Direct light, a slower fall-off that stands for multiple scattering, and a little from everywhere. */
    private float lightAt(float x, float y, float z) {
        float depth = shadowDepth * shadow.depthAt(x, y, z);
        return 1.15f * fade(depth) + 0.22f / (1 + 0.6f * depth) + 0.035f;
    }

    private void gather(float amount, float r, float g, float b) {
        red += amount * r;
        green += amount * g;
        blue += amount * b;
    }

    private int level(float gathered, int alpha) {
        float brightness = Math.min(gathered / (1 - clear), BRIGHTEST);
        return ((TONES[(int) (brightness * (TONE_STEPS / BRIGHTEST))] & 0xFF) * alpha + 127) / 255;
    }

    private static float channel(float[] brick, int start, int point, float x, float y, float z) {
        return start == SmokeBricks.ABSENT ? 0 : SmokeBricks.blend(brick, start + point, x, y, z);
    }

    private static float atMostOne(float value) {
        return value < 1 ? value : 1;
    }

    /** Within 0.02 of {@code exp(-depth)}, and exact for thin layers, at a fraction of the cost. */
    private static float fade(float depth) {
        return 1 / (1 + depth * (1 + depth * (0.5f + depth * 0.2f)));
    }

    /** The ramp in linear light, brighter towards its hot end. */
    private static float[] glow(SmokeLook look) {
        float[] table = new float[3 * RAMP_STEPS];
        for (int step = 0; step < RAMP_STEPS; step++) {
            double heat = step / (RAMP_STEPS - 1.0);
            int argb = look.ramp().argb(heat);
            for (int c = 0; c < 3; c++) {
                double linear = Math.pow((argb >> (16 - 8 * c) & 0xFF) / 255.0, 2.2);
                table[3 * step + c] = (float) (linear * (1.3 + 1.5 * heat) * Math.max(1, look.glow()));
            }
        }
        return table;
    }

    /** Rolls bright light off like film, and encodes it for the screen. */
    private static byte[] tones() {
        byte[] tones = new byte[TONE_STEPS + 1];
        for (int step = 0; step <= TONE_STEPS; step++) {
            tones[step] =
                    (byte) Math.round(255 * Math.pow(1 - Math.exp(-1.2 * step * BRIGHTEST / TONE_STEPS), 1 / 2.2));
        }
        return tones;
    }
}
