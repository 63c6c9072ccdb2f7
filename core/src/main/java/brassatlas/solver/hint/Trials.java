package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** Where a search has stalled, tries many wrong candidates quickly, and works the most promising out in full. */
final class Trials {
    /** How many are worked out while there is work to spare. */
    private static final int RIVALS = 3;

    /** A trial that does not lead to a digit is thought this many rounds longer. */
    private static final int DETOUR = 15;

    /** Once work is short, plain trials go round once more to measure their reach, and then keep to so many. */
    private static final int SHORT_LIST = 10;

    private record Failure(int cell, int digit, int score) {}

    private final StartingBoard board;
    private final CellGroups groups;
    private final HintWork work;
    private final Grid answer;
    private final List<PatternScanner> scanners;
    private final Probe probe;

    /** For each candidate, how many others its last plain trial removed: the more, the likelier it is to fail. */
    private final int[] reach;

    /** For each candidate, how many deep trials of it have come to nothing. */
    private final int[] letDown;

    private int hurriedRounds;

    Trials(StartingBoard board, CellGroups groups, Repertoire repertoire, Grid answer) {
        this.board = board;
        this.answer = answer;
        this.groups = groups;
        work = groups.work;
        reach = new int[board.known.length * Premises.DIGITS];
        letDown = new int[reach.length];
        scanners = repertoire.withPlacedDigits();
        probe = new Probe(board, groups, repertoire.scanners);
    }

    /**
     * Offers the search some refuted candidates, and tells whether there was any.
     *
     * @param deeply whether the consequences may go beyond Medium's techniques
     */
    boolean advance(ChainSearch search, boolean deeply) {
        int pausedAt = search.turn();
        int[] paused = search.candidates.clone();
        if (!work.allowsRivals()) {
            groups.clues.forEach(group -> group.rebase(paused));
        }
        List<Runnable> offers = new ArrayList<>();
        for (Failure failure : failures(search.candidates, deeply)) {
            if (offers.size() < RIVALS && (offers.isEmpty() || work.allowsRivals())) {
                ChainSearch inner = new ChainSearch(search, scanners, failure.cell, failure.digit);
                inner.run();
                if (!inner.ends().isEmpty()) {
                    offers.add(() -> offer(search, pausedAt, inner.ends().get(0), failure));
                }
            }
        }
        offers.forEach(Runnable::run);
        return !offers.isEmpty();
    }

    private void offer(ChainSearch search, int pausedAt, Link deadEnd, Failure failure) {
        List<Link> chain = deadEnd.chain();
        List<Link> consequences = Lists.where(chain, link -> link.turn > pausedAt);
        List<Link> outer = Lists.where(chain, link -> link.turn <= pausedAt);
        TrialPattern trial = new TrialPattern(board, failure.cell, failure.digit, consequences);
        int weight = trial.weight(search.candidates);
        for (Link link : consequences) {
            weight += link.weight;
        }
        search.consider(trial, failure.cell, failure.digit, outer, weight);
    }

    /** The candidates that fail, from the most promising. */
    private List<Failure> failures(int[] candidates, boolean deeply) {
        int[] holdsUp = new int[candidates.length];
        List<Failure> failures = new ArrayList<>();
        for (int attempt : attempts(candidates, deeply)) {
            int cell = attempt / Premises.DIGITS;
            int digit = Digits.of(attempt % Premises.DIGITS);
            if (work.isExhausted() || (!failures.isEmpty() && !work.allowsRivals())) {
                break;
            }
            if ((holdsUp[cell] & digit) != Digits.NONE) {
                continue;
            }
            int[] supposed = candidates.clone();
            supposed[cell] = digit;
            int rounds = probe.roundsUntil(0, supposed, cell, deeply);
            if (rounds != Probe.NEVER) {
                failures.add(new Failure(cell, digit, rounds + detour(candidates, cell, digit)));
                continue;
            }
            int removed = 0;
            for (int at = 0; at < supposed.length; at++) {
                removed += Digits.count(candidates[at] & ~supposed[at]);
                // Whatever it forces would hold up too.
                holdsUp[at] |= Digits.isSingle(supposed[at]) ? supposed[at] : Digits.NONE;
            }
            reach[attempt] = deeply ? reach[attempt] : removed;
            letDown[attempt] += deeply ? 1 : 0;
        }
        failures.sort((a, b) -> a.score - b.score);
        return failures;
    }

    /** The wrong candidates, in the order in which to try them. The answer says only which are not worth trying. */
    private List<Integer> attempts(int[] candidates, boolean deeply) {
        List<Integer> attempts = new ArrayList<>();
        int[] rank = new int[reach.length];
        for (int cell = 0; cell < candidates.length; cell++) {
            for (int digit : Digits.list(candidates[cell] & ~Digits.of(answer.digit(cell)))) {
                int attempt = cell * Premises.DIGITS + digit;
                int count = Digits.contains(board.unnoted[cell], digit) ? 0 : Digits.count(candidates[cell]);
                rank[attempt] = work.allowsRivals() ? count : -promise(attempt, Math.max(1, count - 1), deeply);
                attempts.add(attempt);
            }
        }
        attempts.sort((a, b) -> rank[a] - rank[b]);
        return deeply || work.allowsRivals() || hurriedRounds++ == 0
                ? attempts
                : attempts.subList(0, Math.min(attempts.size(), SHORT_LIST));
    }

    /** A trial is worth the more the further it reaches, and much more where its cell is close to a digit. */
    private int promise(int attempt, int wrong, boolean deeply) {
        return 10_000 * (1 + reach[attempt]) / (deeply ? 1 + 3 * letDown[attempt] : 1) / (wrong * wrong * wrong);
    }

    /** How many rounds more it is from a candidate's removal to a digit. */
    private int detour(int[] candidates, int cell, int digit) {
        int[] without = candidates.clone();
        without[cell] &= ~digit;
        if (Digits.isSingle(without[cell]) || (board.unnoted[cell] & digit) != Digits.NONE) {
            return 0;
        }
        int onwards = probe.roundsUntil(1, without, cell, false);
        return onwards == Probe.NEVER ? DETOUR + Digits.count(without[cell]) : onwards;
    }
}
