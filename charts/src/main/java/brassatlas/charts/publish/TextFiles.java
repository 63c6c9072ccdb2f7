package brassatlas.charts.publish;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns a file's bytes into text as a browser does: by its byte order mark, and otherwise as UTF-8. */
public final class TextFiles {
    private TextFiles() {}

    public static String decode(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return new String(in.readAllBytes(), Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
