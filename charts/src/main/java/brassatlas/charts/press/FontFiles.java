package brassatlas.charts.press;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;

/** Finds and opens fonts: the tool's own, the user's and the system's. */
final class FontFiles {
    /** Parts of the names of text faces, the best first. Japanese and Chinese draw some shared characters differently. */
    private static final List<String> JAPANESE = List.of("jp", "yugoth", "meiryo", "msgothic", "ipa", "takao");

    private static final List<String> CHINESE = List.of("sanssc", "msyh", "heiti", "simsun", "wqy");
    private static final List<String> OTHERS =
            List.of("notosansarabic-r", "notonaskharabic-r", "arial.", "dejavusans.", "fallback", "unicode", "regular");

    private FontFiles() {}

    static byte[] bundled(String name) throws IOException {
        return IOUtils.resourceToByteArray("/fonts/" + name);
    }

    static TrueTypeFont openBundled(String name) throws IOException {
        return new TTFParser().parse(new RandomAccessReadBuffer(bundled(name)));
    }

    /** Of a collection, the first font. */
    static TrueTypeFont open(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        List<TrueTypeFont> fonts = new ArrayList<>();
        if (nameOf(file).endsWith(".ttc")) {
            // Held in memory, so that the font outlives its collection and no file stays open.
            new TrueTypeCollection(new ByteArrayInputStream(Files.readAllBytes(file))).processAllFonts(fonts::add);
        } else {
            fonts.add(new TTFParser().parse(new RandomAccessReadBufferedFile(file)));
        }
        if (fonts.isEmpty() || !fonts.get(0).getTableMap().containsKey("glyf")) {
            throw new IOException("it has no TrueType outlines");
        }
        return fonts.get(0);
    }

    /** The system's TrueType files, with the likeliest for a language first. */
    static List<Path> installed(String language) {
        List<String> liked =
                new ArrayList<>(language.equals("ja") ? JAPANESE : language.equals("zh") ? CHINESE : List.of());
        liked.addAll(OTHERS);
        return new FontFileFinder()
                .find().stream()
                        .map(Path::of)
                        .filter(file -> nameOf(file).matches(".*\\.tt[fc]"))
                        .sorted(Comparator.comparingLong((Path file) -> liked.stream()
                                        .takeWhile(part -> !nameOf(file).contains(part))
                                        .count())
                                .thenComparing(Comparator.naturalOrder()))
                        .toList();
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
