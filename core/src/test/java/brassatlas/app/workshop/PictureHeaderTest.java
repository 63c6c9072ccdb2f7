package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureHeaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif"})
    void theSizeOfWhatJavaWritesIsRead(String format) throws IOException {
        assertThat(pixels(written(format))).isEqualTo(301 * 257);
    }

    @Test
    void aThumbnailAndPaddingInAJpegArePassedOver() throws IOException {
        byte[] jpeg = written("jpeg");
        byte[] start = HexFormat.of().parseHex("ffd8" + "ffe1000d" + "ffd8ffc000110800100010" + "00ffff");

        assertThat(pixels(ByteBuffer.allocate(start.length + jpeg.length)
                        .put(start)
                        .put(jpeg, 2, jpeg.length - 2)
                        .array()))
                .isEqualTo(301 * 257);
    }

    /** Lossy, lossless and extended WebP, and a HEIC that lists a tile before the whole. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "52494646 00000000 57454250 56503820 00000000 000000 9d012a 2d01 0101",
                "52494646 00000000 57454250 5650384c 00000000 2f 2c014000",
                "52494646 00000000 57454250 56503858 0a000000 00000000 2c0100 000100",
                "0000000c 66747970 68656963 69737065 00000000 00000040 00000040 69737065 00000000 0000012d 00000101"
            })
    void soIsThatOfNewerFormats(String start) {
        assertThat(pixels(HexFormat.of().parseHex(start.replace(" ", "")))).isEqualTo(301 * 257);
    }

    @Test
    void aFileThatIsCutShortOrSpoiltAlwaysGetsAnAnswer() throws IOException {
        byte[] jpeg = written("jpeg");
        Random random = new Random(1);
        for (int length = 0; length < 400; length++) {
            byte[] spoilt = Arrays.copyOf(jpeg, length + 1);
            spoilt[random.nextInt(spoilt.length)] = (byte) random.nextInt();
            assertThat(pixels(spoilt)).isNotNegative();
        }
        assertThat(pixels(Arrays.copyOf(jpeg, 30))).isZero();
    }

    private static byte[] written(String format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(301, 257, BufferedImage.TYPE_BYTE_GRAY), format, file);
        return file.toByteArray();
    }

    private static double pixels(byte[] file) {
        return new PictureHeader(at -> at < file.length ? file[at] & 0xff : -1).pixels();
    }
}
