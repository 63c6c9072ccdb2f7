package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Claim;
import brassatlas.game.Names;
import brassatlas.store.ClaimVerifier;

/** Why the link of a race, or a claim's file, is refused. */
public final class ClaimWords {
    private ClaimWords() {}

    public static String refusal(ClaimVerifier.Refusal refusal) {
        return switch (refusal) {
            case TOO_LARGE ->
                translated(
                        "The solve is too large: one holds at most {most} moves, made within eleven days.",
                        Claim.MAX_MOVES);
            case DAMAGED -> translated("The link has been cut short or altered. Ask for it again.");
            case NEWER -> translated("The link comes from a newer version of Brass Atlas.");
            case UNFIT_NAME ->
                translated("The player’s name is not 1 to {most} characters of plain text.", Names.MAX_CHARACTERS);
            case NOT_PUBLISHED -> translated("The link is for a chart or a daily that this site has not published.");
            case ILLEGAL_MOVE -> translated("The solve has a move that cannot be made on its board.");
            case TIMES_DO_NOT_RISE -> translated("The times of the solve’s moves do not rise.");
            case NOT_SOLVED -> translated("The solve’s moves do not end in the board’s answer.");
            case WRONG_TIME -> translated("The solve’s moves do not end at the time that it claims.");
        };
    }
}
