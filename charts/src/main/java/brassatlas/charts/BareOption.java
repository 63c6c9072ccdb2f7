package brassatlas.charts;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import brassatlas.text.ReadingWords;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Option;

/** How a command reads and proves its puzzles, with its option for a target without a sign. */
final class BareOption {
    enum Meaning {
        HIDDEN(Operation.HIDDEN),
        PRODUCTS(Operation.MULTIPLY),
        SUMS(Operation.ADD);

        private final Operation operation;

        Meaning(Operation operation) {
            this.operation = operation;
        }
    }

    @Option(
            names = "--bare",
            paramLabel = "AS",
            description = "Read targets without a sign as hidden operations (hidden, the default), products or sums.")
    Meaning meaning = Meaning.HIDDEN;

    private final Solver solver = new Solver();

    /** An entry's line of JSON, and its proof where it has one answer. */
    record Examined(Json json, Optional<Verdict.Proved> proved) {}

    /** Where the entry cannot be played, {@code err} is told why. */
    Examined examine(PuzzleFiles.Entry entry, PrintWriter err) {
        if (entry instanceof PuzzleFiles.Unreadable unreadable) {
            err.println(entry.source() + ": " + unreadable.reason());
            return new Examined(PuzzleJson.error(unreadable.reason()), Optional.empty());
        }
        Puzzle puzzle = ((PuzzleFiles.Found) entry).puzzle().withHiddenAs(meaning.operation);
        Verdict verdict = solver.examine(puzzle);
        if (verdict instanceof Verdict.Unplayable unplayable) {
            err.println(entry.source() + ": " + whyUnplayable(unplayable, puzzle));
        }
        return new Examined(
                PuzzleJson.of(puzzle, verdict),
                verdict instanceof Verdict.Proved proved ? Optional.of(proved) : Optional.empty());
    }

    /** Why a puzzle cannot be played, and any reading under which it could. */
    private String whyUnplayable(Verdict.Unplayable verdict, Puzzle puzzle) {
        StringBuilder why = new StringBuilder(ReadingWords.unplayable(verdict, puzzle));
        for (Meaning other : List.of(Meaning.PRODUCTS, Meaning.SUMS)) {
            Puzzle shown = puzzle.withHiddenAs(other.operation);
            if (!shown.equals(puzzle) && solver.answers(shown).count() == Answers.Count.ONE) {
                why.append(" %s Read it so with --bare %s."
                        .formatted(
                                ReadingWords.oneAnswerAs(other.operation),
                                other.name().toLowerCase(Locale.ROOT)));
            }
        }
        return why.toString();
    }
}
