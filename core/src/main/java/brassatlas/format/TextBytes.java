package brassatlas.format;

import org.jspecify.annotations.Nullable;

/** Turns a file into text, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
public final class TextBytes {
    /** The characters 0x80 to 0x9F, where Windows-1252 departs from Unicode. */
    private static final String WINDOWS_1252 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private TextBytes() {}

    public static String decode(byte[] bytes) {
        String text = utf16(bytes);
        if (text == null) {
            text = utf8(bytes);
        }
        if (text == null) {
            text = windows1252(bytes);
        }
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    private static @Nullable String utf16(byte[] bytes) {
        int high = highByteOffset(bytes);
        if (high < 0) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i + 1 < bytes.length; i += 2) {
            text.append((char) ((bytes[i + high] & 0xFF) << 8 | (bytes[i + 1 - high] & 0xFF)));
        }
        return text.toString();
    }

    /** Without a byte order mark, UTF-16 shows in the zero bytes that ASCII characters have. -1 for other encodings. */
    private static int highByteOffset(byte[] bytes) {
        for (int high = 0; high < 2 && bytes.length >= 2; high++) {
            int zeros = 0;
            for (int i = high; i < bytes.length; i += 2) {
                zeros += bytes[i] == 0 ? 1 : 0;
            }
            if ((bytes[high] == (byte) 0xFE && bytes[1 - high] == (byte) 0xFF) || zeros > bytes.length / 4) {
                return high;
            }
        }
        return -1;
    }

    private static @Nullable String utf8(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        int i = 0;
        while (i < bytes.length) {
            int lead = bytes[i++] & 0xFF;
            int following = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
            if ((lead >= 0x80 && lead < 0xC2) || lead > 0xF4 || i + following > bytes.length) {
                return null;
            }
            int point = following == 0 ? lead : lead & (0x3F >> following);
            for (; following > 0; following--) {
                if ((bytes[i] & 0xC0) != 0x80) {
                    return null;
                }
                point = point << 6 | (bytes[i++] & 0x3F);
            }
            if (point > Character.MAX_CODE_POINT) {
                return null;
            }
            text.appendCodePoint(point);
        }
        return text.toString();
    }

    private static String windows1252(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte signed : bytes) {
            int b = signed & 0xFF;
            text.append(b >= 0x80 && b < 0xA0 ? WINDOWS_1252.charAt(b - 0x80) : (char) b);
        }
        return text.toString();
    }
}
