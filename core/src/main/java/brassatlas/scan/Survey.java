package brassatlas.scan;

import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.BoardReader.Sheet;
import brassatlas.scan.PictureReader.Progress;
import brassatlas.scan.PictureReader.Step;
import brassatlas.scan.grid.Candidate;
import brassatlas.scan.grid.FlatBoard;
import brassatlas.scan.grid.GridFinder;
import brassatlas.scan.grid.Lattice;
import brassatlas.scan.grid.Pixels;
import brassatlas.scan.label.Network;
import java.util.ArrayList;
import java.util.List;

/** Goes through the candidates for grids in one picture, and keeps the best reading of each grid. */
final class Survey {
    /** So many grids may turn out to be no puzzle before the rest are left unread. */
    private static final int MOST_FAILURES = 10;

    /** Lines that fade over more of a cell than this have labels that run together. */
    private static final double SOFTEST = 0.04;

    /** In pixels. Labels in a smaller cell are a few pixels high. */
    private static final double SMALLEST_CLEAR_CELL = 36;

    /** Any picture has small patches that look a little like a grid, but few are this clear. */
    private static final double SURELY_A_GRID = 0.35;

    /** Corners marked around nothing give less than this, and a badly blurred grid gives more. */
    private static final double ANY_LINES = 0.02;

    /** A reading with less {@link Sheet#clarity} is not worth correcting. */
    private static final double LEAST_CLARITY = 0.35;

    /** That which a blurred board needs, unless it has one answer. */
    private static final double LEAST_CLARITY_WHEN_BLURRED = 0.6;

    /** A candidate is passed over where one in its place was tried that is this many times as clear. */
    private static final double CLEARER = 1.6;

    /** Looking around a grid that did not come out is slow, so it is done this often at most. */
    private static final int MOST_SEARCHES_AROUND = 2;

    private record Attempt(ScannedBoard board, double merit) {}

    private final Pixels picture;
    private final Network network;
    private final AnswerCounter counter;
    private final Progress progress;
    private final List<Attempt> attempts = new ArrayList<>();
    private final List<Lattice> settled = new ArrayList<>();
    private final List<Candidate> failed = new ArrayList<>();
    private int searchesAround;
    private boolean blurred;

    Survey(Pixels picture, Network network, AnswerCounter counter, Progress progress) {
        this.picture = picture;
        this.network = network;
        this.counter = counter;
        this.progress = progress;
    }

    ScanResult read(List<Candidate> candidates) {
        List<Candidate> waiting = new ArrayList<>(candidates);
        while (!waiting.isEmpty() && failed.size() < MOST_FAILURES) {
            Candidate candidate = waiting.remove(0);
            if (!isWorthTrying(candidate)) {
                continue;
            }
            int before = attempts.size();
            if (candidate.lattice().size() <= Puzzle.LARGEST_STANDARD_SIZE && attempt(candidate)) {
                settled.add(candidate.lattice());
                continue;
            }
            failed.add(candidate);
            if (attempts.size() > before && searchesAround++ < MOST_SEARCHES_AROUND) {
                List<Candidate> around = GridFinder.around(picture, candidate);
                waiting.addAll(0, around.subList(0, Math.min(2, around.size())));
            }
        }
        if (attempts.isEmpty()) {
            return blurred ? ScanResult.Nothing.BLURRED : ScanResult.Nothing.NO_PUZZLE;
        }
        return new ScanResult.Found(inReadingOrder(bestOfEachGrid()));
    }

    private boolean isWorthTrying(Candidate candidate) {
        for (Candidate other : failed) {
            if (other.clearness() > CLEARER * candidate.clearness()
                    && other.lattice().overlaps(candidate.lattice())) {
                return false;
            }
        }
        return !overlapsAny(candidate.lattice(), settled);
    }

    /** Keeps whatever can be read there, and tells whether that has one answer. */
    private boolean attempt(Candidate candidate) {
        progress.begin(Step.FLATTENING);
        FlatBoard board = FlatBoard.fitted(picture, candidate.lattice());
        boolean small = board.lattice().cellSide() < SMALLEST_CLEAR_CELL;
        boolean soft = board.softness() > SOFTEST;
        blurred |= failed.isEmpty() && (small || soft) && candidate.clearness() > (small ? SURELY_A_GRID : ANY_LINES);
        progress.begin(Step.READING);
        for (Orientation turn : Orientation.likely(board, network, soft)) {
            Sheet sheet = new BoardReader(turn.inscriptions()).read().orElse(null);
            if (sheet != null && sheet.clarity() >= LEAST_CLARITY) {
                progress.begin(Step.CHECKING);
                ScannedBoard read = new Proofreader(sheet, counter)
                        .check(turn.inscriptions().board.lattice());
                if (read.hasOneAnswer()) {
                    attempts.add(new Attempt(read, Double.MAX_VALUE));
                    return true;
                }
                // The corner between four keys of a keypad can pass for a seal, so one clue is too few.
                Draft draft = read.transcript().draft();
                boolean hasClues = draft.cages().size() + draft.seals().size() > 1;
                if (hasClues && (!(soft || small) || sheet.clarity() >= LEAST_CLARITY_WHEN_BLURRED)) {
                    attempts.add(new Attempt(read, candidate.score() * (1 + sheet.clarity())));
                }
            }
        }
        return false;
    }

    private List<ScannedBoard> bestOfEachGrid() {
        attempts.sort((a, b) -> Double.compare(b.merit(), a.merit()));
        List<ScannedBoard> boards = new ArrayList<>();
        List<Lattice> taken = new ArrayList<>();
        List<Draft> drafts = new ArrayList<>();
        for (Attempt attempt : attempts) {
            if (!overlapsAny(attempt.board().lattice(), taken)) {
                taken.add(attempt.board().lattice());
                // A puzzle is often printed again with its answer.
                Draft draft = attempt.board().transcript().draft();
                if (!drafts.contains(draft)) {
                    drafts.add(draft);
                    boards.add(attempt.board());
                }
            }
        }
        return boards;
    }

    private static boolean overlapsAny(Lattice lattice, List<Lattice> others) {
        for (Lattice other : others) {
            if (other.overlaps(lattice)) {
                return true;
            }
        }
        return false;
    }

    /** Row by row, as seen when the boards are upright. */
    private static List<ScannedBoard> inReadingOrder(List<ScannedBoard> boards) {
        List<ScannedBoard> ordered = new ArrayList<>();
        for (ScannedBoard board : boards) {
            int place = 0;
            while (place < ordered.size() && ordered.get(place).lattice().comesBefore(board.lattice())) {
                place++;
            }
            ordered.add(place, board);
        }
        return List.copyOf(ordered);
    }
}
