package brassatlas.app.classroom;

import brassatlas.engine.DealRequest;
import brassatlas.puzzle.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Sheets that are alike in kind and differ in their puzzles: one group's work for one week. A link holds only this, so
 * the recipe and seed of each place are fixed for good.
 *
 * @param retries for each place whose first seeds gave a repeat or no puzzle, how many were passed over
 */
record Batch(List<SetOrder> kinds, int sheets, int seed, Map<Integer, Integer> retries) {
    static final int MOST_KINDS = 6;
    static final int MOST_SHEETS = 60;

    /** Odd and irregular, so that no two places meet the same seeds. */
    private static final int PLACE_STRIDE = 0x1E3779B9;

    private static final int RETRY_STRIDE = 0x2545F491;
    private static final int MOST_RETRIES = 1 << 20;

    Batch {
        seed &= LinkNumbers.SEED_MASK;
    }

    int sheetSize() {
        return SetPlan.count(kinds);
    }

    int size() {
        return sheets * sheetSize();
    }

    DealRequest request(int place) {
        return request(place, retries.getOrDefault(place, 0));
    }

    DealRequest request(int place, int retry) {
        int index = place % sheetSize();
        int kind = 0;
        for (; index >= kinds.get(kind).count(); kind++) {
            index -= kinds.get(kind).count();
        }
        return new DealRequest(
                kinds.get(kind).recipeAt(index),
                (seed + place * PLACE_STRIDE + retry * RETRY_STRIDE) & LinkNumbers.SEED_MASK);
    }

    /** One of its sheets, as a batch of its own. */
    Batch sheet(int sheet) {
        int first = sheet * sheetSize();
        Map<Integer, Integer> own = new TreeMap<>();
        retries.forEach((place, retry) -> {
            if (place / sheetSize() == sheet) {
                own.put(place - first, retry);
            }
        });
        return new Batch(kinds, 1, seed + first * PLACE_STRIDE, own);
    }

    /** The places of one sheet in the order of its pages; 0 to a page for the order in which they are dealt. */
    List<Integer> order(int risingPerPage) {
        List<Integer> ranks = new ArrayList<>();
        for (int place = 0; place < sheetSize(); place++) {
            Recipe recipe = request(place).recipe();
            ranks.add(EasyToHard.rank(recipe.size(), recipe.level(), recipe.cageSizes()));
        }
        return EasyToHard.order(ranks, risingPerPage);
    }

    void write(LinkNumbers.Writer out) {
        writeKinds(kinds, out);
        out.number(sheets).seed(seed).number(retries.size());
        new TreeMap<>(retries).forEach((place, retry) -> out.number(place).number(retry));
    }

    static Batch read(LinkNumbers.Reader in) {
        Map<Integer, Integer> retries = new TreeMap<>();
        Batch batch = new Batch(readKinds(in), in.between(1, MOST_SHEETS), in.seed(), retries);
        for (int left = in.between(0, batch.size()); left > 0; left--) {
            retries.put(in.between(0, batch.size() - 1), in.between(1, MOST_RETRIES));
        }
        return batch;
    }

    static void writeKinds(List<SetOrder> kinds, LinkNumbers.Writer out) {
        out.number(kinds.size());
        kinds.forEach(kind -> kind.write(out));
    }

    static List<SetOrder> readKinds(LinkNumbers.Reader in) {
        List<SetOrder> kinds = new ArrayList<>();
        for (int left = in.between(1, MOST_KINDS); left > 0; left--) {
            kinds.add(SetOrder.read(in));
        }
        return kinds;
    }
}
