package brassatlas.charts;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.text.PuzzleWords;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Prints the answer and level of each puzzle.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SolveCommand extends Subcommand {
    @Option(names = "--json", description = "Print each puzzle as a line of JSON.")
    boolean json;

    @Mixin
    BareOption bare;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "One typed puzzle, or one code or ID a line; - is standard input.")
    List<String> files;

    @Override
    public Integer call() {
        boolean allSolved = true;
        for (String file : files) {
            for (PuzzleFiles.Entry entry : PuzzleFiles.read(file, main.in())) {
                BareOption.Examined examined = bare.examine(entry, main.err());
                if (json) {
                    main.out().println(examined.json().line());
                } else {
                    examined.proved().ifPresent(proved -> print(entry.source(), proved));
                }
                allSolved &= examined.proved().isPresent();
            }
        }
        return allSolved ? Exit.SUCCESS : Exit.FAILURE;
    }

    private void print(String source, Verdict.Proved proved) {
        Puzzle puzzle = proved.puzzle();
        int size = puzzle.size();
        main.out()
                .println(source + ": " + PuzzleWords.game(puzzle.game()) + ", "
                        + PuzzleWords.sizeAndLevel(size, proved.level()) + ", code " + PuzzleCode.write(puzzle));
        Values values = puzzle.values();
        int width = Math.max(values.text(1).length(), values.text(size).length());
        for (int row = 0; row < size; row++) {
            StringBuilder line = new StringBuilder(" ");
            for (int digit : proved.answer().digitsAt(Line.row(row).cells(size))) {
                line.append(" ".repeat(1 + width - values.text(digit).length())).append(values.text(digit));
            }
            main.out().println(line);
        }
    }
}
