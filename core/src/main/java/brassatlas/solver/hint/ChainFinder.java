package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Removal;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Weighs the digits that a board could yield next, and chooses the one whose explanation is the least work to follow. */
final class ChainFinder {
    /** Past this many steps, a hint stops at a note that a hard step removes. */
    private static final int LONG_CHAIN = 9;

    /** On a Master board, a short trial competes with any chain that costs more than this. */
    private static final int BEFORE_TRIALS = 45;

    /** What it costs to take one step of an earlier hint on trust, or to look it up. */
    private static final int RECALL = 4;

    private final StartingBoard board;
    private final CellGroups groups;
    private final Grid answer;
    private final ChainPruner pruner;

    /** What is known, but for the cells that have one candidate: a clue may be an easier reason for those. */
    private final int[] start;

    /** Whether it found a chain that did not hold when replayed. */
    boolean metBrokenChain;

    ChainFinder(StartingBoard board, CellGroups groups, Grid answer) {
        this.board = board;
        this.groups = groups;
        this.answer = answer;
        pruner = new ChainPruner(board, groups.work);
        start = board.known.clone();
        groups.restart(board);
    }

    /** The easiest chain within a level's repertoire. */
    Optional<Chain> find(Level level) {
        List<ChosenStep> best = null;
        int[] inherited = {};
        int bestCell = Subject.NO_CELL;
        int bestWeight = Integer.MAX_VALUE;
        for (Link end : ends(level)) {
            if (best != null && (!groups.work.allowsRivals() || end.cost > bestWeight + bestWeight / 4)) {
                break;
            }
            List<Link> links =
                    end.pattern instanceof LastCandidate ? List.of(end) : pruner.pruned(end.chain(), start, 1);
            if (links.isEmpty()) {
                // Replayed in order, each step removes all that it can, and a later one may then no longer apply.
                metBrokenChain = true;
                continue;
            }
            int cell = end.pattern instanceof LastCandidate
                    ? end.pattern.scope[0]
                    : Objects.requireNonNull(ChainPruner.endOf(links, start, 1)).cell();
            int[] wanted = new int[start.length];
            List<ChosenStep> chosenSteps = chosenSteps(links, cell, wanted);
            int passedOver = passedOver(chosenSteps, cell);
            if (passedOver != Subject.NO_CELL || isOverExplained(cell, chosenSteps, wanted)) {
                cell = passedOver == Subject.NO_CELL ? cell : passedOver;
                chosenSteps = chosenSteps(List.of(lastCandidate(cell)), cell, wanted);
            }
            int weight = RECALL * recalled(wanted);
            for (ChosenStep chosen : chosenSteps) {
                weight += chosen.folded() ? RECALL / 2 : chosen.weight();
            }
            if (weight < bestWeight) {
                best = chosenSteps;
                inherited = wanted;
                bestCell = cell;
                bestWeight = weight;
            }
        }
        if (best == null) {
            return Optional.empty();
        }
        boolean isOneStep = best.get(0).pattern() instanceof LastCandidate && recalled(inherited) == 1;
        best.addAll(0, new StepExplainer(board, groups, level).proofOf(inherited));
        if (isOneStep && best.size() > 1 && !(best.get(best.size() - 2).pattern() instanceof TrialPattern)) {
            // The whole reason would lie behind one Why, so it is told instead.
            best.remove(best.size() - 1);
            best.add(best.remove(best.size() - 1).withFolded(false));
        }
        return board.unexplained.isEmpty()
                ? Optional.of(chain(StepLayout.of(board, best), bestCell))
                : Optional.empty();
    }

    /** The steps that give a cell its digit. What they take from earlier hints is left in {@code wanted}. */
    private List<ChosenStep> chosenSteps(List<Link> links, int cell, int[] wanted) {
        Arrays.fill(wanted, Digits.NONE);
        wanted[cell] = board.all & ~Digits.of(answer.digit(cell));
        return pruner.chosenSteps(links, links.get(0).pattern instanceof LastCandidate ? board.placed : start, wanted);
    }

    /** A digit that is in plain sight needs no other step, and no harder one. */
    private boolean isOverExplained(int cell, List<ChosenStep> steps, int[] wanted) {
        return Digits.isSingle(board.sighted[cell])
                && (steps.size() > 1 || recalled(wanted) > 0 || steps.get(0).weight() > lastCandidate(cell).weight);
    }

    /** A list of ways would take a cell whose digit is in plain sight as filled, so that digit must come first. */
    private int passedOver(List<ChosenStep> steps, int goal) {
        for (ChosenStep step : steps) {
            for (int cell : step.pattern() instanceof FewWays ? step.pattern().scope : new int[0]) {
                if (cell != goal && !board.isPlaced(cell) && Digits.isSingle(board.sighted[cell])) {
                    return cell;
                }
            }
        }
        return Subject.NO_CELL;
    }

    /** How many steps of earlier hints remove any of these candidates. */
    private int recalled(int[] wanted) {
        return Lists.count(board.told, told -> told.removesAny(wanted));
    }

    private Link lastCandidate(int cell) {
        Pattern last = new LastCandidate(board, cell);
        return new Link(last, new int[1], List.of(), last.weight(start), false);
    }

    private List<Link> ends(Level level) {
        List<Integer> singles =
                Lists.indices(start.length, cell -> !board.isPlaced(cell) && Digits.isSingle(board.known[cell]));
        singles.forEach(cell -> start[cell] = Digits.isSingle(board.sighted[cell]) ? board.all : board.sighted[cell]);
        singles.removeIf(cell -> board.sighted[cell] == board.all);
        Repertoire repertoire = new Repertoire(board, groups, level);
        ChainSearch search = new ChainSearch(board, groups.work, repertoire.scanners, start);
        singles.forEach(cell -> search.addEnd(lastCandidate(cell)));
        List<Link> inPlainSight = List.copyOf(search.ends());
        search.followNotes();
        search.runTo(BEFORE_TRIALS);
        Trials trials = level.compareTo(Level.MASTER) >= 0 ? new Trials(board, groups, repertoire, answer) : null;
        if (trials != null && search.ends().isEmpty()) {
            trials.advance(search, false);
        }
        search.run();
        while (trials != null
                && search.ends().isEmpty()
                && (trials.advance(search, false) || trials.advance(search, true))) {
            search.run();
        }
        groups.clues.forEach(group -> group.rebase(board.known));
        // Notes make a step look cheap to the search, so such steps can crowd out a digit that is easier to see.
        return Lists.concat(
                search.ends(), Lists.where(inPlainSight, end -> !search.ends().contains(end)));
    }

    /** A long chain on a board with notes stops at the first note that a step beyond Medium removes. */
    private Chain chain(List<HintStep> steps, int cell) {
        int unfolded = Lists.count(steps, step -> !step.folded());
        for (int i = 0; i < steps.size() - 1 && unfolded > LONG_CHAIN; i++) {
            HintStep step = steps.get(i);
            if (step.folded()
                    || step.proved().isEmpty()
                    || step.technique().level().compareTo(Level.HARD) < 0) {
                continue;
            }
            for (Removal removal : step.proof().get(step.proof().size() - 1).removals()) {
                int noted = removal.digits() & board.known[removal.cell()] & board.notes[removal.cell()];
                if (noted != Digits.NONE) {
                    return new Chain(
                            board,
                            steps.subList(0, i + 1),
                            new Hint.Conclusion(Hint.Kind.REMOVE_NOTE, removal.cell(), Digits.lowest(noted)));
                }
            }
        }
        return new Chain(board, steps, new Hint.Conclusion(Hint.Kind.ENTER_DIGIT, cell, answer.digit(cell)));
    }
}
