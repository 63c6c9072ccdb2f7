package brassatlas.web.shell;

import io.nayuki.qrcodegen.BitBuffer;
import io.nayuki.qrcodegen.QrCode;

/**
 * Frames an address for the QR library's low-level constructor. Its usual way in compiles regular expressions and
 * formats a message, which together would add about 100 kB to the download.
 */
final class QrEncoder {
    /** The data bytes of each version from 1, at the least error correction, which gives the largest squares. */
    private static final int[] CAPACITIES = {
        19, 34, 55, 80, 108, 136, 156, 194, 232, 274, 324, 370, 428, 461, 523, 589, 647, 721, 795, 861, 932, 1006, 1094,
        1174, 1276, 1370, 1468, 1531, 1631, 1735, 1843, 1955, 2071, 2191, 2306, 2434, 2566, 2702, 2812, 2956
    };

    private static final int BYTE_MODE = 4;
    private static final int BEST_MASK = -1;

    private QrEncoder() {}

    /** A browser's address is all ASCII. */
    static QrCode of(String address) {
        int version = 1;
        while (CAPACITIES[version - 1] < 1 + countBytes(version) + address.length()) {
            version++;
        }
        BitBuffer bits = new BitBuffer();
        bits.appendBits(BYTE_MODE, 4);
        bits.appendBits(address.length(), 8 * countBytes(version));
        for (int i = 0; i < address.length(); i++) {
            bits.appendBits(address.charAt(i), 8);
        }
        bits.appendBits(0, 4);
        byte[] data = new byte[CAPACITIES[version - 1]];
        for (int padding = 0; bits.bitLength() < 8 * data.length; padding++) {
            bits.appendBits(padding % 2 == 0 ? 0xEC : 0x11, 8);
        }
        for (int bit = 0; bit < bits.bitLength(); bit++) {
            data[bit / 8] |= (byte) (bits.getBit(bit) << (7 - bit % 8));
        }
        return new QrCode(version, QrCode.Ecc.LOW, data, BEST_MASK);
    }

    private static int countBytes(int version) {
        return version < 10 ? 1 : 2;
    }
}
