package brassatlas.charts.publish;

import brassatlas.proof.Certificate;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.Deductions;
import brassatlas.text.PuzzleWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Chooses the atlas from many contenders. Nothing here depends on chance or on the time, so the same generator always
 * gives the same atlas.
 */
final class AtlasCurator {
    /** The first charts bring in these kinds of seal, one each. */
    static final List<Operation> SEAL_KINDS = List.of(
            Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE, Operation.EVEN, Operation.ODD);

    /** The opening charts have more givens than logic needs, so that the new seal is all there is to learn. */
    private static final List<Integer> OPENING_GIVENS = List.of(6, 5, 5, 4, 4, 4);

    private static final int CONTENDERS_PER_CHART = 100;
    private static final int FEWEST_SEALS = 2;

    private static final List<Stage> STAGES = List.of(
            new Stage(4, Level.EASY, 20, 90),
            new Stage(4, Level.MEDIUM, 14, 100),
            new Stage(5, Level.EASY, 20, 85),
            new Stage(5, Level.MEDIUM, 24, 90),
            new Stage(5, Level.HARD, 16, 100),
            new Stage(6, Level.EASY, 18, 85),
            new Stage(6, Level.MEDIUM, 22, 90),
            new Stage(6, Level.HARD, 20, 100));

    /** A run of charts that climbs through the easiest {@code percent} of its contenders, leaving room for the next. */
    private record Stage(int size, Level level, int charts, int percent) {}

    private final Contenders contenders = new Contenders();
    private final List<Contender> chosen = new ArrayList<>();

    private AtlasCurator() {}

    /** The text of each of the atlas's files, by its path. */
    static Map<String, String> curate(Consumer<String> progress) {
        AtlasCurator curator = new AtlasCurator();
        for (int index = 0; index < SEAL_KINDS.size(); index++) {
            curator.chooseOpening(index);
        }
        for (Stage stage : STAGES) {
            progress.accept(
                    "Choosing " + stage.charts + " charts of " + PuzzleWords.sizeAndLevel(stage.size, stage.level));
            curator.chooseStage(stage);
        }
        return curator.files();
    }

    private void chooseOpening(int index) {
        Operation newKind = SEAL_KINDS.get(index);
        Recipe recipe = Recipe.of(Game.MATHRAX, 4, Level.EASY, Set.copyOf(SEAL_KINDS.subList(0, index + 1)), false);
        Random random = new Random(index);
        int floor = effortSoFar(4);
        choose(contenders.deal(recipe, chosen.size(), 4 * CONTENDERS_PER_CHART).stream()
                .map(contender -> withGivens(contender, OPENING_GIVENS.get(index), random))
                .filter(contender -> isEligible(contender) && contender.effort() >= floor)
                .filter(contender -> newKind == Operation.DIVIDE || twinSeals(contender) == 0)
                .filter(contender -> contenders.needs(contender.puzzle(), newKind))
                .min(Contender.BY_EFFORT));
    }

    private Contender withGivens(Contender contender, int count, Random random) {
        Grid givens = contender.puzzle().givens();
        while (givens.filledCount() < count) {
            int cell = random.nextInt(givens.cellCount());
            givens = givens.with(cell, contender.answer().digit(cell));
        }
        return contenders.rated(new Puzzle(givens, List.of(), contender.puzzle().seals()), contender.answer());
    }

    /** Cuts the contenders into equal bands of effort, and takes the most appealing of each band. */
    private void chooseStage(Stage stage) {
        Recipe recipe = Recipe.of(Game.MATHRAX, stage.size, stage.level);
        List<Contender> pool = contenders.deal(recipe, chosen.size(), stage.charts * CONTENDERS_PER_CHART);
        int floor = effortSoFar(stage.size);
        List<Contender> climb = pool.subList(0, pool.size() * stage.percent / 100).stream()
                .filter(contender -> contender.effort() >= floor)
                .toList();
        for (int band = 0; band < stage.charts; band++) {
            choose(climb.subList(climb.size() * band / stage.charts, climb.size() * (band + 1) / stage.charts).stream()
                    .filter(this::isEligible)
                    .max(Comparator.comparingDouble(this::appeal)));
        }
    }

    private boolean isEligible(Contender contender) {
        return contender.puzzle().seals().size() >= FEWEST_SEALS && contenders.isFresh(contender.puzzle());
    }

    /** Favours variety: many kinds of seal, the kinds that this size has seen least, an answer not yet used, and real arithmetic. */
    private double appeal(Contender contender) {
        List<Seal> earlier = ofSize(contender.puzzle().size()).stream()
                .flatMap(chart -> chart.puzzle().seals().stream())
                .toList();
        double commonness = contender.puzzle().seals().stream()
                        .mapToDouble(seal -> earlier.stream()
                                .filter(other -> other.operation() == seal.operation())
                                .count())
                        .average()
                        .orElseThrow()
                / (earlier.size() + 1);
        long sameAnswers = chosen.stream()
                .filter(chart -> chart.answer().equals(contender.answer()))
                .count();
        return contender.sealKinds().size() - 20 * commonness - 3 * sameAnswers - twinSeals(contender);
    }

    /** 0− and 1÷ need no arithmetic: they only say that each diagonal repeats a digit. */
    private static long twinSeals(Contender contender) {
        return contender.puzzle().seals().stream()
                .filter(seal ->
                        seal.operation().needsTwoCells() && seal.operation().holds(seal.target(), 1, 1))
                .count();
    }

    private void choose(Optional<Contender> best) {
        Contender contender = best.orElseThrow(
                () -> new CannotPublish("No contender is fit to be chart " + (chosen.size() + 1) + "."));
        chosen.add(contender);
        contenders.markPublished(contender.puzzle());
    }

    private int effortSoFar(int size) {
        return ofSize(size).stream().mapToInt(Contender::effort).max().orElse(0);
    }

    private List<Contender> ofSize(int size) {
        return chosen.stream().filter(chart -> chart.puzzle().size() == size).toList();
    }

    private Map<String, String> files() {
        List<Chart> charts = new ArrayList<>();
        Map<String, Map<Integer, Certificate>> deductions = new TreeMap<>();
        for (Contender contender : chosen) {
            int number = charts.size() + 1;
            charts.add(new Chart(number, contender.puzzle(), contender.rating().level()));
            deductions
                    .computeIfAbsent(Deductions.path(number), path -> new TreeMap<>())
                    .put(number, contender.rating().certificate());
        }
        Map<String, String> files = new TreeMap<>(Map.of(Atlas.PATH, new Atlas(charts).text()));
        deductions.forEach((path, certificates) -> files.put(path, Deductions.text(certificates)));
        return files;
    }
}
