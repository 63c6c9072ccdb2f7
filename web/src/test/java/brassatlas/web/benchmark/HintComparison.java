package brassatlas.web.benchmark;

import brassatlas.engine.DealRequest;
import brassatlas.engine.HintRequest;
import brassatlas.engine.ReadRequest;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Sets our hints beside an earlier build's, on the same boards. {@code -Dreleased} names that build's folder. */
final class HintComparison {
    private static final int BOARDS = Integer.getInteger("boards", 12);

    /** The words of each hint of one board: pointer, headings, sums and sentences. */
    private record Lengths(List<Integer> hints) {
        double all() {
            return hints.stream().mapToInt(Integer::intValue).sum();
        }

        double longest() {
            return Collections.max(hints);
        }
    }

    private final Path released;
    private final JvmRunner player = new JvmRunner();

    HintComparison(Path released) {
        this.released = released;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Targets targets = new Targets();
        new HintComparison(Path.of(System.getProperty("released"))).run(targets);
        targets.print();
    }

    void run(Targets targets) throws IOException, InterruptedException {
        Table table = new Table(
                "Hints beside the earlier build's: ours / theirs / ratio.",
                List.of("Boards", "Words a board", "Words in the longest", "WebAssembly p95, ms"));
        try (WorkerRunner ours = WorkerRunner.webAssembly(WorkerRunner.FOR_HINTS);
                WorkerRunner theirs =
                        WorkerRunner.webAssembly(released.resolve("web/target/site"), WorkerRunner.FOR_HINTS)) {
            for (Map.Entry<String, List<Puzzle>> kind : boards().entrySet()) {
                List<HintRequest> requests = new ArrayList<>();
                List<Lengths> now = kind.getValue().stream()
                        .map(puzzle -> lengths(HintBenchmark.play(player, puzzle, requests)))
                        .toList();
                List<Lengths> before = releasedLengths(kind.getValue());
                double[] words = compared(now, before, Lengths::all);
                double[] longest = compared(now, before, Lengths::longest);
                // The earlier worker reads no further than the notes, so it takes the same requests.
                double millis = ours.ask(requests).millis().p95();
                double millisBefore = theirs.ask(requests).millis().p95();
                table.row(List.of(
                        kind.getKey(),
                        Table.figures(words),
                        Table.figures(longest),
                        Table.figures(millis, millisBefore, millis / millisBefore)));
                targets.judgeHintLengths(kind.getKey(), words[2], longest[2]);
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
        return new Lengths(hints.stream()
                .map(hint -> words(hint.pointer())
                        + hint.steps().stream()
                                .mapToInt(step -> words(step.headline() + " " + step.sumText() + " " + step.sentence()))
                                .sum())
                .toList());
    }

    /** From its {@code explain}, less the hints' numbers and the drawings in brackets. */
    private List<Lengths> releasedLengths(List<Puzzle> puzzles) throws IOException, InterruptedException {
        Path codes = Files.write(
                Files.createTempFile("codes", ".txt"),
                puzzles.stream().map(PuzzleCode::write).toList());
        Process explain = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        released.resolve("charts/target/charts.jar").toString(),
                        "explain",
                        codes.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Lengths> boards = new ArrayList<>();
        List<Integer> hints = new ArrayList<>();
        for (String line : new String(explain.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList()) {
            if (line.matches("\\d+\\. .*")) {
                hints.add(words(line) - 1);
            } else if (line.matches(" {3}\\S.*")) {
                hints.add(hints.remove(hints.size() - 1) + words(line));
            } else if (line.startsWith("Solved")) {
                boards.add(new Lengths(List.copyOf(hints)));
                hints.clear();
            }
        }
        int exitCode = explain.waitFor();
        Files.delete(codes);
        if (exitCode != 0 || boards.size() != puzzles.size()) {
            throw new IOException("The earlier build did not explain every board");
        }
        return boards;
    }

    private static int words(String text) {
        return text.strip().split("\\s+", -1).length;
    }

    private static double[] compared(List<Lengths> now, List<Lengths> before, ToDoubleFunction<Lengths> figure) {
        double ours = now.stream().mapToDouble(figure).average().orElseThrow();
        double theirs = before.stream().mapToDouble(figure).average().orElseThrow();
        return new double[] {ours, theirs, ours / theirs};
    }
}
