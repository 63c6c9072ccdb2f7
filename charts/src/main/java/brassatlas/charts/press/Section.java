package brassatlas.charts.press;

import brassatlas.proof.Verdict;
import brassatlas.text.DealWords;
import brassatlas.text.PublishWords;
import brassatlas.text.PuzzleWords;
import java.util.List;
import java.util.function.Function;

/** Puzzles of a book that follow one another under one name. There is at least one. */
public record Section(String name, List<Verdict.Proved> puzzles) {
    /** Named after the most that its puzzles share, or else by its number. */
    public static Section of(int number, List<Verdict.Proved> puzzles) {
        List<Function<Verdict.Proved, String>> namings = List.of(
                Section::kind,
                proved -> PuzzleWords.game(proved.puzzle().game()) + " "
                        + PuzzleWords.size(proved.puzzle().size()),
                proved -> PuzzleWords.game(proved.puzzle().game()));
        String name = namings.stream()
                .map(naming -> puzzles.stream().map(naming).distinct().toList())
                .filter(names -> names.size() == 1)
                .map(names -> names.get(0))
                .findFirst()
                .orElse(PublishWords.part(number));
        return new Section(name, puzzles);
    }

    /** Such as "6×6 Hard Calcudoku". */
    public static String kind(Verdict.Proved proved) {
        return DealWords.kind(proved.puzzle(), proved.level());
    }
}
