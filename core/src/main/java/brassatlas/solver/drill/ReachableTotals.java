package brassatlas.solver.drill;

import brassatlas.proof.Measure;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Every sum or product that neighbouring lines can come to, by plain enumeration of their clues. The solver looks only
 * at totals that are quick to see, but a player who works through a longer one is just as right.
 */
final class ReachableTotals {
    /**
     * Lines that cannot make their total.
     *
     * @param reachable what they can come to instead, rising
     */
    record Shortfall(List<Line> lines, long total, List<Long> reachable) {}

    private final Puzzle puzzle;
    private final int[] candidates;
    private final Measure measure;

    ReachableTotals(Puzzle puzzle, int[] candidates, Measure measure) {
        this.puzzle = puzzle;
        this.candidates = candidates.clone();
        this.measure = measure;
    }

    /** The fewest lines that miss their total with this digit in the cell; empty where none do. */
    Optional<Shortfall> against(int cell, int digit) {
        int[] supposed = candidates.clone();
        supposed[cell] = Digits.of(digit);
        Optional<Shortfall> unfillable = Optional.empty();
        for (List<Line> band : bands()) {
            List<Integer> cells = Subject.ofLines(band, Digits.NONE).lineCells(puzzle.size());
            List<Clue> clues = Lists.where(puzzle.clues(), clue -> !Collections.disjoint(clue.cells(), cells));
            if (cells.contains(cell) || holdAny(clues, cell)) {
                Shortfall found = new Shortfall(band, total(band.size()), reachable(cells, clues, supposed));
                if (found.reachable().isEmpty()) {
                    unfillable = unfillable.or(() -> Optional.of(found));
                } else if (!found.reachable().contains(found.total())) {
                    return Optional.of(found);
                }
            }
        }
        return unfillable;
    }

    private List<List<Line>> bands() {
        List<List<Line>> bands = new ArrayList<>();
        List<Line> lines = Line.all(puzzle.size());
        for (int count = 1; count <= Measure.MAX_LINES; count++) {
            for (int first = 0; first < lines.size(); first++) {
                if (lines.get(first).index() + count <= puzzle.size()) {
                    bands.add(List.copyOf(lines.subList(first, first + count)));
                }
            }
        }
        return bands;
    }

    private long total(int lines) {
        long total = nothing();
        for (int i = 0; i < lines * puzzle.size(); i++) {
            total = with(total, i % puzzle.size() + 1);
        }
        return total;
    }

    /** Takes in one clue after another. Seals overlap, so totals are kept apart by the digits that later ones share. */
    private List<Long> reachable(List<Integer> cells, List<Clue> clues, int[] supposed) {
        Set<Long> lone = Set.of(nothing());
        for (int cell : cells) {
            lone = holdAny(clues, cell) ? lone : withAnyOf(lone, supposed[cell]);
        }
        Map<Map<Integer, Integer>, Set<Long>> totals = Map.of(Map.of(), lone);
        for (int i = 0; i < clues.size(); i++) {
            Clue clue = clues.get(i);
            List<Clue> later = clues.subList(i + 1, clues.size());
            Map<Map<Integer, Integer>, Set<Long>> next = new HashMap<>();
            totals.forEach((shared, soFar) -> {
                int[] allowed = supposed.clone();
                shared.forEach((cell, digit) -> allowed[cell] = Digits.of(digit));
                Combinations.forEach(clue, puzzle.size(), allowed, Combinations.BUDGET, digits -> {
                    Map<Integer, Integer> filled = new HashMap<>(shared);
                    Set<Long> longer = soFar;
                    for (int place = 0; place < digits.length; place++) {
                        int cell = clue.cells().get(place);
                        if (filled.put(cell, digits[place]) == null && cells.contains(cell)) {
                            longer = withAnyOf(longer, Digits.of(digits[place]));
                        }
                    }
                    filled.keySet().removeIf(cell -> !holdAny(later, cell));
                    next.computeIfAbsent(filled, any -> new TreeSet<>()).addAll(longer);
                });
            });
            totals = next;
        }
        return new ArrayList<>(totals.getOrDefault(Map.of(), Set.of()));
    }

    private Set<Long> withAnyOf(Set<Long> totals, int digits) {
        Set<Long> longer = new TreeSet<>();
        for (int digit : Digits.list(digits)) {
            for (long total : totals) {
                longer.add(with(total, digit));
            }
        }
        return longer;
    }

    private long nothing() {
        return measure == Measure.SUM ? 0 : 1;
    }

    private long with(long total, int digit) {
        return measure == Measure.SUM ? total + digit : total * digit;
    }

    private static boolean holdAny(List<Clue> clues, int cell) {
        return Lists.any(clues, clue -> clue.cells().contains(cell));
    }
}
