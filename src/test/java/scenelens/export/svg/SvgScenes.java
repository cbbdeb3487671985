package scenelens.export.svg;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.joml.Vector2d;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import scenelens.cli.Run;

/** Draws small OBJ scenes through the command line, and reads the result with other software. */
abstract class SvgScenes {
    /** From the front, with the square from -5 to 5 filling a page of 100 pixels. */
    static final String FRONT = "--eye=0,0,10 --target=0,0,0 --ortho=10 --size=100x100 ";

    static final String MATERIALS =
            "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\nnewmtl glass\nKd 0 1 0\nd 0.5\nnewmtl picture\nmap_Kd halves.png\n";
    static final String CUBE = """
            v -2 -2 -2
            v 2 -2 -2
            v 2 2 -2
            v -2 2 -2
            v -2 -2 2
            v 2 -2 2
            v 2 2 2
            v -2 2 2
            f 4 3 2 1
            f 5 6 7 8
            f 1 2 6 5
            f 3 4 8 7
            f 2 3 7 6
            f 4 1 5 8
            """;

    @TempDir
    Path folder;

    static String square(String material, double left, double bottom, double right, double top, double z) {
        return String.format(
                Locale.ROOT,
                "o %s\nusemtl %1$s\nv %s %s %6$s\nv %4$s %3$s %6$s\nv %4$s %5$s %6$s\nv %2$s %5$s %6$s\nf -4 -3 -2 -1\n",
                material,
                left,
                bottom,
                right,
                top,
                z);
    }

    Run run(String obj, String flags, String... more) throws IOException {
        Files.writeString(folder.resolve("model.mtl"), MATERIALS);
        Path model = Files.writeString(folder.resolve("model.obj"), "mtllib model.mtl\n" + obj);
        return Run.of(Stream.of(
                        Stream.of("svg", model, "-o", folder.resolve("out.svg")),
                        Stream.of(flags.split(" ")),
                        Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    }

    String draw(String obj, String flags, String... more) throws IOException {
        Run run = run(obj, flags, more);
        assertThat(run.status()).as(run.err()).isZero();
        return Files.readString(folder.resolve("out.svg"));
    }

    static List<Element> elements(String svg, String name)
            throws IOException, SAXException, ParserConfigurationException {
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)))
                .getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    static BufferedImage render(String svg) {
        BufferedImage image = new BufferedImage(100, 100, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        new SVGLoader()
                .load(
                        new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)),
                        null,
                        LoaderContext.createDefault())
                .render(null, graphics);
        return image;
    }

    /** The length in pixels of all strokes of a kind, which must be straight lines. */
    static double length(String svg, String kind) throws Exception {
        double sum = 0;
        for (Element path : elements(svg, "path")) {
            if (((Element) path.getParentNode()).getAttribute("class").equals("line-" + kind)) {
                sum += length(path.getAttribute("d"));
            }
        }
        return sum;
    }

    private static double length(String data) {
        double sum = 0;
        Vector2d fromStart = new Vector2d();
        for (MatchResult part :
                Pattern.compile("([a-zM])([^a-zM]*)").matcher(data).results().toList()) {
            String command = part.group(1);
            assertThat(command).isIn("M", "l", "h", "v", "z");
            double[] numbers = Pattern.compile("-?(\\d*\\.\\d+|\\d+)")
                    .matcher(part.group(2))
                    .results()
                    .mapToDouble(number -> Double.parseDouble(number.group()))
                    .toArray();
            if (command.equals("M") || command.equals("z")) {
                sum += command.equals("z") ? fromStart.length() : 0;
                fromStart.zero();
                continue;
            }
            for (int i = 0; i < numbers.length; ) {
                Vector2d step =
                        new Vector2d(command.equals("v") ? 0 : numbers[i++], command.equals("h") ? 0 : numbers[i++]);
                sum += step.length();
                fromStart.add(step);
            }
        }
        return sum;
    }

    /** A prism around the z axis from -2 to 2, with or without its ends. */
    static String prism(int sides, double radius, boolean closed) {
        StringBuilder obj = new StringBuilder();
        for (int i = 0; i < 2 * sides; i++) {
            double angle = 2 * Math.PI * i / sides;
            obj.append(
                    "v " + radius * Math.cos(angle) + " " + radius * Math.sin(angle) + (i < sides ? " -2\n" : " 2\n"));
        }
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            obj.append("f " + (i - 2 * sides) + " " + (next - 2 * sides) + " " + (next - sides) + " " + (i - sides)
                    + "\n");
        }
        if (closed) {
            obj.append(IntStream.range(0, sides)
                    .mapToObj(i -> " " + (i - sides))
                    .collect(Collectors.joining("", "f", "\n")));
            obj.append(IntStream.range(0, sides)
                    .mapToObj(i -> " " + (-sides - 1 - i))
                    .collect(Collectors.joining("", "f", "\n")));
        }
        return obj.toString();
    }
}
