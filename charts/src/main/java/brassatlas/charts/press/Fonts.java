package brassatlas.charts.press;

import brassatlas.text.Message;
import com.ibm.icu.lang.UCharacter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/** The fonts of one document. Each character takes the first that has it: ours, then the user's, then the system's. */
final class Fonts {
    enum Style {
        REGULAR("inter-regular.ttf"),
        BOLD("inter-bold.ttf"),
        TITLE("fraunces.ttf");

        private final String file;

        Style(String file) {
            this.file = file;
        }
    }

    /** Characters that share a font. The width is for a font size of 1. */
    record Run(PDType0Font font, String text, float width) {}

    private record Face(PDType0Font font, CmapLookup glyphs) {
        boolean has(int character) {
            return glyphs.getGlyphId(character) != 0;
        }
    }

    private static final int MOST_REPORTED = 8;

    private final PDDocument document;
    private final Map<Style, Face> own = new EnumMap<>(Style.class);
    private final List<Face> others = new ArrayList<>();

    Fonts(PDDocument document, List<Path> named) {
        this.document = document;
        for (Path file : named) {
            try {
                others.add(embed(FontFiles.open(file)));
            } catch (IOException e) {
                throw new CannotSet("The font %s cannot be used (%s). Name a TrueType file, .ttf or .ttc."
                        .formatted(file, e.getMessage()));
            }
        }
    }

    /** Throws {@link CannotSet} where no font has one of the characters. */
    List<Run> runs(String text, Style style) throws IOException {
        List<Face> faces = facesFor(text, style);
        List<Run> runs = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            Face face = first(faces, text.codePointAt(start));
            int end = start;
            while (end < text.length() && first(faces, text.codePointAt(end)).equals(face)) {
                end = text.offsetByCodePoints(end, 1);
            }
            String part = text.substring(start, end);
            runs.add(new Run(face.font(), part, face.font().getStringWidth(part) / 1000));
            start = end;
        }
        return runs;
    }

    static float width(List<Run> runs) {
        return (float) runs.stream().mapToDouble(Run::width).sum();
    }

    static void show(List<Run> runs, float size, Matrix start, PDPageContentStream stream) throws IOException {
        stream.beginText();
        stream.setTextMatrix(start);
        for (Run run : runs) {
            stream.setFont(run.font(), size);
            stream.showText(run.text());
        }
        stream.endText();
    }

    /** The title's face has few letters, and one word in two faces looks like a misprint. */
    Style suiting(String text, Style wanted) {
        return wanted == Style.TITLE && !text.codePoints().allMatch(own(wanted)::has) ? Style.BOLD : wanted;
    }

    private List<Face> facesFor(String text, Style style) {
        List<Face> faces = new ArrayList<>(List.of(own(style)));
        faces.addAll(others);
        IntPredicate lacking = character -> faces.stream().noneMatch(face -> face.has(character));
        if (text.codePoints().anyMatch(lacking)) {
            for (Path file :
                    FontFiles.installed(Message.translation().language().code())) {
                int[] missing = text.codePoints().filter(lacking).toArray();
                if (missing.length == 0) {
                    break;
                }
                embedIfItHasAny(file, missing).ifPresent(face -> {
                    others.add(face);
                    faces.add(face);
                });
            }
            refuse(text.codePoints().filter(lacking).distinct().toArray());
        }
        return faces;
    }

    private static void refuse(int[] missing) {
        if (missing.length > 0) {
            String names = Arrays.stream(missing)
                    .limit(MOST_REPORTED)
                    .mapToObj(each -> "%c (U+%04X %s)".formatted(each, each, UCharacter.getExtendedName(each)))
                    .collect(Collectors.joining(", "));
            throw new CannotSet("No font here has " + names + (missing.length > MOST_REPORTED ? " and others" : "")
                    + ". Name a TrueType font that does with --font.");
        }
    }

    private Optional<Face> embedIfItHasAny(Path file, int[] characters) {
        try {
            TrueTypeFont font = FontFiles.open(file);
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            if (Arrays.stream(characters).anyMatch(each -> glyphs.getGlyphId(each) != 0)) {
                return Optional.of(embed(font));
            }
            font.close();
            return Optional.empty();
        } catch (IOException unusable) {
            // It is damaged, has no outlines or forbids embedding, and another may serve.
            return Optional.empty();
        }
    }

    private Face own(Style style) {
        return own.computeIfAbsent(style, absent -> {
            try {
                return embed(FontFiles.openBundled(style.file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private Face embed(TrueTypeFont font) throws IOException {
        // A ligature would no longer be its letters to someone who searches or copies.
        font.setEnableGsub(false);
        document.registerTrueTypeFontForClosing(font);
        return new Face(PDType0Font.load(document, font, true), font.getUnicodeCmapLookup());
    }

    private static Face first(List<Face> faces, int character) {
        return faces.stream().filter(face -> face.has(character)).findFirst().orElseThrow();
    }
}
