package brassatlas.charts;

import brassatlas.engine.Hint;
import brassatlas.engine.HintRequest;
import brassatlas.engine.Verdict;
import brassatlas.hint.Hints;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.service.ExamineHandler;
import brassatlas.solve.Solver;
import brassatlas.text.PuzzleWords;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "explain", description = "Prints the hints that solve a puzzle, in words.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExplainCommand implements Callable<Integer> {
    @ParentCommand
    Main main;

    @Mixin
    BareOption bare;

    @Parameters(paramLabel = "FILE", description = "One typed puzzle, or one code or ID a line; - is standard input.")
    String file;

    private final Solver solver = new Solver();

    @Override
    public Integer call() {
        boolean allExplained = true;
        for (PuzzleFiles.Entry entry : PuzzleFiles.read(file, main.in())) {
            allExplained &= entry instanceof PuzzleFiles.Found found
                    ? explain(found)
                    : refuse(entry, ((PuzzleFiles.Unreadable) entry).reason());
        }
        return allExplained ? Exit.SUCCESS : Exit.FAILURE;
    }

    private boolean explain(PuzzleFiles.Found found) {
        Puzzle puzzle = bare.appliedTo(found.puzzle());
        Verdict verdict = new ExamineHandler(solver).examine(puzzle);
        if (!(verdict instanceof Verdict.Proved proved)) {
            return refuse(found, BareOption.whyUnplayable((Verdict.Unplayable) verdict, puzzle));
        }
        main.out()
                .println(found.source() + ": " + PuzzleWords.game(puzzle.game()) + ", "
                        + PuzzleWords.sizeAndLevel(puzzle.size(), proved.level()));
        Hints hints = new Hints(solver);
        Grid digits = puzzle.givens();
        for (int number = 1; !digits.isFull(); number++) {
            if (!(hints.next(HintRequest.of(puzzle, digits, cell -> Digits.NONE)) instanceof Hint hint)) {
                return refuse(found, "No technique finds the next digit. The solve command gives the answer.");
            }
            print(number, hint, puzzle.size());
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }
        main.out().println("\nSolved: " + digits);
        return true;
    }

    private void print(int number, Hint hint, int size) {
        main.out().println("\n" + number + ". " + hint.pointer());
        for (Hint.Explanation step : hint.steps()) {
            main.out().println("   " + step.title() + ": " + step.sentence());
            List<String> marks =
                    step.marks().stream().map(mark -> describe(mark, size)).toList();
            if (!marks.isEmpty()) {
                main.out().println("      [" + String.join("; ", marks) + "]");
            }
        }
    }

    /** What the board would draw in a cell, such as {@code r2c3 35 not 4}. */
    private static String describe(Hint.Mark mark, int size) {
        return "r" + (mark.cell() / size + 1) + "c" + (mark.cell() % size + 1)
                + (mark.kept() == Digits.NONE ? "" : " " + Digits.text(mark.kept()))
                + (mark.removed() == Digits.NONE ? "" : " not " + Digits.text(mark.removed()));
    }

    private boolean refuse(PuzzleFiles.Entry entry, String reason) {
        main.err().println(entry.source() + ": " + reason);
        return false;
    }
}
