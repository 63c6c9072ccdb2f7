package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Candidates;
import brassatlas.proof.Hint;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each chosen step its argument and picture. The digits that a trial plainly forces share one picture. */
final class StepLayout {
    /** A picture numbers at most this many cells that are forced in turn. */
    private static final int MAX_FORCED = 5;

    private final StartingBoard board;
    private final List<HintStep> steps = new ArrayList<>();

    private StepLayout(StartingBoard board) {
        this.board = board;
    }

    static List<HintStep> of(StartingBoard board, List<ChosenStep> chosenSteps) {
        StepLayout laid = new StepLayout(board);
        int[] candidates = board.known;
        for (int i = 0; i < chosenSteps.size(); i++) {
            ChosenStep chosen = chosenSteps.get(i);
            BeforeAndAfter change = new BeforeAndAfter(chosen, candidates);
            if (chosen.pattern() instanceof TrialPattern trial && !change.proof.isEmpty()) {
                Step refuted = change.proof.get(0);
                change.proof.set(
                        0,
                        new Step(
                                refuted.technique(),
                                refuted.subject(),
                                refuted.removals(),
                                laid.addTrial(trial, chosen, candidates)));
            }
            if (!change.proof.isEmpty() || i == chosenSteps.size() - 1) {
                laid.add(chosen, change, new ArrayList<>(), null, chosen.folded(), change.proof);
            }
            candidates = change.after;
        }
        return StepJoiner.joined(laid.steps);
    }

    /** Adds the supposition and its consequences, and gives their proof. */
    private List<Step> addTrial(TrialPattern trial, ChosenStep chosen, int[] start) {
        Argument.Suppose suppose = new Argument.Suppose(trial.cell, board.value(Digits.lowest(trial.digit)));
        List<Hint.Mark> ghosts =
                new ArrayList<>(List.of(new Hint.Mark(trial.cell, trial.digit, Digits.NONE, Digits.NONE)));
        List<Integer> cell = List.of(trial.cell);
        addPlain(
                suppose,
                new HintStep.Picture(cell, List.of(), List.of(), List.of(), List.of(), List.copyOf(ghosts)),
                suppose,
                chosen);
        List<Step> proof = new ArrayList<>();
        int[] candidates = trial.supposed(start);
        List<Integer> forced = new ArrayList<>();
        for (ChosenStep consequence : chosen.consequences()) {
            BeforeAndAfter change = new BeforeAndAfter(consequence, candidates);
            if (change.proof.isEmpty() || Candidates.emptyCell(candidates) != Subject.NO_CELL) {
                continue;
            }
            proof.addAll(change.proof);
            int decided = change.decided();
            if (!(consequence.pattern() instanceof PlacedDigit)
                    || (decided != Subject.NO_CELL && change.after[decided] == Digits.NONE)) {
                addForced(forced, candidates, ghosts, suppose, chosen);
                add(consequence, change, ghosts, suppose, chosen.folded(), List.of());
            } else {
                int[] before = candidates;
                forced.addAll(Cells.where(
                        consequence.pattern().scope,
                        at -> Digits.isSingle(change.after[at]) && change.after[at] != before[at]));
                if (forced.size() >= MAX_FORCED) {
                    addForced(forced, change.after, ghosts, suppose, chosen);
                }
            }
            candidates = change.after;
        }
        return proof;
    }

    private void addForced(
            List<Integer> forced,
            int[] candidates,
            List<Hint.Mark> ghosts,
            Argument.Suppose suppose,
            ChosenStep trial) {
        if (forced.isEmpty()) {
            return;
        }
        List<Integer> values = new ArrayList<>();
        List<Integer> witnesses = new ArrayList<>();
        for (int cell : forced) {
            values.addAll(board.values(candidates[cell]));
            for (Hint.Mark ghost : ghosts) {
                if (Line.shared(board.size, cell, ghost.cell())
                        && (board.known[cell] & ghost.kept()) != Digits.NONE
                        && !witnesses.contains(ghost.cell())) {
                    witnesses.add(ghost.cell());
                }
            }
            ghosts.add(new Hint.Mark(cell, candidates[cell], Digits.NONE, Digits.NONE));
        }
        List<Integer> cells = List.copyOf(forced);
        forced.clear();
        addPlain(
                new Argument.Forced(cells, values),
                new HintStep.Picture(cells, List.of(), List.of(), List.of(), witnesses, List.copyOf(ghosts)),
                suppose,
                trial);
    }

    private void addPlain(Argument argument, HintStep.Picture picture, Argument.Suppose suppose, ChosenStep trial) {
        Reasoning reasoning = new Reasoning(argument, List.of(), new Outcome.Said());
        steps.add(new HintStep(
                Technique.TRIAL,
                track(trial),
                List.of(),
                reasoning,
                picture,
                suppose,
                trial.folded(),
                trial.weight(),
                List.of()));
    }

    private void add(
            ChosenStep chosen,
            BeforeAndAfter change,
            List<Hint.Mark> ghosts,
            Argument.@Nullable Suppose suppose,
            boolean folded,
            List<Step> proof) {
        Reasoning reasoning = change.reasoning(ghosts);
        List<Hint.Mark> earlier = List.copyOf(ghosts);
        int decided = change.decided();
        if (decided != Subject.NO_CELL && change.after[decided] != Digits.NONE) {
            ghosts.add(new Hint.Mark(decided, change.after[decided], Digits.NONE, Digits.NONE));
        }
        Technique technique = suppose != null
                ? Technique.TRIAL
                : chosen.pattern().step(chosen.premises()).technique();
        HintStep step = new HintStep(
                technique,
                track(chosen),
                chosen.pattern().clues(),
                reasoning,
                change.picture(List.copyOf(ghosts)),
                suppose,
                folded,
                chosen.weight(),
                proof);
        steps.addAll(inTwoSentences(step, earlier));
    }

    /** Where a list of ways, a reason and an outcome would make three sentences, the list has a step of its own. */
    private static List<HintStep> inTwoSentences(HintStep step, List<Hint.Mark> ghosts) {
        Reasoning reasoning = step.reasoning();
        Argument.Ways lead = null;
        Argument rest = reasoning.argument();
        if (rest instanceof Argument.Neighbours pair && !(reasoning.outcome() instanceof Outcome.Said)) {
            lead = pair.theirs();
            rest = new Argument.Neighbours(
                    pair.clue(), pair.other(), null, pair.blocking(), pair.cells(), pair.values());
        } else if (rest instanceof Argument.Claim claim && reasoning.outcome() instanceof Outcome.DeadEnd) {
            lead = claim.ways();
            rest = new Argument.Claim(claim.clue(), claim.line(), claim.values(), null);
        }
        if (lead == null) {
            return List.of(step);
        }
        List<Integer> cells = lead.clue().cells();
        List<Hint.Mark> marks = new ArrayList<>(step.picture().marks());
        marks.removeIf(mark -> !cells.contains(mark.cell()));
        HintStep.Picture listed = new HintStep.Picture(
                cells, List.of(), marks, List.of(), step.picture().witnesses(), ghosts);
        return List.of(
                step.saying(new Reasoning(lead, reasoning.sum(), new Outcome.Said()), listed, List.of()),
                step.saying(new Reasoning(rest, List.of(), reasoning.outcome()), step.picture(), step.proof()));
    }

    /** It differs from the puzzle's own game only in Sealed cages. */
    private Game track(ChosenStep chosen) {
        boolean ofSeals = chosen.pattern() instanceof CluePattern pattern
                ? pattern.clue instanceof Seal
                : board.puzzle.cages().isEmpty();
        return ofSeals ? Game.MATHRAX : Game.CALCUDOKU;
    }
}
