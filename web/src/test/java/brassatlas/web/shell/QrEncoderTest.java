package brassatlas.web.shell;

import static org.assertj.core.api.Assertions.assertThat;

import io.nayuki.qrcodegen.QrCode;
import io.nayuki.qrcodegen.QrSegment;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QrEncoderTest {
    @Test
    void everyVersionIsTheCodeThatTheLibrarysOwnFramingGives() {
        Set<Integer> versions = new TreeSet<>();
        for (int length = 1; length <= 2_953; length += length < 300 ? 1 : 41) {
            String address = "https://a.example/#/set/1".repeat(120).substring(0, length);
            QrCode ours = QrEncoder.of(address);
            QrCode theirs = QrCode.encodeSegments(
                    List.of(QrSegment.makeBytes(address.getBytes(StandardCharsets.US_ASCII))),
                    QrCode.Ecc.LOW,
                    1,
                    40,
                    ours.mask,
                    false);

            assertThat(squares(ours)).as("%d characters", length).isEqualTo(squares(theirs));
            versions.add(ours.version);
        }
        assertThat(versions).hasSizeGreaterThanOrEqualTo(39);
    }

    private static List<Boolean> squares(QrCode code) {
        return IntStream.range(0, code.size * code.size)
                .mapToObj(at -> code.getModule(at % code.size, at / code.size))
                .toList();
    }
}
