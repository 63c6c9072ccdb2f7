package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Board;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.Names;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import java.util.Optional;
import java.util.function.Function;

/** Replays a claim from the empty board. Races, the atlas and the published records all take a time only from here. */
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
        NOT_PUBLISHED,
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
     * @param published the puzzle of a chart or a daily. It is asked only for the claim's {@link #originOf origin}.
     */
    public static Result verify(String text, Function<Origin, Optional<Puzzle>> published) {
        if (text.length() > MAX_LENGTH) {
            return Refusal.TOO_LARGE;
        }
        try {
            Claim claim = ClaimText.read(ClaimText.payloadIn(text)).orElse(null);
            if (claim == null) {
                return Refusal.NEWER;
            }
            if (!Names.isFit(claim.name())) {
                return Refusal.UNFIT_NAME;
            }
            BoardId board = claim.board();
            Optional<Puzzle> puzzle = board.origin() instanceof Origin.Plain
                    ? PuzzleCode.parse(board.code())
                    : published.apply(board.origin());
            return puzzle.isEmpty() ? Refusal.NOT_PUBLISHED : replay(claim, puzzle.get());
        } catch (MalformedException e) {
            return Refusal.DAMAGED;
        }
    }

    /** Says which publication to load before {@link #verify}. It is plain where the claim needs none. */
    public static Origin originOf(String text) {
        return MalformedException.orEmpty(
                        () -> ClaimText.read(text.length() > MAX_LENGTH ? "" : ClaimText.payloadIn(text)))
                .flatMap(read -> read)
                .map(claim -> claim.board().origin())
                .orElse(Origin.PLAIN);
    }

    /** Whether the text sets out to be a claim: as a link or a file, sound or not, or as a sound payload. */
    public static boolean isOne(String text) {
        return text.contains(ClaimText.ROUTE) || (text.length() <= MAX_LENGTH && Packed.isChecked(text.trim()));
    }

    private static Result replay(Claim claim, Puzzle puzzle) {
        if (claim.moves().size() > Claim.MAX_MOVES) {
            return Refusal.TOO_LARGE;
        }
        Board board = Board.empty(puzzle);
        int millis = 0;
        for (Claim.TimedMove timed : claim.moves()) {
            if (timed.millis() > Claim.MAX_MILLIS) {
                return Refusal.TOO_LARGE;
            }
            if (timed.millis() <= millis) {
                return Refusal.TIMES_DO_NOT_RISE;
            }
            if (board.isSolved() || !board.allows(timed.move())) {
                return Refusal.ILLEGAL_MOVE;
            }
            Board next = board.after(timed.move());
            if (next.digits().equals(board.digits())) {
                return Refusal.ILLEGAL_MOVE;
            }
            board = next;
            millis = timed.millis();
        }
        if (!board.isSolved() || claim.moves().isEmpty()) {
            return Refusal.NOT_SOLVED;
        }
        return millis == claim.millis() ? new Verified(claim) : Refusal.WRONG_TIME;
    }
}
