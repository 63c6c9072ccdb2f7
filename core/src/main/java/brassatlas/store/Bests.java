package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What the saved finishes add up to. It is read from the saves alone, so it needs no activity to be counted.
 *
 * @param kinds by game, then size, then level
 */
public record Bests(int boards, int charts, int dailies, List<Kind> kinds) {
    /**
     * The unassisted finishes of one game, size and level.
     *
     * @param origin with {@code puzzle}, the board that was fastest
     */
    public record Kind(Origin origin, Puzzle puzzle, Level level, long millis, int finishes) {}

    /** A kind while it is counted. Decoding a puzzle is slow, so only the fastest board's is. */
    private record Tally(Save fastest, long millis, int finishes) {
        Tally with(Tally other) {
            Tally faster = other.millis < millis ? other : this;
            return new Tally(faster.fastest, faster.millis, finishes + other.finishes);
        }

        Optional<Kind> kind() {
            return PuzzleCode.parse(fastest.code())
                    .map(puzzle -> new Kind(fastest.origin(), puzzle, fastest.level(), millis, finishes));
        }
    }

    public static Bests of(Inventory inventory) {
        int boards = 0;
        int charts = 0;
        int dailies = 0;
        Map<Integer, Tally> tallies = new TreeMap<>();
        for (Save save : inventory.saves()) {
            Finish finish = save.finish();
            Game game = PuzzleCode.gameOf(save.code()).orElse(null);
            if (finish == null || game == null) {
                continue;
            }
            boards++;
            charts += save.origin() instanceof Origin.Chart ? 1 : 0;
            dailies += save.origin() instanceof Origin.Daily ? 1 : 0;
            if (!finish.assisted()) {
                tallies.merge(rank(game, save), new Tally(save, finish.millis(), 1), Tally::with);
            }
        }
        List<Kind> kinds = new ArrayList<>();
        tallies.values().forEach(tally -> tally.kind().ifPresent(kinds::add));
        return new Bests(boards, charts, dailies, kinds);
    }

    @SuppressWarnings("EnumOrdinal") // Only for sorting.
    private static int rank(Game game, Save save) {
        int cells = save.digits().length();
        return (game.ordinal() * 1000 + cells) * 100 + save.level().ordinal();
    }
}
