package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Hint;
import brassatlas.proof.Limit;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each chosen step its argument and picture. The digits that a trial plainly forces share one picture. */
final class StepLayout {
    /** A picture shows at most this many cells that are forced in turn. */
    private static final int MAX_FORCED = 3;

    private final StartingBoard board;
    private final List<HintStep> steps = new ArrayList<>();

    /** Within a trial, the cells that are forced, while they wait for their picture. */
    private final List<Hint.Mark> forced = new ArrayList<>();

    private StepLayout(StartingBoard board) {
        this.board = board;
    }

    static List<HintStep> of(StartingBoard board, List<ChosenStep> chosenSteps) {
        StepLayout laid = new StepLayout(board);
        ProofSoFar soFar = new ProofSoFar(board);
        for (int i = 0; i < chosenSteps.size(); i++) {
            ChosenStep chosen = chosenSteps.get(i);
            boolean isLast = i == chosenSteps.size() - 1;
            BeforeAndAfter change = new BeforeAndAfter(chosen, soFar, isLast);
            if (chosen.pattern() instanceof TrialPattern trial && !change.proof.isEmpty()) {
                Step refuted = change.proof.get(0);
                List<Step> consequences = laid.addTrial(trial, chosen, soFar.supposing(trial.cell, trial.digit));
                change.proof.set(0, new Step(refuted.technique(), refuted.subject(), refuted.removals(), consequences));
            }
            if (!change.proof.isEmpty() || isLast) {
                laid.add(chosen, change, List.of(), null, chosen.folded());
            }
            soFar.take(change.gives);
        }
        return StepJoiner.joined(laid.steps);
    }

    /** Adds the supposition and its consequences, and gives their proof. */
    private List<Step> addTrial(TrialPattern trial, ChosenStep chosen, ProofSoFar soFar) {
        Argument.Suppose suppose = new Argument.Suppose(trial.cell, board.value(Digits.lowest(trial.digit)));
        List<Integer> cell = List.of(trial.cell);
        addPlain(
                suppose,
                new HintStep.Picture(
                        cell, cell, List.of(), List.of(), List.of(), List.of(), List.copyOf(soFar.ghosts), List.of()),
                suppose,
                chosen);

        for (ChosenStep consequence : chosen.consequences()) {
            if (consequence.pattern() instanceof PlacedDigit placed) {
                force(placed.source, soFar);
            }
            BeforeAndAfter change = new BeforeAndAfter(consequence, soFar, true);
            boolean isDeadEnd = change.decided != Subject.NO_CELL && change.digit == Digits.NONE;
            boolean isPlain = consequence.pattern() instanceof PlacedDigit && !isDeadEnd;
            // What a drawn digit has removed already is not in the step's proof, but later steps count on it.
            Arrays.setAll(
                    soFar.candidates, at -> soFar.candidates[at] & ~consequence.needed()[at]);
            if (change.proof.isEmpty()) {
                continue;
            }

            soFar.take(change.proof);
            if (isPlain) {

                change.proof.get(0).removals().forEach(removal -> force(removal.cell(), soFar));
            }
            if (!isPlain || forced.size() >= MAX_FORCED) {
                addForced(soFar, suppose, chosen);
            }
            if (!isPlain) {
                add(consequence, change, soFar.ghosts, suppose, chosen.folded());
                if (change.digit != Digits.NONE) {
                    soFar.draw(change.decided, change.digit);
                }
            }
            if (isDeadEnd) {
                break;
            }
        }
        return soFar.consequences;
    }

    /** Draws the digit of a cell that has one candidate, unless it is on show. */
    private void force(int cell, ProofSoFar soFar) {
        int digit = soFar.candidates[cell];
        if (Digits.isSingle(digit) && soFar.shown(List.of())[cell] == board.all) {
            int sight = soFar.sight()[cell] | digit;
            forced.add(new Hint.Mark(cell, digit, board.sighted[cell] & ~sight, sight & ~digit));
            soFar.draw(cell, digit);
        }
    }

    private void addForced(ProofSoFar soFar, Argument.Suppose suppose, ChosenStep trial) {
        List<Integer> cells = Lists.map(forced, Hint.Mark::cell);
        List<Integer> values = new ArrayList<>();
        List<Integer> witnesses = new ArrayList<>();
        List<Removal> relies = new ArrayList<>();
        for (Hint.Mark mark : forced) {
            int[] shown = soFar.shown(cells.subList(values.size(), cells.size()));
            witnesses.addAll(
                    Sightings.ofCell(board, shown, mark.cell(), board.all & ~mark.kept() & ~mark.faint()).witnesses);
            values.addAll(board.values(mark.kept()));
            relies.add(new Removal(mark.cell(), mark.faint()));
        }
        if (!cells.isEmpty()) {
            addPlain(
                    new Argument.Forced(cells, values),
                    new HintStep.Picture(
                            cells,
                            cells,
                            List.of(),
                            List.copyOf(forced),
                            List.of(),
                            Lists.indices(board.placed.length, witnesses::contains),
                            List.copyOf(soFar.ghosts),
                            relies),
                    suppose,
                    trial);
        }
        forced.clear();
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
            List<Hint.Mark> earlier,
            Argument.@Nullable Suppose suppose,
            boolean folded) {
        Reasoning reasoning = change.reasoning();
        List<Hint.Mark> ghosts = new ArrayList<>(earlier);
        if (change.digit != Digits.NONE) {
            ghosts.add(new Hint.Mark(change.decided, change.digit, Digits.NONE, Digits.NONE));
        }
        HintStep step = new HintStep(
                suppose != null ? Technique.TRIAL : change.technique(),
                track(chosen),
                chosen.pattern().clues(),
                reasoning,
                change.picture(reasoning, ghosts),
                suppose,
                folded,
                chosen.weight(),
                change.proof);
        steps.addAll(inTwoSentences(step, List.copyOf(earlier)));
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
        List<Hint.Mark> marks = Lists.where(step.picture().marks(), mark -> cells.contains(mark.cell()));
        List<Removal> relies = Lists.where(step.picture().relies(), removal -> cells.contains(removal.cell()));
        List<Integer> named = lead.limit() instanceof Limit.OneCell one ? List.of(one.cell()) : List.of();
        HintStep.Picture listed = new HintStep.Picture(
                cells, named, List.of(), marks, List.of(), step.picture().witnesses(), ghosts, relies);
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
