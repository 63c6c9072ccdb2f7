package brassatlas.charts;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** The writers of every command. Text from a file or its name cannot steer the terminal through them. */
final class Terminal {
    /** With the marks that reverse the direction of writing. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    private static final Pattern CONTROLS_BUT_LAYOUT = Pattern.compile("(?!\\r?\\n|\\t)" + CONTROLS.pattern());

    private Terminal() {}

    /** A write that fails ends the command with a {@link CommandFailure}. */
    static PrintWriter forResults(OutputStream out) {
        return writer(out, () -> {
            throw new CommandFailure("Stopped, because standard output was closed or is full.");
        });
    }

    static PrintWriter forMessages(OutputStream err) {
        return writer(err, () -> {});
    }

    /** For a name within a line, which may not even break that line. */
    static String oneLine(String name) {
        return CONTROLS.matcher(name).replaceAll("\uFFFD");
    }

    private static PrintWriter writer(OutputStream stream, Runnable onFailure) {
        PrintWriter plain = new PrintWriter(stream, false, StandardCharsets.UTF_8);
        Writer guarded = new Writer() {
            @Override
            public void write(char[] text, int start, int length) {
                plain.write(CONTROLS_BUT_LAYOUT
                        .matcher(new String(text, start, length))
                        .replaceAll("\uFFFD"));
            }

            @Override
            public void flush() {
                if (plain.checkError()) {
                    onFailure.run();
                }
            }

            @Override
            public void close() {
                plain.close();
            }
        };
        return new PrintWriter(guarded, true);
    }
}
