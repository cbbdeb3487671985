package scenelens.image;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** The image formats that are told by their first bytes, whether or not they are decoded. */
enum ImageKind {
    PNG("PNG", "png", "\\x89PNG"),
    JPEG("JPEG", "jpg", "\\xFF\\xD8\\xFF"),
    GIF("GIF", "gif", "GIF8[79]a"),
    BMP("BMP", "bmp", "BM.{12}[\\x0C\\x10\\x28\\x34\\x38\\x40\\x6C\\x7C]\\x00{3}"),
    TIFF("TIFF", "tiff", "II[*+]\\x00|MM\\x00[*+]"),
    SGI("SGI", "rgb", "\\x01\\xDA[\\x00\\x01][\\x01\\x02]"),
    WEBP("WebP", "webp", "RIFF.{4}WEBP"),
    DDS("DDS", "dds", "DDS \\x7C\\x00"),
    KTX2("KTX2", "ktx2", "\\xABKTX 20\\xBB"),
    EXR("OpenEXR", "exr", "\\x76\\x2F\\x31\\x01"),
    HDR("Radiance HDR", "hdr", "#\\?(RADIANCE|RGBE)"),
    AVIF("AVIF", "avif", ".{4}ftyp(.{4}){0,8}avi[fs]"),
    HEIF("HEIF", "heic", ".{4}ftyp(he[iv][cxms]|mif1|msf1)"),
    PSD("Photoshop PSD", "psd", "8BPS\\x00[\\x01\\x02]"),
    XCF("GIMP XCF", "xcf", "gimp xcf "),
    JPEG_2000("JPEG 2000", "jp2", "\\x00{3}\\x0CjP  |\\xFF\\x4F\\xFF\\x51"),
    JPEG_XL("JPEG XL", "jxl", "\\x00{3}\\x0CJXL |\\xFF\\x0A"),
    JPEG_XR("JPEG XR", "jxr", "II\\xBC[\\x00\\x01]"),
    KTX1("KTX 1", "ktx", "\\xABKTX 11\\xBB"),
    BASIS("Basis Universal outside KTX2", "basis", "sB.\\x00\\x4D\\x00"),
    ASTC("ASTC", "astc", "\\x13\\xAB\\xA1\\x5C"),
    PVR("PowerVR", "pvr", "PVR\\x03"),
    QOI("QOI", "qoi", "qoif.{8}[\\x03\\x04][\\x00\\x01]"),
    NETPBM("Netpbm", "pnm", "P[1-6]\\s+(#[^\\n]*\\n\\s*){0,16}\\d+\\s+\\d+\\s|P7\\nWIDTH"),
    PFM("Portable FloatMap", "pfm", "P[Ff]\\s+\\d+\\s+\\d+\\s"),
    PCX("PCX", "pcx", "\\x0A[\\x00\\x02-\\x05][\\x00\\x01][\\x01\\x02\\x04\\x08]"),
    DPX("DPX", "dpx", "SDPX\\x00|XPDS..\\x00\\x00"),
    CINEON("Cineon", "cin", "\\x80\\x2A\\x5F\\xD7"),
    IFF("IFF", "iff", "FOR[M4].{4}(ILBM|CIMG)"),
    SOFTIMAGE("Softimage PIC", "pic", "\\x53\\x80\\xF6\\x34"),
    SUN_RASTER("Sun raster", "ras", "\\x59\\xA6\\x6A\\x95"),
    SVG("SVG", "svg", "(\\xEF\\xBB\\xBF)?\\s*(<[?!][^>]*>\\s*){0,8}<svg[\\s>]"),
    /** It has no signature, so it is told by a possible palette and type, a size that is not 0, and a depth. */
    TGA(
            "TGA",
            "tga",
            ".(\\x00[\\x02\\x03\\x0A\\x0B].{5}|\\x01[\\x01-\\x03\\x09-\\x0B].{4}[\\x0F\\x10\\x18\\x20]).{4}"
                    + "((?!\\x00\\x00)..){2}[\\x08\\x0F\\x10\\x18\\x20][\\x00-\\x3F]"),
    ICO("Windows icon", "ico", "\\x00\\x00\\x01\\x00[\\x01-\\x40]\\x00.{3}\\x00[\\x00\\x01]\\x00");

    private static final int HEAD_BYTES = 1024;

    final String title;
    final String extension;
    private final Pattern signature;

    ImageKind(String title, String extension, String signature) {
        this.title = title;
        this.extension = extension;
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }

    static ImageKind of(ImageFile file) throws IOException {
        CharSequence head = StandardCharsets.ISO_8859_1.decode(file.head(HEAD_BYTES));
        for (ImageKind kind : values()) {
            if (kind.signature.matcher(head).lookingAt()) {
                return kind;
            }
        }
        throw new ImageException(head.isEmpty() ? "the file is empty, not an image" : "the file is not an image");
    }

    Codec codec() throws ImageException {
        return switch (this) {
            case PNG, JPEG, GIF, BMP, TIFF, SGI, WEBP -> new ImageIoCodec(this);
            case TGA -> new TgaCodec();
            case DDS -> new DdsCodec();
            case KTX2 -> new KtxCodec();
            case EXR -> new ExrCodec();
            case HDR -> new RadianceCodec();
            default -> throw ImageException.unsupported(title);
        };
    }
}
