package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.Origin;
import brassatlas.game.RaceTime;
import java.util.ArrayList;
import java.util.List;

/** Racing a friend: the link, the line over the board, the comparison and the table. */
public final class RaceWords {
    /** Stands in a sentence for a friend's name, which the page sets apart so that its direction disturbs nothing. */
    public static final char NAME = '\ufffc';

    public static final String RACE = "Race a friend";
    public static final String SEND_BACK = "Send your time back";
    public static final String WHAT_THE_LINK_HOLDS = "The link holds this board, your name and your timed entries."
            + " Your friend plays against your time, and is shown none of your digits.";
    public static final String SETS_RECORD = "It also puts your name in the atlas, wherever no faster time is known.";
    public static final String DOWNLOAD = "Download";
    public static final String YOUR_NAME = "Your name";
    public static final String TRUST =
            "Verified by replay. Each clock is that of the player’s own device, and is taken on trust.";
    public static final String TRUST_IN_SHORT = "Clocks are taken on trust.";
    public static final String CHECKING = "Replaying your friend’s solve…";
    public static final String REFUSED = "This race cannot be opened";
    public static final String NOTHING_CHANGED = "Nothing on this device has changed.";
    public static final String NOT_KEPT = "This browser would not store it, so it is known only until the page closes.";
    public static final String BEGUN = "You had begun this board, so your digits and your clock carry on.";
    public static final String TIME_TO_BEAT = "Time to beat";
    public static final String HIDE_LINE = "Hide the line";
    public static final String SHOW_LINE = "Show the line";
    public static final String PROGRESS = "Your friend’s progress";
    public static final String YOU = "You";
    public static final String PLOT = "How the two solves went";
    public static final String PLOT_AXES = "Cells solved, over time";
    public static final String PLAYER = "Player";
    public static final String RACES = "Races";
    public static final String ALL_RACES = "All races";
    public static final String NO_TIMES = "No friend’s time is kept here. Finish a board and choose Race a friend.";
    public static final String CLEAR = "Clear the times";
    public static final String CLEAR_BOARD = "Your friends’ times on this board go. Your own stays.";
    public static final String CLEAR_ALL = "Your friends’ times on every board go. Your own stay.";

    private static final List<String> QUARTERS =
            List.of("A quarter of the cells", "Half of the cells", "Three quarters of the cells", "All the cells");

    private RaceWords() {}

    public static String board(BoardId board) {
        return PlayWords.title(board.origin(), board.game());
    }

    /** What tells the board from others of its name: a daily's date, or a plain board's size. Empty for a chart. */
    public static String dateOrSize(BoardId board) {
        return board.origin() instanceof Origin.Daily daily
                ? DateWords.shortDate(daily.day())
                : PuzzleCode.parse(board.code())
                        .map(puzzle -> PuzzleWords.size(puzzle.size()))
                        .orElse("");
    }

    /** Goes with the link into a chat. */
    public static String invitation(Claim claim) {
        return translated("Race me: {board} in {time}", board(claim.board()), RecordWords.time(claim.millis()));
    }

    public static String toOwner(String contact) {
        return translated("To have it published for everyone, send it to this site’s owner: {contact}", contact);
    }

    /** Empty where there were none. */
    public static String aids(Aids aids) {
        List<String> parts = new ArrayList<>();
        if (aids.hints() > 0) {
            parts.add(counted(aids.hints(), "{count} hint", "{count} hints"));
        } else if (aids.assisted()) {
            parts.add(translated("Check or other help"));
        }
        if (aids.challenge()) {
            parts.add(translated("as a challenge"));
        }
        if (aids.again()) {
            parts.add(translated("not a first try"));
        }
        return String.join(" · ", parts);
    }

    /** Holds {@link #NAME}. The margin is that between the times as they are shown. A time with help beats nobody. */
    public static String outcome(RaceTime own, RaceTime rival) {
        int lead = rival.millis() / 1000 - own.millis() / 1000;
        Message line;
        if (lead == 0) {
            line = Message.of("You and {name} took the same time");
        } else if (lead > 0) {
            line = own.aids().isFair()
                    ? Message.of("You beat {name} by {time}")
                    : Message.of("You were {time} faster than {name}");
        } else {
            line = rival.aids().isFair()
                    ? Message.of("{name} beat you by {time}")
                    : Message.of("{name} was {time} faster than you");
        }
        return line.with("name", String.valueOf(NAME))
                .with("time", RecordWords.time(Math.abs(lead) * 1000L))
                .text();
    }

    /** What the plot shows, for a screen reader. Each line holds {@link #NAME}. */
    public static List<String> plot(RaceTime own, RaceTime rival) {
        List<String> lines = new ArrayList<>();
        for (int quarters = own.hasSteps() && rival.hasSteps() ? 1 : QUARTERS.size();
                quarters <= QUARTERS.size();
                quarters++) {
            lines.add(translated(
                    "{part}: you after {ownTime}, {name} after {theirTime}.",
                    translated(QUARTERS).get(quarters - 1),
                    RecordWords.spokenTime(own.timeOfQuarters(quarters)),
                    String.valueOf(NAME),
                    RecordWords.spokenTime(rival.timeOfQuarters(quarters))));
        }
        return lines;
    }

    /** Leads from the finish to the table. */
    public static String allTimes(int count) {
        return translated("All times ({number})", count);
    }

    /** Under a board's name in a list. It holds {@link #NAME}, for the first in the table. */
    public static String leader(RaceTime first, boolean own) {
        Message line = own ? Message.of("You lead with {time}") : Message.of("{name} leads with {time}");
        return line.with("name", String.valueOf(NAME))
                .with("time", RecordWords.time(first.millis()))
                .text();
    }
}
