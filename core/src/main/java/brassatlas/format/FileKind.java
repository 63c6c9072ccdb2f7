package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import java.util.Optional;

/** Knows the files that people bring in place of a puzzle's text, so that each gets one true refusal. */
public final class FileKind {
    private FileKind() {}

    /** Takes the file as it was decoded, with a replacement character for each byte that is no UTF-8. */
    public static Optional<Refusal> notText(String file) {
        String head = file.substring(0, Math.min(file.length(), 16));
        boolean isJpeg = head.startsWith("\uFFFD\uFFFD\uFFFD") && head.contains("\0");
        // A phone's HEIC and AVIF name their type after four bytes.
        if (isJpeg
                || head.startsWith("\uFFFDPNG")
                || head.startsWith("GIF8")
                || head.contains("WEBP")
                || head.startsWith("ftyp", 4)
                || head.startsWith("<svg")) {
            return Optional.of(Refusal.of(Cause.PICTURE));
        } else if (head.startsWith("PK\u0003") || head.startsWith("\uFFFD\uFFFD\u0011")) {
            return Optional.of(Refusal.of(Cause.DOCUMENT));
        }
        return head.startsWith("%PDF") ? Optional.of(Refusal.of(Cause.PDF)) : Optional.empty();
    }

    /** Whether it is JSON or XML. A chat's time may stand in square brackets too, and a link in pointed ones. */
    static boolean isMarkup(String text) {
        Cursor cursor = new Cursor(text.trim());
        if (cursor.skip("[")) {
            cursor.skipAll(" \t\r\n");
            return cursor.skip("[{\"");
        }
        return cursor.skip("{") || (cursor.skip("<") && (cursor.skip("?!") || text.contains("</")));
    }
}
