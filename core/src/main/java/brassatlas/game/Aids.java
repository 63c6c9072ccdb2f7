package brassatlas.game;

/**
 * What made a solve easier, so that its time is shown for what it is.
 *
 * @param assisted by a hint, Check, Fill notes, the list of combinations, or the marks of a challenge that was given up
 * @param challenge whether it was played as one, which marks each wrong digit at once
 * @param again whether the player had had an earlier go at the board
 */
public record Aids(int hints, boolean assisted, boolean challenge, boolean again) {
    public static final Aids NONE = new Aids(0, false, false, false);

    public static Aids of(Attempt attempt) {
        return new Aids(
                attempt.hints(),
                attempt.assisted() || attempt.mode() == Mode.CARRIED_ON,
                attempt.mode() == Mode.CHALLENGE,
                attempt.round() > 0);
    }

    /** Whether the time stands beside any other. A challenge is no easier to finish, so its time does. */
    public boolean isFair() {
        return hints == 0 && !assisted && !again;
    }
}
