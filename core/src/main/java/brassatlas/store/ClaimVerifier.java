package brassatlas.store;

import brassatlas.game.Board;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Move;
import brassatlas.game.Names;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Reads a claim and replays it from the empty chart. */
public final class ClaimVerifier {
    /** The longest link or file that is looked at. */
    public static final int MAX_LENGTH = 400_000;

    /** A claim's verdict. */
    public sealed interface Result {}

    /** The moves are legal, their times rise, and they end in the answer at the claimed time. */
    public record Verified(Claim claim) implements Result {}

    /** Why a claim is refused. */
    public enum Refusal implements Result {
        TOO_LARGE,
        /** Cut short or altered: its check does not hold, or it cannot be read. */
        DAMAGED,
        NEWER,
        UNFIT_NAME,
        NO_SUCH_CHART,
        ILLEGAL_MOVE,
        TIMES_DO_NOT_RISE,
        NOT_SOLVED,
        WRONG_TIME
    }

    private ClaimVerifier() {}

    /**
     * Gives the verdict on a claim.
     *
     * @param text a payload, a link or a claim's file
     * @param charts the puzzle of each chart of the atlas
     */
    public static Result verify(String text, IntFunction<Optional<Puzzle>> charts) {
        if (text.length() > MAX_LENGTH) {
            return Refusal.TOO_LARGE;
        }
        try {
            PackedReader reader = new PackedReader(Packed.body(payloadIn(text)));
            if (!reader.take(ClaimText.VERSION)) {
                return Refusal.NEWER;
            }
            KnownTime time = new KnownTime(reader.number(), reader.number(), name(reader));
            if (!Names.isFit(time.name())) {
                return Refusal.UNFIT_NAME;
            }
            Optional<Puzzle> chart = charts.apply(time.chart());
            return chart.isEmpty() ? Refusal.NO_SUCH_CHART : replay(time, chart.get(), reader);
        } catch (MalformedException e) {
            return Refusal.DAMAGED;
        }
    }

    /** Whether the text sets out to be a claim: as a link or a file, sound or not, or as a sound payload. */
    public static boolean isOne(String text) {
        return text.contains(ClaimText.ROUTE) || (text.length() <= MAX_LENGTH && Packed.isChecked(text.trim()));
    }

    /** The payload alone, without the link or file around it or the punctuation after it. */
    public static String payloadIn(String text) {
        int route = text.indexOf(ClaimText.ROUTE);
        String rest = (route < 0 ? text : text.substring(route + ClaimText.ROUTE.length())).trim();
        int end = 0;
        while (end < rest.length() && Packed.ALPHABET.indexOf(rest.charAt(end)) >= 0) {
            end++;
        }
        return rest.substring(0, end);
    }

    private static String name(PackedReader reader) {
        StringBuilder name = new StringBuilder();
        for (int left = reader.number(); left > 0; left--) {
            int unit = reader.number();
            MalformedException.unless(unit <= Character.MAX_VALUE);
            name.append((char) unit);
        }
        return name.toString();
    }

    private static Result replay(KnownTime time, Puzzle chart, PackedReader reader) {
        List<Claim.TimedMove> moves = new ArrayList<>();
        Board board = Board.empty(chart);
        int millis = 0;
        while (reader.hasMore()) {
            int wait = reader.number();
            Move move = reader.move();
            millis += wait;
            if (moves.size() == Claim.MAX_MOVES || millis > Claim.MAX_MILLIS) {
                return Refusal.TOO_LARGE;
            }
            if (wait == 0) {
                return Refusal.TIMES_DO_NOT_RISE;
            }
            if (board.isSolved() || !board.allows(move)) {
                return Refusal.ILLEGAL_MOVE;
            }
            Board next = board.after(move);
            if (next.digits().equals(board.digits())) {
                return Refusal.ILLEGAL_MOVE;
            }
            board = next;
            moves.add(new Claim.TimedMove(millis, move));
        }
        if (!board.isSolved()) {
            return Refusal.NOT_SOLVED;
        }
        return millis == time.millis() ? new Verified(new Claim(time, moves)) : Refusal.WRONG_TIME;
    }
}
