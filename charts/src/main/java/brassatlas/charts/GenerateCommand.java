package brassatlas.charts;

import brassatlas.engine.Series;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.text.DealWords;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Makes new puzzles of exactly one kind, and prints one code a line.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GenerateCommand extends Subcommand {
    private static final int MOST_PUZZLES = 1_000_000;
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);
    private static final String ALL_SIGNS = signsOf(Operation.SHOWN);

    @Option(names = "--game", required = true, paramLabel = "G", description = "calcudoku, mathrax or sealed.")
    Game game;

    @Option(names = "--size", required = true, paramLabel = "N", description = "3 to 12.")
    int size;

    @Option(
            names = "--level",
            required = true,
            paramLabel = "L",
            description = "beginner, easy, medium, hard, expert or master.")
    String levelName;

    @Option(names = "--count", paramLabel = "K", description = "How many different puzzles; 1 by default.")
    int count = 1;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "A whole number, or any word. The same seed gives the same puzzles.")
    @Nullable
    String seed;

    @Option(
            names = "--operations",
            paramLabel = "SIGNS",
            description = "Those allowed, out of +-*/ and, for seals, E and O; all by default.")
    String signs = signsOf(Recipe.ALL_OPERATIONS);

    @Option(names = "--hidden", description = "Hide the cages' operations.")
    boolean hidden;

    @Option(
            names = "--values",
            paramLabel = "V",
            description = "A Calcudoku's numbers: one (1 to N, the default), zero, negative, primes or fibonacci.")
    Values values = Values.ONE;

    @Option(names = "--long-cages", description = "Give some − and ÷ cages of a Calcudoku three cells or more.")
    boolean longCages;

    @Option(names = "--large-cages", description = "Give some cages of a Calcudoku five to seven cells.")
    boolean largeCages;

    @Option(names = "--json", description = "Print each puzzle as a line of JSON.")
    boolean json;

    @Override
    public Integer call() {
        Recipe recipe = recipe();
        require(count >= 1 && count <= MOST_PUZZLES, "--count must be from 1 to " + MOST_PUZZLES + ".");
        Series series = new Series(seedNumber());
        Dealer dealer = new Dealer(new Solver());
        long lastReport = System.nanoTime();
        int made = 0;
        while (made < count) {
            Deal deal = dealer.deal(recipe, series.nextSeed());
            Optional<Verdict.Proved> fresh = series.take(deal);
            if (fresh.isPresent()) {
                print(fresh.get());
                made++;
            } else if (series.isExhausted()) {
                throw new CommandFailure(DealWords.exhausted(recipe, deal, made));
            }
            if (System.nanoTime() - lastReport > PROGRESS_INTERVAL.toNanos()) {
                main.err().println(made + " of " + count + " made");
                lastReport = System.nanoTime();
            }
        }
        return Exit.SUCCESS;
    }

    private void print(Verdict.Proved proved) {
        Puzzle puzzle = proved.puzzle();
        main.out().println(json ? PuzzleJson.of(puzzle, proved).line() : PuzzleCode.write(puzzle));
    }

    private Recipe recipe() {
        require(
                size >= Puzzle.MIN_SIZE && size <= Puzzle.LARGEST_SIZE,
                "--size must be from " + Puzzle.MIN_SIZE + " to " + Puzzle.LARGEST_SIZE + ".");
        boolean beginner = levelName.equalsIgnoreCase("beginner");
        Level level = Level.withId(beginner ? Level.EASY.id() : levelName.toLowerCase(Locale.ROOT))
                .filter(named -> named != Level.UNRATED)
                .orElseThrow(() -> wrongCall("--level must be beginner, easy, medium, hard, expert or master."));
        if (beginner && (game != Game.CALCUDOKU || hidden)) {
            throw wrongCall("--level beginner is for Calcudoku with its operations shown.");
        }
        require(!hidden || game != Game.MATHRAX, "--hidden is for cages, and Mathrax has none.");
        if (game != Game.CALCUDOKU && (largeCages || longCages || values != Values.ONE)) {
            throw wrongCall("--values, --long-cages and --large-cages are for Calcudoku.");
        }
        if (beginner && (largeCages || longCages)) {
            throw wrongCall("--level beginner has only cages of two cells.");
        }
        CageSizes cageSizes = beginner ? CageSizes.PAIRS : largeCages ? CageSizes.LARGE : CageSizes.USUAL;
        return new Recipe(game, size, level, operations(), hidden, cageSizes, values, longCages);
    }

    private static String signsOf(Collection<Operation> operations) {
        return operations.stream()
                .sorted()
                .map(operation -> String.valueOf(operation.sign()))
                .collect(Collectors.joining());
    }

    private Set<Operation> operations() {
        Set<Operation> operations = EnumSet.noneOf(Operation.class);
        for (char sign : signs.replaceAll("[,\\s]", "").toCharArray()) {
            Operation operation = Operation.typedAs(sign);
            if (operation == null || operation == Operation.HIDDEN) {
                throw wrongCall("--operations takes the signs " + ALL_SIGNS + ", not '" + sign + "'.");
            }
            operations.add(operation);
        }
        require(!operations.isEmpty(), "--operations needs at least one of the signs " + ALL_SIGNS + ".");
        return operations;
    }

    /** The seed as it is where it fits an {@code int}, and its hash otherwise. */
    private int seedNumber() {
        if (seed == null) {
            return new Random().nextInt();
        }
        try {
            return Integer.parseInt(seed);
        } catch (NumberFormatException notAnInt) {
            return seed.hashCode();
        }
    }
}
