package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the cheapest ways to an end: a cell with one candidate or, within a trial, with none. It is Dijkstra's search
 * over candidates. A limit on cost rises, and whatever can be removed within it is, by the cheapest link that does so.
 */
final class ChainSearch {
    /** How many ends are kept to be compared in their final form. */
    private static final int RIVALS = 6;

    final int[] candidates;

    private final StartingBoard board;
    private final HintWork work;
    private final List<PatternScanner> scanners;

    /** How many candidates a cell has left at an end. */
    private final int end;

    private final Premises premises;
    private final int[] struck;
    private final List<Link> pending = new ArrayList<>();
    private final List<Link> ends = new ArrayList<>();

    /** For each candidate, the cost of the cheapest link that is waiting to remove it; 0 for none. */
    private final int[] offered;

    /** The turn at which each cell last changed, and at which each scanner last looked. */
    private final int[] changedAt;

    private final int[] lookedAt;

    /** For each scanner, the limit at which it is next to look; 0 while it has nothing new to see. */
    private final int[] dueAt;

    private int turn;
    private int limit;

    /** Searches for a digit. */
    ChainSearch(StartingBoard board, HintWork work, List<PatternScanner> scanners, int[] start) {
        this(board, work, scanners, start.clone(), 1, new Premises(board, work), 1);
        lookEverywhere();
    }

    /** Searches for a dead end, from where another has stalled and with one digit supposed. */
    ChainSearch(ChainSearch outer, List<PatternScanner> scanners, int cell, int digit) {
        this(
                outer.board,
                outer.work,
                scanners,
                outer.candidates.clone(),
                0,
                outer.premises.without(cell),
                outer.turn + 1);
        candidates[cell] = digit;
        changedAt[cell] = turn;
    }

    private ChainSearch(
            StartingBoard board,
            HintWork work,
            List<PatternScanner> scanners,
            int[] candidates,
            int end,
            Premises premises,
            int turn) {
        this.board = board;
        this.work = work;
        this.scanners = scanners;
        this.candidates = candidates;
        this.end = end;
        this.premises = premises;
        this.turn = turn;
        struck = new int[candidates.length];
        offered = new int[candidates.length * Premises.DIGITS];
        changedAt = new int[candidates.length];
        lookedAt = new int[scanners.size()];
        dueAt = new int[scanners.size()];
    }

    /** Has every scanner look, as the candidates may hold steps that nobody has taken. */
    void lookEverywhere() {
        Arrays.fill(changedAt, turn);
    }

    /** The cheapest ends found, from the cheapest. */
    List<Link> ends() {
        return ends;
    }

    int turn() {
        return turn;
    }

    void addEnd(Link link) {
        int at = 0;
        while (at < ends.size() && ends.get(at).cost <= link.cost) {
            at++;
        }
        ends.add(at, link);
        if (ends.size() > RIVALS) {
            ends.remove(RIVALS);
        }
    }

    /** Offers a pattern whose premises are known already. */
    void consider(Pattern pattern, int cell, int digits, List<Link> restsOn, int weight) {
        int[] removed = new int[pattern.scope.length];
        removed[Cells.indexOf(pattern.scope, cell)] = digits;
        boolean isEnd = Digits.count(candidates[cell] & ~digits) <= end;
        List<Link> all = new ArrayList<>(restsOn);
        all.addAll(isEnd ? premises.linksAt(new int[] {cell}) : List.of());
        Link link = new Link(pattern, removed, all, weight, !isEnd && (digits & ~board.unnoted[cell]) == Digits.NONE);
        if (isEnd) {
            addEnd(link);
        } else if (link.noted) {
            take(link);
        } else {
            pending.add(link);
        }
    }

    /** Removes what the notes leave out, wherever that follows from what is known. */
    void followNotes() {
        int[] seenAt = new int[Cells.any(board.unnoted) ? scanners.size() : 0];
        for (int i = 0; i < seenAt.length && work.allowsCare(); i++) {
            PatternScanner scanner = scanners.get(i);
            if (hasChanged(scanner, seenAt[i]) && mayRemoveUnnoted(scanner)) {
                int before = turn;
                seenAt[i] = turn;
                scanner.finder().find(candidates, pattern -> consider(pattern, true));
                i = turn > before ? -1 : i;
            }
        }
    }

    /** Goes on until no cheaper end can come, or nothing more can be removed. */
    void run() {
        runTo(Integer.MAX_VALUE);
    }

    /** As {@link #run}, but pauses once the limit on cost has risen to this. */
    void runTo(int pause) {
        boolean moving = true;
        while (moving && limit < pause && work.allowsCare() && (ends.isEmpty() || ends.get(0).cost + 2 > limit)) {
            moving = raiseLimit();
        }
        if (!work.allowsCare()) {
            hurry();
        }
    }

    /** Lets the scanners that are due look, takes what is now within the limit, and tells whether more may come. */
    private boolean raiseLimit() {
        int before = limit;
        limit += 2 + limit / 10;
        boolean waiting = false;
        for (int i = 0; i < scanners.size(); i++) {
            PatternScanner scanner = scanners.get(i);
            if (dueAt[i] == 0 && scanner.floor() <= limit && hasChanged(scanner, lookedAt[i])) {
                dueAt[i] = lookedAt[i] == 0 ? scanner.floor() : before + scanner.floor() * 3 / 4;
            }
            if (dueAt[i] != 0 && dueAt[i] <= limit) {
                dueAt[i] = 0;
                look(i);
            }
            waiting |= dueAt[i] != 0 || scanner.floor() > limit;
        }
        work.spend(4 * scanners.size());
        return takeUpTo(limit) || waiting || !pending.isEmpty();
    }

    /** With no work to spare for costs, always takes what the easiest scanners find, and stops at the first end. */
    private void hurry() {
        takeUpTo(Integer.MAX_VALUE);
        for (int i = 0; i < scanners.size() && ends.isEmpty() && !work.isExhausted(); i++) {
            if (hasChanged(scanners.get(i), lookedAt[i])) {
                look(i);
            }
            boolean endsFloor = i + 1 == scanners.size()
                    || scanners.get(i + 1).floor() > scanners.get(i).floor();
            i = endsFloor && takeUpTo(Integer.MAX_VALUE) ? -1 : i;
        }
    }

    private void look(int scanner) {
        lookedAt[scanner] = turn;
        scanners.get(scanner).finder().find(candidates, pattern -> consider(pattern, false));
    }

    private boolean hasChanged(PatternScanner scanner, int since) {
        return Cells.anyChanged(scanner.cells(), changedAt, since);
    }

    private boolean mayRemoveUnnoted(PatternScanner scanner) {
        // A claim strikes beyond the cells that it watches.
        boolean anywhere = scanner.technique().level().compareTo(Level.HARD) >= 0;
        for (int i = 0; i < (anywhere ? candidates.length : scanner.cells().length); i++) {
            int cell = anywhere ? i : scanner.cells()[i];
            if ((candidates[cell] & board.unnoted[cell]) != Digits.NONE) {
                return true;
            }
        }
        return false;
    }

    private void consider(Pattern pattern, boolean onlyUnnoted) {
        work.spend(30 + 4 * pattern.scope.length);
        if (!pattern.strikesAny(candidates, struck)) {
            return;
        }
        int[] scope = pattern.scope;
        int[] unnoted = new int[scope.length];
        int[] wanted = new int[scope.length];
        for (int i = 0; i < scope.length; i++) {
            int cell = scope[i];
            int left = Digits.count(candidates[cell] & ~struck[cell]);
            if (struck[cell] != Digits.NONE && left <= 1) {
                Link link = premises.leaving(pattern, candidates, i, left);
                if (left <= end) {
                    addEnd(link);
                } else {
                    pending.add(link);
                }
            } else {
                unnoted[i] = end > 0 ? struck[cell] & board.unnoted[cell] : Digits.NONE;
                wanted[i] = onlyUnnoted ? Digits.NONE : struck[cell] & ~unnoted[i];
            }
        }
        for (Link link : premises.removing(pattern, candidates, wanted, false)) {
            offer(link);
        }
        premises.removing(pattern, candidates, unnoted, true).forEach(this::take);
    }

    private void offer(Link link) {
        boolean cheaper = false;
        for (int i = 0; i < link.removed.length; i++) {
            for (int rest = link.removed[i]; rest != Digits.NONE; rest &= rest - 1) {
                int fact = link.pattern.scope[i] * Premises.DIGITS + Digits.lowest(rest);
                if (offered[fact] == 0 || link.cost < offered[fact]) {
                    offered[fact] = link.cost;
                    cheaper = true;
                }
            }
        }
        if (cheaper) {
            pending.add(link);
        }
    }

    private boolean takeUpTo(int cost) {
        List<Link> due = new ArrayList<>(pending);
        due.removeIf(link -> link.cost > cost);
        pending.removeIf(link -> link.cost <= cost);
        due.sort((a, b) -> a.cost - b.cost);
        due.forEach(this::take);
        return !due.isEmpty();
    }

    private void take(Link link) {
        link.turn = ++turn;
        for (int i = 0; i < link.removed.length; i++) {
            int cell = link.pattern.scope[i];
            int left = candidates[cell] & ~link.removed[i];
            if (left == candidates[cell]) {
                continue;
            }
            if (Digits.count(left) <= end) {
                // Another link has narrowed the cell meanwhile, which makes this one an end.
                consider(link.pattern, cell, link.removed[i], link.premises, link.weight);
                continue;
            }
            premises.record(link, cell, Digits.isSingle(left) ? link.removed[i] : candidates[cell] & link.removed[i]);
            candidates[cell] = left;
            changedAt[cell] = turn;
        }
    }
}
