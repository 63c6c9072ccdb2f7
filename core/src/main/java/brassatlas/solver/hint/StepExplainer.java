package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Measure;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.PointerWords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Explains a given step, such as a drill's or one that a hint inherits, with the same arguments, words and pictures as a hint. It finds the
 * easiest patterns of the step's own technique that remove what the step does.
 */
public final class StepExplainer {
    /** A clue that rules out the same by sight, and weighs no more than this, is the better reason for what was told. */
    private static final int PLAIN = 20;

    private final StartingBoard board;
    private final CellGroups groups;
    private final ChainPruner pruner;

    private final Level level;
    private @Nullable Repertoire repertoire;

    StepExplainer(StartingBoard board, CellGroups groups, Level level) {
        this.board = board;
        this.groups = groups;
        this.level = level;
        pruner = new ChainPruner(board, groups.work);
    }

    /**
     * Words steps that follow one another from these candidates, on a board that shows these digits.
     *
     * @param trail the steps that led to the candidates; those that an explanation rests on come with it, folded
     */
    public static List<Hint.Explanation> explain(
            Puzzle puzzle, Grid digits, List<Step> trail, List<Step> steps, int[] candidates) {
        List<Hint.Explanation> explanations = new ArrayList<>();
        List<Step> before = new ArrayList<>(trail);
        int[] left = candidates.clone();
        CellGroups groups = new CellGroups(puzzle);
        for (Step step : steps) {
            StartingBoard board = new StartingBoard(puzzle, digits, left, before);
            groups.restart(board);
            int[] wanted = Trail.struckBy(List.of(step.within(left)), left.length);
            List<ChosenStep> chosen =
                    new StepExplainer(board, groups, step.technique().level()).chosenSteps(step, left, wanted, false);
            if (!chosen.isEmpty()) {
                chosen.addAll(0, new StepExplainer(board, groups, Level.EXPERT).proofOf(wanted));
            }
            List<HintStep> laidOut = StepLayout.of(board, chosen);
            Citations citations = new Citations(board, laidOut);
            for (int i = 0; i < laidOut.size(); i++) {
                explanations.add(
                        laidOut.get(i).worded(puzzle.size(), citations.facts(i), new Hint.Progress(0, "", List.of())));
            }
            before.add(step);
            step.applyTo(left);
        }
        return explanations;
    }

    /** Folded steps that prove again, from the board as it stands, those of the wanted removals that it was told. */
    List<ChosenStep> proofOf(int[] wanted) {
        groups.work.restart();
        List<ChosenStep> proof = new ArrayList<>();
        for (int i = board.told.size() - 1; i >= 0; i--) {
            StartingBoard.Told told = board.told.get(i);
            if (told.removesAny(wanted)) {
                List<ChosenStep> steps = chosenSteps(told.step(), told.before(), wanted, true);
                steps.replaceAll(step -> step.withFolded(true));
                proof.addAll(0, steps);
                if (told.removesAny(wanted)) {
                    board.unexplained.add(told.code());
                }
            }
        }
        return proof;
    }

    /** Says where to look for one step. */
    public static String pointer(Puzzle puzzle, Step step) {
        return PointerWords.at(
                step.technique(),
                step.subject().lines(),
                clues(puzzle, step),
                focus(puzzle, step).get(0),
                puzzle.size());
    }

    /** The cells that a pointer to the step speaks of. */
    public static List<Integer> focus(Puzzle puzzle, Step step) {
        Subject subject = step.subject();
        List<Integer> cells = new ArrayList<>();
        switch (step.technique()) {
            case ONLY_CANDIDATE -> step.removals().forEach(removal -> cells.add(removal.cell()));
            case TRIAL -> cells.add(subject.cell());
            case ONLY_PLACE, LINE_ARRANGEMENTS, LINE_SUM, LINE_PRODUCT, CROSSING_LINES ->
                cells.addAll(subject.lineCells(puzzle.size()));
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS, CLUE_CLAIMS_DIGIT, LINE_CLAIMS_DIGIT, CLUE_PAIR ->
                clues(puzzle, step).forEach(clue -> cells.addAll(clue.cells()));
        }
        return cells;
    }

    private static List<Clue> clues(Puzzle puzzle, Step step) {
        return Lists.map(step.subject().clues(), number -> puzzle.clues().get(number));
    }

    /**
     * Takes the step's part of what is wanted, and wants its premises instead. Empty where the step does not follow.
     *
     * @param inherited whether it is a fact's proof, for which a clue may stand in for the step's own technique
     */
    private List<ChosenStep> chosenSteps(Step step, int[] candidates, int[] wanted, boolean inherited) {
        int[] own = Trail.struckBy(List.of(step.within(wanted)), wanted.length);
        List<Link> links = new ArrayList<>();
        if (inherited) {
            List<Pattern> inSight = new ArrayList<>();
            for (PatternScanner scanner : repertoire().scanners) {
                if (scanner.floor() == Repertoire.WHOLE_CLUE && Cells.digitsIn(scanner.cells(), own) != Digits.NONE) {
                    scanner.finder().find(board.sighted, inSight::add);
                }
            }
            inSight.removeIf(pattern -> pattern.weight(board.sighted) > PLAIN);
            int[] rest = own.clone();
            links = cover(inSight, board.sighted, rest);
            links = !Cells.any(rest) ? links : List.of();
        }
        if (links.isEmpty()) {
            links = step.technique() == Technique.TRIAL
                    ? trial(step.subject(), candidates)
                    : cover(patterns(step, candidates, inherited), candidates, own);
        }
        return pruner.chosenSteps(links, candidates, wanted);
    }

    private Repertoire repertoire() {
        if (repertoire == null) {
            repertoire = new Repertoire(board, groups, level);
        }
        return repertoire;
    }

    private List<Link> trial(Subject subject, int[] candidates) {
        ChainSearch stalled = new ChainSearch(board, groups.work, List.of(), candidates);
        ChainSearch inner = new ChainSearch(stalled, repertoire().withPlacedDigits(), subject.cell(), subject.digits());
        inner.lookEverywhere();
        inner.run();
        return inner.ends().isEmpty()
                ? List.of()
                : List.of(link(new TrialPattern(
                        board,
                        subject.cell(),
                        subject.digits(),
                        inner.ends().get(0).chain())));
    }

    private List<Pattern> patterns(Step step, int[] candidates, boolean inherited) {
        Technique technique = step.technique();
        List<Pattern> patterns = new ArrayList<>();
        if (technique == Technique.ONLY_CANDIDATE) {
            patterns.add(new PlacedDigit(board, step.subject().cell()));
        }
        List<Integer> subject = focus(board.puzzle, step);
        boolean isTotal = technique == Technique.LINE_SUM || technique == Technique.LINE_PRODUCT;
        for (PatternScanner scanner : repertoire().scanners) {
            boolean isAlike = scanner.technique() == technique
                    || (inherited
                            && technique == Technique.ORIGINAL_COMBINATIONS
                            && scanner.technique() == Technique.CURRENT_COMBINATIONS);
            // A drill looks further, for an easier way to the same removals.
            if (isAlike
                    && (!inherited
                            || Cells.count(scanner.cells(), subject::contains) >= (isTotal ? subject.size() : 1))) {
                scanner.finder().find(candidates, patterns::add);
            }
        }
        if (technique == Technique.CLUE_PAIR) {
            // A patient player may compare longer lists than any scanner does.
            Fillings own = groups.clues.get(step.subject().clue()).fillings(board, candidates, Combinations.BUDGET);
            Fillings other =
                    groups.clues.get(step.subject().clues().get(1)).fillings(board, candidates, Combinations.BUDGET);
            if (own != null && other != null) {
                Neighbours.find(board, own, other, false, groups.work, candidates, patterns::add);
            }
        }
        if (isTotal) {
            addOwnCut(step, candidates, patterns);
        }
        return patterns;
    }

    /** A step may count a cage with one cell in the lines as a whole, where a hint would take two steps. */
    private void addOwnCut(Step step, int[] candidates, List<Pattern> patterns) {
        List<Fillings> tables = new ArrayList<>();
        for (int clue : step.subject().clues()) {
            Fillings table = groups.clues.get(clue).fillings(board, candidates, CellGroup.FEW_TRIES);
            if (table != null) {
                tables.add(table);
            }
        }
        Measure measure = Measure.of(step.technique());
        List<Line> lines = step.subject().lines();
        List<LinePart> parts =
                LinePart.cut(board, measure, Cells.of(step.subject().lineCells(board.size)), tables, candidates, 1);
        LineTotal.Band band = new LineTotal.Band(
                lines, measure, lines.size() * measure.lineTotal(board.puzzle.values(), board.size), parts);
        LineTotal.find(board, band, true, candidates, patterns::add);
        LineTotal.find(board, band, false, candidates, patterns::add);
    }

    /** Takes the pattern that removes the most for its weight, until all that is wanted is removed. */
    private static List<Link> cover(List<Pattern> patterns, int[] candidates, int[] wanted) {
        List<Link> links = new ArrayList<>();
        while (true) {
            Pattern best = null;
            int bestWorth = 0;
            for (Pattern pattern : patterns) {
                int[] struck = pattern.struckBy(candidates);
                int count = 0;
                for (int cell : pattern.scope) {
                    count += Digits.count(struck[cell] & wanted[cell]);
                }
                int worth = count == 0 ? 0 : 1 + 1000 * count / pattern.weight(candidates);
                if (worth > bestWorth) {
                    best = pattern;
                    bestWorth = worth;
                }
            }
            if (best == null) {
                return links;
            }
            links.add(link(best));
            int[] struck = best.struckBy(candidates);
            for (int cell : best.scope) {
                wanted[cell] &= ~struck[cell];
            }
        }
    }

    private static Link link(Pattern pattern) {
        return new Link(pattern, new int[pattern.scope.length], List.of(), 0, false);
    }
}
