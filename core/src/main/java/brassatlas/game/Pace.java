package brassatlas.game;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where the time of a solve went, read from its log. The time between two entries belongs to the second one's cell. */
public final class Pace {
    private static final int PAUSES = 3;
    private static final int SHORTEST_PAUSE_MILLIS = 3_000;

    /** A chart's clock runs while the game is closed, so there a longer silence is no thought. */
    private static final int AWAY_MILLIS = 10 * 60_000;

    /** The multiples of the average cell's time at which a cell is drawn one shade darker. */
    private static final double[] SHADES = {1.1, 1.75, 3};

    private final int[] spent;
    private final int emptyCells;
    private final List<Moment> pauses = new ArrayList<>();
    private final List<Moment> mistakes = new ArrayList<>();
    private int total;

    public Pace(Origin origin, Puzzle puzzle, Grid answer, List<Event.Timed> events) {

        spent = new int[puzzle.cellCount()];
        emptyCells = puzzle.cellCount() - puzzle.givens().filledCount();
        read(History.turns(puzzle, events), answer, origin instanceof Origin.Chart ? AWAY_MILLIS : Integer.MAX_VALUE);
        int shortest = Math.max(SHORTEST_PAUSE_MILLIS, total / Math.max(1, emptyCells) * 3 / 2);
        pauses.removeIf(pause -> pause.millis() < shortest);
    }

    /** From 0 for a cell that took no longer than most, to 3. */
    public int heat(int cell) {
        int heat = 0;
        for (double shade : SHADES) {
            heat += spent[cell] >= 1000 && spent[cell] >= shade * total / emptyCells ? 1 : 0;
        }
        return heat;
    }

    public boolean hasHeat() {
        return !Lists.indices(spent.length, cell -> heat(cell) > 0).isEmpty();
    }

    /** The longest pause, or else the first mistake. */
    public Optional<Moment> chief() {
        List<Moment> first = pauses.isEmpty() ? mistakes : pauses;
        return first.isEmpty() ? Optional.empty() : Optional.of(first.get(0));
    }

    /** In the order in which they happened. */
    public List<Moment> moments() {
        return Lists.sorted(Lists.concat(pauses, mistakes), (a, b) -> a.step() - b.step());
    }

    private void read(List<Turn> turns, Grid answer, int longestSilence) {
        int stretch = 0;
        int last = 0;
        int step = 0;
        for (Turn turn : turns) {
            int silence = turn.millis() - last;
            stretch += last == Event.Timed.UNKNOWN || silence < 0 || silence > longestSilence ? 0 : silence;
            last = turn.millis();
            List<Integer> entered = turn.event() instanceof Move ? turn.after().enteredSince(turn.before()) : List.of();
            for (int cell : entered) {
                spent[cell] += stretch / entered.size();
            }
            if (!entered.isEmpty()) {
                int cell = entered.get(0);
                notePause(new Moment(
                        Moment.Kind.PAUSE, step, stretch, cell, turn.after().digit(cell), turn.before()));
                total += stretch;
                stretch = 0;
            }
            for (int cell : turn.mistakes(answer)) {
                mistakes.add(new Moment(
                        Moment.Kind.MISTAKE, step, 0, cell, turn.after().digit(cell), turn.before()));
            }
            step += turn.event().isStep() ? 1 : 0;
        }
    }

    /** Keeps the longest few, longest first. */
    private void notePause(Moment pause) {
        pauses.add(pause);
        pauses.sort((a, b) -> b.millis() - a.millis());
        if (pauses.size() > PAUSES) {
            pauses.remove(PAUSES);
        }
    }
}
