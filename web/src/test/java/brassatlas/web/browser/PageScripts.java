package brassatlas.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The scripts that run in a page before the game does. Each is a resource that holds one function. */
final class PageScripts {
    private PageScripts() {}

    static String call(String file, long... arguments) {
        try (InputStream function = PageScripts.class.getResourceAsStream(file)) {
            return "(" + new String(function.readAllBytes(), UTF_8)
                    + Arrays.stream(arguments).mapToObj(Long::toString).collect(Collectors.joining(", ", ")(", ");"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
