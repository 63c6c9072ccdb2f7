package brassatlas.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The shape of every published file: a heading that names its kind and version, then rows of words. */
record Table(String heading, int width) {
    /** Empty where the heading or a row's width is wrong, as it is in a host's error page. */
    Optional<List<List<String>>> read(String text) {
        List<String> lines = pieces(text, '\n');
        if (lines.isEmpty() || !lines.remove(0).equals(heading)) {
            return Optional.empty();
        }
        List<List<String>> rows = new ArrayList<>();
        for (String line : lines) {
            List<String> row = pieces(line, ' ');
            if (row.size() != width) {
                return Optional.empty();
            }
            rows.add(row);
        }
        return Optional.of(rows);
    }

    /** Reads each row to an item; empty where any row gives none. */
    <T> Optional<List<T>> read(String text, Function<List<String>, Optional<T>> readRow) {
        return read(text).flatMap(rows -> {
            List<T> items = new ArrayList<>();
            rows.forEach(row -> readRow.apply(row).ifPresent(items::add));
            return items.size() == rows.size() ? Optional.of(items) : Optional.empty();
        });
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
