package brassatlas.web.benchmark;

import brassatlas.engine.DealRequest;
import brassatlas.engine.HintRequest;
import brassatlas.engine.ReadRequest;
import brassatlas.proof.Deal;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.text.Citation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Counts the words that a player reads who solves a board by hints alone, and times those hints. */
final class HintLengthBenchmark {
    private static final int BOARDS = Integer.getInteger("boards", 12);

    /** The words of each hint of one board: pointer, headings, sums, sentences and cited facts. */
    private record Lengths(List<Integer> hints) {
        double all() {
            return hints.stream().mapToInt(Integer::intValue).sum();
        }

        double longest() {
            return Collections.max(hints);
        }
    }

    private final JvmRunner player = new JvmRunner();

    void run() throws IOException, InterruptedException {
        Table table = new Table(
                "Hints, as means over " + BOARDS + " boards.",
                List.of("Boards", "Words a board", "Words in the longest", "WebAssembly p95, ms"));
        try (WorkerRunner worker = WorkerRunner.webAssembly(WorkerRunner.FOR_HINTS)) {
            for (Map.Entry<String, List<Puzzle>> kind : boards().entrySet()) {
                List<HintRequest> requests = new ArrayList<>();
                List<Lengths> lengths = kind.getValue().stream()
                        .map(puzzle -> lengths(HintBenchmark.play(player, puzzle, requests)))
                        .toList();
                table.row(List.of(
                        kind.getKey(),
                        Table.figure(mean(lengths, Lengths::all)),
                        Table.figure(mean(lengths, Lengths::longest)),
                        Table.figure(worker.ask(requests).millis().p95())));
            }
        }
    }

    private Map<String, List<Puzzle>> boards() throws IOException, InterruptedException {
        Map<String, List<Puzzle>> boards = new LinkedHashMap<>();
        for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
            for (Recipe recipe : List.of(
                    Recipe.of(game, 6, Level.HARD),
                    Recipe.of(game, 9, Level.EXPERT),
                    Recipe.of(game, 7, Level.MASTER))) {
                List<Puzzle> dealt = new ArrayList<>();
                for (int seed = 0; seed < BOARDS; seed++) {
                    dealt.add(((Deal.Dealt) player.reply(new DealRequest(recipe, seed)))
                            .proved()
                            .puzzle());
                }
                boards.put(Table.name(recipe), dealt);
            }
        }
        for (int size : List.of(6, 9)) {
            boards.put(
                    "Keen " + size + " extreme",
                    Keen.ids(size, Level.EXPERT, BOARDS).stream()
                            .map(id -> ((ReadRequest.Read) player.reply(new ReadRequest(id))).puzzle())
                            .toList());
        }
        return boards;
    }

    private static Lengths lengths(List<Hint> hints) {
        return new Lengths(hints.stream().map(HintLengthBenchmark::words).toList());
    }

    /** With its Whys closed. Each cited digit counts as a word, and so does each Why. */
    private static int words(Hint hint) {
        StringBuilder text = new StringBuilder(hint.pointer());
        List<Integer> shown = Hint.unfolded(hint.steps());
        for (int place : shown) {
            Hint.Explanation step = hint.steps().get(place);
            text.append(" " + step.headline() + " " + step.sumText() + " " + step.sentence());
            for (Citation citation : Citation.of(hint.steps(), shown, place)) {
                text.append(" 0".repeat(Digits.count(citation.digits())) + " " + citation.words()
                        + (citation.proof().isEmpty() ? "" : " Why"));
            }
        }
        return text.toString().split(" +", -1).length;
    }

    private static double mean(List<Lengths> boards, ToDoubleFunction<Lengths> figure) {
        return boards.stream().mapToDouble(figure).average().orElseThrow();
    }
}
