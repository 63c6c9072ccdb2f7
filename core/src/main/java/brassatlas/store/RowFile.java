package brassatlas.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The shape of every published file: a heading that names its kind and version, then rows of words. */
record RowFile(String heading) {
    /**
     * The items of the sound rows, so that a damaged row harms no other. Empty where the heading is wrong, as it is in
     * a host's error page.
     */
    <T> List<T> read(String text, Function<Fields, T> readRow) {
        List<String> lines = Fields.split(text.replace('\r', '\n'), '\n');
        List<T> items = new ArrayList<>();
        if (!lines.isEmpty() && lines.remove(0).equals(heading)) {
            for (String line : lines) {
                Fields row = new Fields(line.trim(), ' ');
                MalformedException.orEmpty(() -> readRow.apply(row))
                        .filter(item -> !row.hasMore())
                        .ifPresent(items::add);
            }
        }
        return items;
    }

    <T> String write(List<T> items, Function<T, String> writeRow) {
        StringBuilder text = new StringBuilder(heading).append('\n');
        items.forEach(item -> text.append(writeRow.apply(item)).append('\n'));
        return text.toString();
    }
}
