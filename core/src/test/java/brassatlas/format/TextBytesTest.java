package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextBytesTest {
    private static final String TEXT = "Énigme “1”\nA: 6×, B: 1–, C:\u00A04÷";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void theEncodingIsFoundFromTheBytes(String encoding) {
        assertThat(TextBytes.decode(TEXT.getBytes(Charset.forName(encoding)))).isEqualTo(TEXT);
    }

    @Test
    void aByteOrderMarkIsDroppedAndEmojiAreKept() {
        assertThat(TextBytes.decode("\uFEFF😀 −".getBytes(StandardCharsets.UTF_8)))
                .isEqualTo("😀 −");
    }
}
