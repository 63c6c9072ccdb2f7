package brassatlas.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The shape of every published file: a heading that names its kind and version, then rows of words. */
record RowFile(String heading, int width) {
    /**
     * The items of the sound rows, so that a damaged row harms no other. Empty where the heading is wrong, as it is in
     * a host's error page.
     */
    <T> List<T> read(String text, Function<List<String>, Optional<T>> readRow) {
        List<String> lines = pieces(text, '\n');
        List<T> items = new ArrayList<>();
        if (!lines.isEmpty() && lines.remove(0).equals(heading)) {
            for (String line : lines) {
                List<String> row = pieces(line, ' ');
                if (row.size() == width) {
                    readRow.apply(row).ifPresent(items::add);
                }
            }
        }
        return items;
    }

    <T> String write(List<T> items, Function<T, String> writeRow) {
        StringBuilder text = new StringBuilder(heading).append('\n');
        items.forEach(item -> text.append(writeRow.apply(item)).append('\n'));
        return text.toString();
    }

    private static List<String> pieces(String text, char separator) {
        List<String> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : separator;
            if (c != separator && c != '\r') {
                piece.append(c);
            } else if (piece.length() > 0) {
                pieces.add(piece.toString());
                piece.setLength(0);
            }
        }
        return pieces;
    }
}
