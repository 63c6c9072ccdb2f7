package brassatlas.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins style sheets into one, without their comments and spare white space. */
final class Stylesheet {
    /** Both patterns match strings first, so that nothing inside one is touched. */
    private static final String STRING = "(?<string>\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+')";

    private static final Pattern COMMENT = Pattern.compile(STRING + "|/\\*[\\s\\S]*?\\*/");

    /** A space before a colon is a descendant combinator, so only the one after it may go. */
    private static final Pattern SPACE = Pattern.compile(STRING + "|\\s*(?<mark>[{};,])\\s*|(?<colon>:)\\s+|\\s+");

    private Stylesheet() {}

    /** The folder's own sheets, in the order of their names. */
    static String join(Path folder) throws IOException {
        FileSet sheets = FileSet.read(folder);
        StringBuilder joined = new StringBuilder();
        for (String path : sheets.paths()) {
            if (path.endsWith(".css") && !path.contains("/")) {
                joined.append(compact(new String(sheets.bytes(path), UTF_8))).append('\n');
            }
        }
        return joined.toString();
    }

    static String compact(String css) {
        return keepOnly(SPACE, keepOnly(COMMENT, css)).strip();
    }

    /** Replaces each match with the group that took part in it, or with one space where none did. */
    private static String keepOnly(Pattern pattern, String css) {
        return pattern.matcher(css).replaceAll(match -> {
            for (int group = 1; group <= match.groupCount(); group++) {
                if (match.group(group) != null) {
                    return Matcher.quoteReplacement(match.group(group));
                }
            }
            return " ";
        });
    }
}
