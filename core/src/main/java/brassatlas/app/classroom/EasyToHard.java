package brassatlas.app.classroom;

import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;

/** Shares puzzles out so that every page goes from easy to hard. Pupil links rest on this order, so it never changes. */
final class EasyToHard {
    private EasyToHard() {}

    /** By size, and then by level. */
    static int rank(int size, Level level, CageSizes cageSizes) {
        return 10 * size
                + (cageSizes == CageSizes.PAIRS ? -1 : List.of(Level.values()).indexOf(level));
    }

    /** Places in {@code ranks}, dealt round the pages like cards from the lowest; 0 to a page leaves them as they are. */
    static List<Integer> order(List<Integer> ranks, int perPage) {
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < ranks.size(); place++) {
            places.add(place);
        }
        if (perPage == 0) {
            return places;
        }
        List<Integer> pack = new ArrayList<>(places);
        pack.sort((a, b) -> ranks.get(a) - ranks.get(b));
        for (int round = 0; round < perPage; round++) {
            for (int slot = round; slot < places.size(); slot += perPage) {
                places.set(slot, pack.remove(0));
            }
        }
        return places;
    }
}
