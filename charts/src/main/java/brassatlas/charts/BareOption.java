package brassatlas.charts;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import brassatlas.text.ReadingWords;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** How a command that reads puzzles takes a target without a sign. */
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

    Puzzle appliedTo(Puzzle puzzle) {
        return puzzle.withHiddenAs(meaning.operation);
    }

    /** Why a puzzle cannot be played, and any reading under which it could. */
    static String whyUnplayable(Verdict.Unplayable verdict, Puzzle puzzle) {
        StringBuilder why = new StringBuilder(ReadingWords.unplayable(verdict, puzzle));
        for (Meaning other : List.of(Meaning.PRODUCTS, Meaning.SUMS)) {
            Puzzle shown = puzzle.withHiddenAs(other.operation);
            if (!shown.equals(puzzle) && new Solver().answers(shown).count() == Answers.Count.ONE) {
                why.append(" %s Read it so with --bare %s."
                        .formatted(
                                ReadingWords.oneAnswerAs(other.operation),
                                other.name().toLowerCase(Locale.ROOT)));
            }
        }
        return why.toString();
    }
}
