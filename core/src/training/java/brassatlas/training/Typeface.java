package brassatlas.training;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The outlines of one open font, scaled so that a digit is 1 high. */
final class Typeface {
    /** From the Debian packages that docs/dev/scanner.md lists. The commonest styles of print come more than once. */
    private static final List<String> FILES = List.of("""
            LiberationSans-Regular.ttf LiberationSans-Bold.ttf LiberationSans-BoldItalic.ttf LiberationSerif-Regular.ttf
            LiberationSerif-Bold.ttf LiberationSansNarrow-Regular.ttf LiberationSansNarrow-Bold.ttf
            LiberationMono-Regular.ttf LiberationMono-Bold.ttf LiberationSans-Regular.ttf LiberationSans-Bold.ttf
            texgyreheros-regular.otf texgyreheros-bold.otf texgyreheros-bold.otf texgyreheroscn-bold.otf
            texgyreadventor-regular.otf texgyreadventor-bold.otf texgyreschola-regular.otf texgyreschola-bold.otf
            texgyrebonum-bold.otf texgyrepagella-regular.otf texgyrecursor-bold.otf FreeSans.ttf FreeSansBold.ttf
            DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf DejaVuSerif.ttf
            Roboto-Light.ttf Roboto-Regular.ttf Roboto-Medium.ttf Roboto-Bold.ttf Roboto-Black.ttf
            RobotoCondensed-Regular.ttf OpenSans-Regular.ttf OpenSans-Semibold.ttf OpenSans-Bold.ttf
            OpenSans-ExtraBold.ttf Lato-Light.ttf Lato-Regular.ttf Lato-Bold.ttf Carlito-Regular.ttf Carlito-Bold.ttf
            Caladea-Regular.ttf Inter-Regular.otf Inter-SemiBold.otf Inter-Bold.otf Inter-Bold.otf Inter-Black.otf
            Cantarell-Regular.otf Cantarell-Bold.otf Oxygen-Sans.ttf PTS55F.ttf PTS75F.ttf PTF55F.ttf PTM55F.ttf
            Quicksand-Regular.ttf Quicksand-Bold.ttf ComicNeue-Bold.otf ComicNeue-Regular.otf
            Inter-ExtraBold.otf DejaVuSerif-Bold.ttf Lato-Black.ttf
            cmunrm.ttf cmunbx.ttf cmunss.ttf Jura-Bold.otf Karla-Regular.otf Karla-Bold.otf Tuffy.ttf Tuffy_Bold.ttf
            B612-Bold.otf Comfortaa-Bold.ttf LeagueSpartan-Regular.otf GilliusADF-Regular.otf Hack-Regular.ttf
            """.strip().split("\\s+"));

    /** The bold sans serifs in which most books and newspapers set their labels. */
    private static final List<String> BOOKISH = List.of(
            "texgyreheros-bold.otf", "FreeSansBold.ttf", "LiberationSans-Bold.ttf", "Inter-Bold.otf", "Roboto-Bold.ttf");

    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    private record Glyph(Shape outline, double advance) {}

    final boolean bookish;
    private final Font font;
    private final double scale;
    private final Map<Character, Glyph> glyphs = new HashMap<>();

    private Typeface(Font font, boolean bookish) {
        this.bookish = bookish;
        this.font = font;
        scale = 1 / font.createGlyphVector(UNHINTED, "8").getVisualBounds().getHeight();
    }

    /** Finds each font by its file's name, at any depth in the folder. */
    static List<Typeface> allIn(Path folder) throws IOException, FontFormatException {
        Map<String, Path> found = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> found.put(file.getFileName().toString(), file));
        }
        List<Typeface> faces = new ArrayList<>();
        for (String name : FILES) {
            Path file = found.get(name);
            if (file == null) {
                throw new IOException(name + " is not in " + folder + ". docs/dev/scanner.md lists the packages.");
            }
            faces.add(new Typeface(
                    Font.createFont(Font.TRUETYPE_FONT, file.toFile()).deriveFont(100f), BOOKISH.contains(name)));
        }
        return faces;
    }

    /**
     * The text on a baseline through the origin, with {@code tracking} added between its characters. Printers often
     * take the signs from another font, and at another size.
     */
    Shape set(String text, double tracking, Typeface signFace, double signSize) {
        Path2D line = new Path2D.Double();
        double x = 0;
        for (char character : text.toCharArray()) {
            boolean sign = "+-−–×÷".indexOf(character) >= 0;
            Typeface face = sign ? signFace : this;
            double size = sign ? signSize : 1;
            Glyph glyph = face.glyphs.computeIfAbsent(character, face::glyph);
            line.append(
                    glyph.outline().getPathIterator(new AffineTransform(size, 0, 0, size, x, (size - 1) / 2)), false);
            x += size * glyph.advance() + tracking;
        }
        return line;
    }

    private Glyph glyph(char character) {
        // The only characters that some of these fonts lack are the longer dashes.
        GlyphVector one = font.createGlyphVector(UNHINTED, font.canDisplay(character) ? "" + character : "-");
        return new Glyph(
                AffineTransform.getScaleInstance(scale, scale).createTransformedShape(one.getOutline()),
                one.getGlyphMetrics(0).getAdvance() * scale);
    }
}
