package brassatlas.charts;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object's fields, in order. */
@SuppressWarnings("serial") // Only Gson ever writes it.
final class Json extends LinkedHashMap<String, @Nullable Object> {
    private static final Gson GSON =
            new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

    static Json of(String name, @Nullable Object value) {
        return new Json().with(name, value);
    }

    static <T> List<?> each(List<T> items, Function<T, ?> json) {
        return items.stream().map(json).toList();
    }

    /** A cell's row and column. */
    static List<Integer> place(int size, int cell) {
        return List.of(cell / size, cell % size);
    }

    Json with(String name, @Nullable Object value) {
        put(name, value);
        return this;
    }

    String line() {
        return GSON.toJson(this);
    }
}
