package brassatlas.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import java.util.ArrayList;
import java.util.List;

/** Where a search has stalled, tries many wrong candidates quickly, and works the most promising out in full. */
final class Trials {
    /** How many are worked out while there is work to spare. */
    private static final int RIVALS = 5;

    /** A trial that does not lead to a digit is thought this many rounds longer. */
    private static final int DETOUR = 6;

    private record Failure(int cell, int digit, int score) {}

    private final Ground ground;
    private final Work work;
    private final Grid answer;
    private final List<Lookout> lookouts;
    private final Probe probe;

    Trials(Ground ground, Pieces pieces, Repertoire repertoire, Grid answer) {
        this.ground = ground;
        this.answer = answer;
        work = pieces.work;
        lookouts = repertoire.withSights();
        probe = new Probe(ground, pieces, repertoire.lookouts);
    }

    /**
     * Offers the search some refuted candidates, and tells whether there was any.
     *
     * @param deeply whether the consequences may go beyond Medium's techniques
     */
    boolean advance(Search search, boolean deeply) {
        int pausedAt = search.turn();
        List<Runnable> offers = new ArrayList<>();
        for (Failure failure : failures(search.candidates, deeply)) {
            if (offers.size() < RIVALS && (offers.isEmpty() || work.allowsRivals())) {
                Search inner = new Search(search, lookouts, failure.cell, failure.digit);
                inner.run();
                if (!inner.ends().isEmpty()) {
                    offers.add(() -> offer(search, pausedAt, inner.ends().get(0), failure));
                }
            }
        }
        offers.forEach(Runnable::run);
        return !offers.isEmpty();
    }

    private void offer(Search search, int pausedAt, Link deadEnd, Failure failure) {
        List<Link> consequences = deadEnd.chain();
        List<Link> outer = new ArrayList<>(consequences);
        consequences.removeIf(link -> link.turn <= pausedAt);
        outer.removeIf(link -> link.turn > pausedAt);
        Trial trial = new Trial(ground, failure.cell, failure.digit, consequences);
        int weight = trial.weight(search.candidates);
        for (Link link : consequences) {
            weight += link.weight;
        }
        search.consider(trial, failure.cell, failure.digit, outer, weight);
    }

    /** The candidates that fail, from the most promising. The answer says only which are not worth trying. */
    private List<Failure> failures(int[] candidates, boolean deeply) {
        List<Failure> tries = new ArrayList<>();
        for (int cell = 0; cell < candidates.length; cell++) {
            for (int digit : Digits.list(candidates[cell] & ~Digits.of(answer.digit(cell)))) {
                boolean unnoted = Digits.contains(ground.unnoted[cell], digit);
                int score =
                        unnoted ? 0 : Digits.count(candidates[cell]) == 2 ? 1 : DETOUR + Digits.count(candidates[cell]);
                tries.add(new Failure(cell, Digits.of(digit), score));
            }
        }
        tries.sort((a, b) -> a.score - b.score);
        List<Failure> failures = new ArrayList<>();
        for (Failure attempt : tries) {
            if (work.isExhausted() || (!failures.isEmpty() && !work.allowsRivals())) {
                break;
            }
            int[] supposed = candidates.clone();
            supposed[attempt.cell] = attempt.digit;
            int rounds = probe.roundsUntil(0, supposed, attempt.cell, deeply);
            if (rounds != Probe.NEVER) {
                int[] without = candidates.clone();
                without[attempt.cell] &= ~attempt.digit;
                int onwards =
                        Digits.isSingle(without[attempt.cell]) ? 0 : probe.roundsUntil(1, without, attempt.cell, false);
                int detour = onwards == Probe.NEVER ? DETOUR + Digits.count(without[attempt.cell]) : onwards;
                failures.add(new Failure(attempt.cell, attempt.digit, rounds + (attempt.score == 0 ? 0 : detour)));
            }
        }
        failures.sort((a, b) -> a.score - b.score);
        return failures;
    }
}
