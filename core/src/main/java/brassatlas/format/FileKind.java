package brassatlas.format;

import java.util.List;

/** What a file is, as far as its refusal needs to know: people bring a photograph of a puzzle, or the workbook itself. */
public enum FileKind {
    TEXT,
    PICTURE,
    PDF,
    /** A workbook or a word processor's file. */
    DOCUMENT;

    /** PNG, JPEG, GIF, WebP and SVG. */
    private static final List<String> PICTURES = List.of("\u0089PNG", "\u00FF\u00D8\u00FF", "GIF8", "RIFF", "<svg");

    public static FileKind of(byte[] file) {
        StringBuilder start = new StringBuilder();
        for (int i = 0; i < Math.min(file.length, 8); i++) {
            start.append((char) (file[i] & 0xFF));
        }
        String head = start.toString();
        for (String picture : PICTURES) {
            // A phone's HEIC and AVIF name their type after four bytes.
            if (head.startsWith(picture) || head.startsWith("ftyp", 4)) {
                return PICTURE;
            }
        }
        if (head.startsWith("PK\u0003") || head.startsWith("\u00D0\u00CF\u0011")) {
            return DOCUMENT;
        }
        return head.startsWith("%PDF") ? PDF : TEXT;
    }
}
