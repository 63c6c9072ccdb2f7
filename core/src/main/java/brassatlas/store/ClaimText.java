package brassatlas.store;

import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A claim as the end of a link, or as a file. {@link ClaimVerifier} replays what is read here. */
public final class ClaimText {
    /** What stands before the payload in a file, and in the links of releases that had no races. */
    public static final String ROUTE = "#/claim/";

    private static final String RACE_ROUTE = "#/race/";

    /** Holds only a chart's record. It is read, but not written. */
    private static final char FIRST_VERSION = '1';

    private static final char VERSION = '2';

    /** An entry is one number: its cell times this, plus its digit. */
    private static final int DIGITS = 13;

    private static final int ASSISTED = 1;
    private static final int CHALLENGE = 2;
    private static final int AGAIN = 4;
    private static final int PER_HINT = 8;

    private ClaimText() {}

    /** The end of the claim's link. */
    public static String payload(Claim claim) {
        StringBuilder text = new StringBuilder().append(VERSION);
        Packed.number(text, claim.board().text().length());
        text.append(claim.board().text());
        Packed.number(text, claim.forRecord() ? 1 : 0);
        Packed.number(text, number(claim.aids()));
        Packed.number(text, claim.millis());
        Packed.number(text, claim.name().length());
        for (int i = 0; i < claim.name().length(); i++) {
            Packed.number(text, claim.name().charAt(i));
        }
        int previous = 0;
        for (Claim.TimedMove timed : claim.moves()) {
            for (Move.Change change : timed.move().changes()) {
                Packed.number(text, timed.millis() - previous);
                Packed.number(text, change.cell() * DIGITS + change.digit());
                previous = timed.millis();
            }
        }
        return Packed.checked(text.toString());
    }

    public static TextFile file(Claim claim) {
        return new TextFile(
                "brass-atlas-claim-" + claim.board().origin().id() + ".txt",
                "Brass Atlas claim\n" + ROUTE + payload(claim) + "\n");
    }

    /** Whether the text holds the link of a race or a claim, sound or not. */
    public static boolean hasLink(String text) {
        return text.contains(ROUTE) || text.contains(RACE_ROUTE);
    }

    /** The payload alone, without the link, file or message around it. */
    public static String payloadIn(String text) {
        return LinkText.payload(Lists.first(LinkText.addresses(text), ClaimText::hasLink)
                .map(address -> address.substring(address.indexOf('/', "#/".length()) + 1))
                .orElse(text));
    }

    /** Empty for a newer version. Throws {@link MalformedException} where it is damaged. */
    static Optional<Claim> read(String payload) {
        PackedReader reader = new PackedReader(Packed.body(payload));
        if (reader.take(FIRST_VERSION)) {
            KnownTime time = new KnownTime(reader.number(), reader.number(), name(reader));
            return Optional.of(Claim.ofRecord(time, journalMoves(reader)));
        }
        if (!reader.take(VERSION)) {
            return Optional.empty();
        }
        BoardId board = Races.board(reader.letters(reader.number()));
        int forRecord = reader.number();
        Aids aids = aids(reader.number());
        MalformedException.unless(
                forRecord == 0 || (forRecord == 1 && board.origin() instanceof Origin.Chart && aids.equals(Aids.NONE)));
        int millis = reader.number();
        return Optional.of(new Claim(board, name(reader), millis, aids, forRecord == 1, entries(reader)));
    }

    static int number(Aids aids) {
        return aids.hints() * PER_HINT
                + (aids.assisted() ? ASSISTED : 0)
                + (aids.challenge() ? CHALLENGE : 0)
                + (aids.again() ? AGAIN : 0);
    }

    static Aids aids(int number) {
        return new Aids(number / PER_HINT, (number & ASSISTED) != 0, (number & CHALLENGE) != 0, (number & AGAIN) != 0);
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

    private static List<Claim.TimedMove> journalMoves(PackedReader reader) {
        List<Claim.TimedMove> moves = new ArrayList<>();
        for (int millis = 0; reader.hasMore(); ) {
            millis = after(millis, reader.number());
            moves.add(new Claim.TimedMove(millis, reader.move()));
        }
        return moves;
    }

    /** An entry that comes no later than the last is part of the same move. */
    private static List<Claim.TimedMove> entries(PackedReader reader) {
        List<Claim.TimedMove> moves = new ArrayList<>();
        for (int millis = 0; reader.hasMore(); ) {
            millis = after(millis, reader.number());
            List<Move.Change> changes = new ArrayList<>();
            do {
                int entry = reader.number();
                changes.add(new Move.Change(entry / DIGITS, entry % DIGITS, Digits.NONE));
            } while (reader.take(Packed.ALPHABET.charAt(0)));
            moves.add(new Claim.TimedMove(millis, Move.of(changes)));
        }
        return moves;
    }

    /** Stops just past the limit, where the sum cannot overflow. */
    private static int after(int millis, int wait) {
        return Math.min(millis + wait, Claim.MAX_MILLIS + 1);
    }
}
