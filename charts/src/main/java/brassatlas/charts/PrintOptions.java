package brassatlas.charts;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.solver.Solver;
import java.io.PrintWriter;
import java.util.Optional;
import picocli.CommandLine.Mixin;

/** What {@code render} and {@code book} share: only a puzzle with one answer is printed, in its region's signs. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PrintOptions {
    @Mixin
    BareOption bare;

    @Mixin
    LanguageOption language;

    private final Solver solver = new Solver();

    Signs signs() {
        return Signs.usualIn(language.region());
    }

    /** Empty where the puzzle cannot be printed, which {@code err} is told. */
    Optional<Verdict.Proved> prove(PuzzleFiles.Entry entry, PrintWriter err) {
        if (entry instanceof PuzzleFiles.Found found) {
            Puzzle puzzle = bare.appliedTo(found.puzzle());
            Verdict verdict = solver.examine(puzzle);
            if (verdict instanceof Verdict.Proved proved) {
                return Optional.of(proved);
            }
            err.println(entry.source() + ": " + BareOption.whyUnplayable((Verdict.Unplayable) verdict, puzzle));
        } else {
            err.println(entry.source() + ": " + ((PuzzleFiles.Unreadable) entry).reason());
        }
        return Optional.empty();
    }
}
