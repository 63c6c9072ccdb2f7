package brassatlas.save;

import brassatlas.api.Internal;
import brassatlas.notation.PuzzleCode;
import brassatlas.play.Origin;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.Finish;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the saved finishes add up to. It is read from the saves alone, so it needs no activity to be counted.
 *
 * @param kinds by game, then size, then level
 */
@Internal
public record Bests(int boards, int charts, int dailies, List<Kind> kinds) {
    /**
     * The unassisted finishes of one game, size and level.
     *
     * @param origin with {@code puzzle}, the board that was fastest
     */
    public record Kind(Origin origin, Puzzle puzzle, Level level, long millis, int finishes) {
        Kind with(Kind other) {
            Kind faster = other.millis < millis ? other : this;
            return new Kind(faster.origin, faster.puzzle, level, faster.millis, finishes + other.finishes);
        }
    }

    public static Bests of(Library library) {
        int boards = 0;
        int charts = 0;
        int dailies = 0;
        Map<Integer, Kind> kinds = new TreeMap<>();
        for (Save save : library.store.saves(unreadable -> {})) {
            Finish finish = save.finish();
            Puzzle puzzle =
                    finish == null ? null : PuzzleCode.parse(save.code()).orElse(null);
            if (finish == null || puzzle == null) {
                continue;
            }
            boards++;
            charts += save.origin() instanceof Origin.Chart ? 1 : 0;
            dailies += save.origin() instanceof Origin.Daily ? 1 : 0;
            if (!finish.assisted()) {
                Kind kind = new Kind(save.origin(), puzzle, save.level(), finish.millis(), 1);
                kinds.merge(rank(puzzle, save.level()), kind, Kind::with);
            }
        }
        return new Bests(boards, charts, dailies, new ArrayList<>(kinds.values()));
    }

    @SuppressWarnings("EnumOrdinal") // Only for sorting.
    private static int rank(Puzzle puzzle, Level level) {
        return (puzzle.game().ordinal() * 100 + puzzle.size()) * 100 + level.ordinal();
    }
}
