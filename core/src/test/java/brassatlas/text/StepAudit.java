package brassatlas.text;

import brassatlas.proof.Argument;
import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Hint;
import brassatlas.proof.Outcome;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Term;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.hint.HintStep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Holds one step to what its reader can see: the board, the step's drawing and the facts that it cites. The checker
 * does the reasoning, and it shares nothing with the search for hints.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StepAudit(
        Puzzle puzzle, Grid digits, int[] notes, List<Hint.Explanation> steps, List<HintStep> proofs, int place) {
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        Hint.Explanation step = steps.get(place);
        Argument argument = proofs.get(place).reasoning().argument();
        for (Hint.Fact fact : step.facts()) {
            Hint.Explanation source = steps.get(place - fact.last());
            require(
                    fact.last() > 0 && fact.marks().stream().allMatch(mark -> shows(source, mark)),
                    "cites what its source does not show",
                    faults);
            require(
                    fact.marks().stream().allMatch(mark -> shows(step, mark) || isGhost(step, mark.cell())),
                    "does not draw a fact",
                    faults);
        }
        if (argument instanceof Argument.Suppose || argument instanceof Argument.Refuted) {
            return faults;
        }
        int[] left = reasoned(seen(step.facts(), false), true);
        for (Hint.Mark mark : step.marks()) {
            int others =
                    mark.kept() == Digits.NONE || argument instanceof Argument.Crossing ? Digits.NONE : ~mark.kept();
            int gone = mark.removed() | mark.faint();
            require(
                    isDeadEnd(left) || (left[mark.cell()] & (gone | others)) == Digits.NONE,
                    "draws what does not follow",
                    faults);
            require(
                    (notes[mark.cell()] & others & ~gone) == Digits.NONE || argument instanceof Argument.Forced,
                    "leaves a note unmarked",
                    faults);
        }
        require(concludes(seen(step.facts(), true)), "does not follow from its rings and facts", faults);
        for (Hint.Fact fact : step.facts()) {
            List<Hint.Fact> others = new ArrayList<>(step.facts());
            others.remove(fact);
            int[] without = seen(others, false);
            require(leadsIn() || !concludes(without) || isNeededByTheWords(fact, without), "cites idly", faults);
        }
        Matcher named = Pattern.compile("[Rr]ow (\\d+), column (\\d+)").matcher(step.sentence());
        while (named.find()) {
            int cell = (Integer.parseInt(named.group(1)) - 1) * puzzle.size() + Integer.parseInt(named.group(2)) - 1;
            require(step.drawing().named().contains(cell), "names a cell that it does not mark", faults);
        }
        return faults;
    }

    /** The candidates that the digits on show and these facts leave; with {@code ringedOnly}, other digits bar nothing. */
    private int[] seen(List<Hint.Fact> facts, boolean ringedOnly) {
        int[] shown = Candidates.of(digits);
        List<Hint.Mark> supposed =
                isOutsideTrials() ? List.of() : steps.get(place - 1).drawing().ghosts();
        supposed.forEach(ghost -> shown[ghost.cell()] = ghost.kept());
        int[] left = shown.clone();
        for (int cell = 0; cell < shown.length; cell++) {
            if (Digits.isSingle(shown[cell])) {
                bar(cell, shown[cell], ringedOnly, left);
            }
        }
        facts.forEach(fact -> fact.marks().forEach(mark -> left[mark.cell()] &= ~mark.removed()));
        if (proofs.get(place).reasoning().argument() instanceof Argument.Forced forced) {
            for (int turn = 0; turn < forced.cells().size(); turn++) {
                int cell = forced.cells().get(turn);
                int[] before = left.clone();
                bar(cell, Digits.isSingle(left[cell]) ? left[cell] : Digits.NONE, ringedOnly, left);
                forced.cells().subList(0, turn).forEach(earlier -> left[earlier] = before[earlier]);
                // Where two of them clash, the next step says so.
                steps.get(place).marks().forEach(mark -> left[mark.cell()] |= before[mark.cell()] & mark.kept());
            }
        }
        return left;
    }

    private void bar(int source, int digit, boolean ringedOnly, int[] left) {
        boolean counts = !ringedOnly || steps.get(place).drawing().witnesses().contains(source);
        for (int cell = 0; cell < left.length && counts; cell++) {
            // A supposed digit loses its place only in the step that says so.
            boolean isOpen = digits.digit(cell) == 0 && (isOutsideTrials() || !isGhost(steps.get(place - 1), cell));
            left[cell] &= isOpen && cell != source && Line.shared(puzzle.size(), cell, source) ? ~digit : ~Digits.NONE;
        }
    }

    /** What the step's own rule leaves, and with {@code drawing} the combinations of the clues that it draws too. */
    private int[] reasoned(int[] candidates, boolean drawing) {
        int[] left = candidates.clone();
        Checker checker = Checker.of(puzzle);
        HintStep own = proofs.get(place);
        Argument argument = own.reasoning().argument();
        List<Step> rules = new ArrayList<>(leadsIn() ? proofs.get(place + 1).proof() : own.proof());
        List<Clue> clues = new ArrayList<>(
                own.technique() == Technique.ORIGINAL_COMBINATIONS
                                || argument instanceof Argument.Claim
                                || rules.isEmpty()
                        ? own.clues()
                        : List.of());
        if (argument instanceof Argument.OnlyPlace only) {
            Subject subject = Subject.ofLines(List.of(only.line()), digitSet(only.value()));
            rules.add(new Step(Technique.ONLY_PLACE, subject, List.of(), List.of()));
        }
        for (int cell : drawing ? steps.get(place).cells() : List.<Integer>of()) {
            clues.addAll(puzzle.cluesAt(cell));
        }
        for (Clue clue : clues.stream().distinct().toList()) {
            Subject subject = Subject.ofClues(List.of(puzzle.clues().indexOf(clue)));
            rules.add(0, new Step(Technique.CURRENT_COMBINATIONS, subject, List.of(), List.of()));
        }
        for (Step rule : rules) {
            // A clue that is only passed over speaks for no more than the cells that it is said to.
            boolean isAside =
                    argument instanceof Argument.OnlyPlace && rule.technique() == Technique.ORIGINAL_COMBINATIONS;
            int[] removable = checker.removable(rule, left);
            (isAside ? rule.within(removable) : rule.removing(removable)).applyTo(left);
        }
        return left;
    }

    /** Whether the digits that the step finds, and all that it removes, follow from these candidates. */
    private boolean concludes(int[] candidates) {
        int[] left = reasoned(candidates, false);
        Outcome outcome = proofs.get(place).reasoning().outcome();
        if (outcome instanceof Outcome.DeadEnd || isDeadEnd(left)) {
            return isDeadEnd(left);
        }
        return steps.get(place).drawing().ghosts().stream().allMatch(ghost -> left[ghost.cell()] == ghost.kept())
                && proofs.get(place).proof().stream()
                        .flatMap(proof -> proof.removals().stream())
                        .allMatch(removal -> (left[removal.cell()] & removal.digits()) == Digits.NONE);
    }

    /**
     * The checker's rules are stronger than a sentence. So a fact is also needed where the words leave it to clear the
     * cell that they decide, or where a term of the sum or a list of ways would be untrue without it.
     */
    private boolean isNeededByTheWords(Hint.Fact fact, int[] without) {
        Outcome outcome = proofs.get(place).reasoning().outcome();
        Hint.Explanation step = steps.get(place);
        for (Hint.Mark mark : fact.marks()) {
            List<Integer> gone = puzzle.values().list(mark.removed());
            if ((outcome instanceof Outcome.Digit digit
                            && digit.cell() == mark.cell()
                            && !Collections.disjoint(digit.gone(), gone))
                    || (outcome instanceof Outcome.Leaves leaves
                            && leaves.cell() == mark.cell()
                            && !leaves.lost().containsAll(gone))
                    || (outcome instanceof Outcome.DeadEnd end && end.cell() == mark.cell())
                    || proofs.get(place).reasoning().sum().stream()
                            .anyMatch(term -> term.role() == Term.Role.PART
                                    && term.cells().equals(List.of(mark.cell()))
                                    && !gone.stream().allMatch(value -> allows(term, value)))) {
                return true;
            }
        }
        SeenBoard board = new SeenBoard(puzzle, digits, digits, List.of());
        int[] with = seen(step.facts(), false);
        if (proofs.get(place).reasoning().argument() instanceof Argument.Claim claim && !holds(claim, without)) {
            return true;
        }
        if (proofs.get(place).reasoning().argument() instanceof Argument.Bound bound) {
            List<Integer> rest = bound.clue().cells().stream()
                    .filter(cell -> !step.drawing().named().contains(cell))
                    .toList();
            return IntStream.rangeClosed(1, puzzle.size())
                    .mapToObj(by ->
                            new SeenBoard.Group("", '+', bound.amount() + (bound.atLeast() ? -by : by), rest, rest))
                    .anyMatch(beyond -> !ways(board, beyond, without).isEmpty());
        }
        return board.groups.stream()
                .filter(group -> step.cells().containsAll(group.cells()))
                .anyMatch(group -> !ways(board, group, with).equals(ways(board, group, without)));
    }

    private static boolean allows(Term term, long value) {
        return switch (term.shape()) {
            case ONE_OF, SUM_OF -> term.amounts().contains(value);
            case AT_LEAST -> value >= term.amounts().get(0);
            case AT_MOST -> value <= term.amounts().get(0);
            case ODD, EVEN -> (value % 2 == 0) == (term.shape() == Term.Shape.EVEN);
        };
    }

    private boolean holds(Argument.Claim claim, int[] candidates) {
        List<Integer> cells = claim.clue().cells();
        boolean[] holds = {true};
        Combinations.forEach(
                claim.clue(),
                puzzle.size(),
                candidates,
                Combinations.BUDGET,
                filling -> holds[0] &= IntStream.range(0, filling.length)
                        .filter(at -> claim.line().contains(puzzle.size(), cells.get(at)))
                        .mapToObj(at -> puzzle.values().value(filling[at]))
                        .toList()
                        .containsAll(claim.values()));
        return holds[0];
    }

    /** Each way as the numbers of its named or shaded cells, and those of the others. Only a total keeps their order. */
    private Set<?> ways(SeenBoard board, SeenBoard.Group group, int[] candidates) {
        List<Integer> apart =
                Subject.ofLines(steps.get(place).lines(), Digits.NONE).lineCells(puzzle.size());
        apart.addAll(steps.get(place).drawing().named());
        boolean isTotal = proofs.get(place).reasoning().argument() instanceof Argument.Total;
        List<Integer> roles = group.cells().stream()
                .map(cell -> !apart.contains(cell) ? -2 : isTotal ? cell : -1)
                .toList();
        return board
                .fillings(
                        group,
                        Map.of(),
                        (cell, number) -> board.numbersOf(candidates[cell]).contains(number))
                .stream()
                .map(filling -> IntStream.range(0, filling.size())
                        .mapToObj(at -> List.of(roles.get(at), filling.get(at)))
                        .collect(Collectors.toSet()))
                .collect(Collectors.toSet());
    }

    private int digitSet(int value) {
        return Digits.of(puzzle.values().list(Digits.upTo(puzzle.size())).indexOf(value) + 1);
    }

    /** A list of ways that is the first half of a step has that step's facts, and they are audited there. */
    private boolean leadsIn() {
        HintStep own = proofs.get(place);
        return own.proof().isEmpty()
                && own.reasoning().argument() instanceof Argument.Ways
                && place + 1 < proofs.size();
    }

    private boolean isOutsideTrials() {
        return proofs.get(place).supposition() == null;
    }

    /** Whether a step draws these candidates as struck, or draws what stays without them. */
    private static boolean shows(Hint.Explanation step, Hint.Mark fact) {
        return Stream.concat(step.marks().stream(), step.drawing().ghosts().stream())
                .anyMatch(mark -> mark.cell() == fact.cell()
                        && (fact.removed()
                                        & ~mark.removed()
                                        & ~mark.faint()
                                        & (mark.kept() == Digits.NONE ? ~Digits.NONE : mark.kept()))
                                == Digits.NONE);
    }

    private static boolean isGhost(Hint.Explanation step, int cell) {
        return step.drawing().ghosts().stream().anyMatch(ghost -> ghost.cell() == cell);
    }

    private static boolean isDeadEnd(int[] candidates) {
        return Candidates.emptyCell(candidates) != Subject.NO_CELL;
    }

    private static void require(boolean holds, String fault, List<String> faults) {
        if (!holds) {
            faults.add(fault);
        }
    }
}
