package brassatlas.charts;

import static brassatlas.text.Message.translated;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.proof.Hint;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.solver.hint.Chain;
import brassatlas.solver.hint.Hints;
import brassatlas.text.ExplainWords;
import brassatlas.text.PuzzleWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Prints the hints that solve a puzzle, in words.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExplainCommand extends Subcommand {
    @Option(names = "--json", description = "Print each puzzle, with its hints as data, as a line of JSON.")
    boolean json;

    @Mixin
    BareOption bare;

    @Mixin
    LanguageOption language;

    @Parameters(paramLabel = "FILE", description = "One typed puzzle, or one code or ID a line; - is standard input.")
    String file;

    @Override
    public Integer call() throws Exception {
        return language.speaking(this::explainAll);
    }

    private int explainAll() {
        boolean allExplained = true;
        for (PuzzleFiles.Entry entry : PuzzleFiles.read(file, main.in())) {
            BareOption.Examined examined = bare.examine(entry, main.err());
            List<Json> data = new ArrayList<>();
            allExplained &= examined.proved()
                    .map(proved -> explain(entry.source(), proved, data))
                    .orElse(false);
            if (json) {
                Json line = entry instanceof PuzzleFiles.Found ? examined.json().with("hints", data) : examined.json();
                main.out().println(line.line());
            }
        }
        return allExplained ? Exit.SUCCESS : Exit.FAILURE;
    }

    /** Plays as someone with no notes who reads every hint through and applies it. */
    private boolean explain(String source, Verdict.Proved proved, List<Json> data) {
        Puzzle puzzle = proved.puzzle();
        print(source + ": " + PuzzleWords.game(puzzle.game()) + ", "
                + PuzzleWords.sizeAndLevel(puzzle.size(), proved.level()));
        Hints hints = new Hints(new Solver());
        HintMemory memory = new HintMemory();
        Reliance.Ledger ledger = new Reliance.Ledger();
        Grid digits = puzzle.givens();
        for (int number = 1; !digits.isFull(); number++) {
            HintRequest request = memory.request(puzzle, digits, cell -> Digits.NONE);
            Chain chain = hints.chain(puzzle, digits, request.notes(), request.proved())
                    .orElse(null);
            if (chain == null) {
                main.err().println(source + ": " + translated(ExplainWords.STALLED));
                return false;
            }
            Hint hint = chain.hint();
            memory.read(hint, hint.steps().size());
            List<List<Reliance>> relies = ledger.add(chain, hint);
            print(number, hint, relies, puzzle);
            if (json) {
                data.add(new HintJson(puzzle).of(chain, hint, relies));
            }
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }
        print("\n"
                + ExplainWords.solved(IntStream.of(digits.toArray())
                        .mapToObj(puzzle.values()::text)
                        .collect(Collectors.joining(puzzle.isPlain() ? "" : " "))));
        return true;
    }

    private void print(int number, Hint hint, List<List<Reliance>> relies, Puzzle puzzle) {
        print("\n" + number + ". " + hint.pointer());
        List<Integer> printed = Hint.unfolded(hint.steps());
        for (int i = 0; i < printed.size(); i++) {
            Hint.Explanation step = hint.steps().get(printed.get(i));
            print("   " + step.headline() + ": " + (step.sum().isEmpty() ? "" : step.sumText() + ". ")
                    + step.sentence());
            if (!relies.get(i).isEmpty()) {
                print("      "
                        + relies.get(i).stream()
                                .map(reliance -> cite(reliance, number, puzzle))
                                .collect(Collectors.joining("; ")));
            }
            List<String> drawn = new ArrayList<>();
            step.marks().forEach(mark -> drawn.add(describe(mark, puzzle)));
            step.drawing()
                    .ghosts()
                    .forEach(ghost -> drawn.add(
                            name(ghost.cell(), puzzle) + digits(ExplainWords::supposed, ghost.kept(), puzzle)));
            step.drawing().witnesses().forEach(cell -> drawn.add(ExplainWords.ringed(name(cell, puzzle))));
            if (!drawn.isEmpty()) {
                print("      [" + String.join("; ", drawn) + "]");
            }
        }
    }

    private void print(String line) {
        if (!json) {
            main.out().println(line);
        }
    }

    /** Such as {@code r1c7 not 35 (hint 11)}, or {@code (step 1)} within the same hint. */
    private static String cite(Reliance reliance, int number, Puzzle puzzle) {
        String fact = name(reliance.gone().cell(), puzzle)
                + digits(ExplainWords::removed, reliance.gone().digits(), puzzle);
        return reliance.hint() + 1 == number
                ? ExplainWords.byStep(fact, reliance.step() + 1)
                : ExplainWords.byHint(fact, reliance.hint() + 1);
    }

    /** What the board would draw in a cell, such as {@code r2c3 35 not 4 gone 1}. */
    private static String describe(Hint.Mark mark, Puzzle puzzle) {
        return name(mark.cell(), puzzle)
                + digits(kept -> kept, mark.kept(), puzzle)
                + digits(ExplainWords::removed, mark.removed(), puzzle)
                + digits(ExplainWords::gone, mark.faint(), puzzle);
    }

    private static String name(int cell, Puzzle puzzle) {
        return "r" + (cell / puzzle.size() + 1) + "c" + (cell % puzzle.size() + 1);
    }

    private static String digits(UnaryOperator<String> words, int digits, Puzzle puzzle) {
        return digits == Digits.NONE ? "" : " " + words.apply(puzzle.values().notesText(digits, puzzle.size()));
    }
}
