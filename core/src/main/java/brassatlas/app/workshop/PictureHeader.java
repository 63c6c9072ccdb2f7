package brassatlas.app.workshop;

import java.util.function.IntUnaryOperator;

/** Tells a picture's size from its file. A browser tells it only after decoding, which a huge picture would not survive. */
record PictureHeader(IntUnaryOperator bytes) {
    /** A HEIC or AVIF file lists its sizes within this many bytes. */
    private static final int LONGEST_LIST = 1 << 16;

    /** 0 for anything but a JPEG, PNG, GIF, WebP, HEIC or AVIF file. */
    double pixels() {
        if (big(0, 2) == 0xffd8) {
            return jpeg();
        } else if (says(1, "PNG")) {
            return big(16, 4) * big(20, 4);
        } else if (says(0, "GIF8")) {
            return (double) little(6, 2) * little(8, 2);
        } else if (says(8, "WEBP")) {
            return webp();
        }
        return says(4, "ftyp") ? largestListed() : 0;
    }

    /** Steps from segment to segment, since one of them may hold a thumbnail with a size of its own. */
    private double jpeg() {
        int at = 2;
        while (bytes.applyAsInt(at + 1) >= 0) {
            int marker = bytes.applyAsInt(at + 1);
            if (bytes.applyAsInt(at) != 0xff || marker == 0xff || marker == 0) {
                // Decoders pass over padding and stray bytes too.
                at++;
            } else if (marker >= 0xc0 && marker <= 0xc3) {
                return big(at + 5, 2) * big(at + 7, 2);
            } else {
                at += 2 + (int) big(at + 2, 2);
            }
        }
        return 0;
    }

    private double webp() {
        if (says(12, "VP8X")) {
            return (little(24, 3) + 1.0) * (little(27, 3) + 1);
        } else if (says(12, "VP8L")) {
            return ((little(21, 2) & 0x3fff) + 1.0) * (((little(22, 3) >> 6) & 0x3fff) + 1);
        }
        return (double) (little(26, 2) & 0x3fff) * (little(28, 2) & 0x3fff);
    }

    /** The others are those of its tiles and thumbnails. */
    private double largestListed() {
        double largest = 0;
        for (int at = 0; at < LONGEST_LIST; at++) {
            largest = says(at, "ispe") ? Math.max(largest, big(at + 8, 4) * big(at + 12, 4)) : largest;
        }
        return largest;
    }

    private boolean says(int at, String letters) {
        for (int i = 0; i < letters.length(); i++) {
            if (bytes.applyAsInt(at + i) != letters.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private double big(int at, int length) {
        return length == 0 ? 0 : 256 * big(at, length - 1) + Math.max(0, bytes.applyAsInt(at + length - 1));
    }

    private int little(int at, int length) {
        return length == 0 ? 0 : 256 * little(at + 1, length - 1) + Math.max(0, bytes.applyAsInt(at));
    }
}
