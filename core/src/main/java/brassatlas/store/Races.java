package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.Day;
import brassatlas.game.Names;
import brassatlas.game.Origin;
import brassatlas.game.RaceTime;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The times that friends have sent, and a note of those that the player has sent.
 *
 * <p>One document holds them all, newest first. Each row starts a line, and has these fields between bars: the board,
 * whether it is the player's own, the wall clock, the date, the milliseconds, the aids, the packed steps between
 * entries, and the name.
 */
public final class Races {
    public static final int MAX_ON_A_BOARD = 20;

    static final String DOCUMENT = "races";
    static final int MAX_CHARACTERS = 60_000;

    private record Row(BoardId board, long written, Day day, boolean own, RaceTime time) {}

    private final Library library;
    private final Document document;
    private String parsedText = "";
    private List<Row> parsed = List.of();

    public Races(Library library) {
        this.library = library;
        document = library.document(DOCUMENT, 1);
    }

    /** A quick look, which is all of this class that a board without a race needs. */
    public static boolean mayHave(Library library, BoardId board) {
        return library.document(DOCUMENT, 1).read().orElse("").contains("\n" + board.text() + "|0|");
    }

    /** Reads {@link BoardId#text}. */
    public static Optional<BoardId> boardNamed(String text) {
        return MalformedException.orEmpty(() -> board(text));
    }

    /** The friends' times, the one that was opened last coming first. */
    public List<RaceTime> received(BoardId board) {
        return Lists.map(Lists.where(rows(), row -> !row.own && row.board.equals(board)), Row::time);
    }

    /** Whether the player has made a link of this board. */
    public boolean wasSent(BoardId board) {
        return Lists.any(rows(), row -> row.own && row.board.equals(board));
    }

    /** The boards that have a friend's time, newest first. */
    public List<BoardId> boards() {
        return boards(row -> true);
    }

    /** Today's dailies that have a friend's time, and any board for which one came today. */
    public List<BoardId> todays() {
        Day today = library.time().today();
        return boards(row -> row.day.equals(today)
                || (row.board.origin() instanceof Origin.Daily daily
                        && daily.day().equals(today)));
    }

    /** Takes a verified claim. One that is here already takes the new name, and the player's own stays their own. */
    public SaveStatus receive(Claim claim) {
        RaceTime time = claim.raceTime();
        List<RaceTime> known = received(claim.board());
        return !known.isEmpty() && known.get(0).equals(time) ? library.status() : add(claim.board(), false, time);
    }

    public void noteSent(Claim claim) {
        add(claim.board(), true, claim.raceTime());
    }

    public void clear(BoardId board) {
        List<Row> rows = Lists.where(rows(), row -> !row.board.equals(board));
        if (rows.isEmpty()) {
            clearAll();
        } else {
            document.write(text(rows));
        }
    }

    public void clearAll() {
        document.delete();
    }

    /** The newest times of two documents, within the bounds. */
    static String merged(String one, String other) {
        return DocumentMerge.version(one) + text(read(DocumentMerge.body(one) + "\n" + DocumentMerge.body(other)));
    }

    static BoardId board(String text) {
        return PuzzleCode.parse(text).isPresent() ? new BoardId(Origin.PLAIN, text) : published(text);
    }

    private static BoardId published(String id) {
        Origin origin = SaveText.origin(id);
        MalformedException.unless(
                !(origin instanceof Origin.Plain) && origin.id().equals(id));
        return new BoardId(origin, "");
    }

    private List<BoardId> boards(Predicate<Row> wanted) {
        List<BoardId> boards = new ArrayList<>();
        for (Row row : rows()) {
            if (!row.own && wanted.test(row) && !boards.contains(row.board)) {
                boards.add(row.board);
            }
        }
        return boards;
    }

    private SaveStatus add(BoardId board, boolean own, RaceTime time) {
        List<Row> rows = new ArrayList<>(rows());
        // It comes first even where the device's clock has been set back.
        long written = Math.max(library.time().wallMillis(), rows.isEmpty() ? 0 : rows.get(0).written);
        rows.add(0, new Row(board, written, library.time().today(), own, time));
        return document.write(text(bounded(rows)));
    }

    private List<Row> rows() {
        String text = document.read().orElse("");
        if (!text.equals(parsedText)) {
            parsedText = text;
            parsed = read(text);
        }
        return parsed;
    }

    private static List<Row> read(String text) {
        List<Row> rows = new ArrayList<>();
        for (String line : Fields.split(text, '\n')) {
            MalformedException.orEmpty(() -> row(new Fields(line, '|'))).ifPresent(rows::add);
        }
        rows.sort((a, b) -> Long.compare(b.written, a.written));
        return bounded(rows);
    }

    /** Keeps each solve once, and leaves out the oldest that pass a bound. */
    private static List<Row> bounded(List<Row> newestFirst) {
        List<Row> kept = new ArrayList<>();
        int characters = 0;
        for (Row row : newestFirst) {
            int onItsBoard = 0;
            boolean repeated = false;
            for (int i = 0; i < kept.size(); i++) {
                Row newer = kept.get(i);
                if (newer.board.equals(row.board)) {
                    onItsBoard++;
                    if (newer.time.isSameSolve(row.time)) {
                        repeated = true;
                        kept.set(i, new Row(newer.board, newer.written, newer.day, newer.own || row.own, newer.time));
                    }
                }
            }
            if (!repeated && onItsBoard < MAX_ON_A_BOARD) {
                characters += line(row).length();
                if (characters > MAX_CHARACTERS) {
                    break;
                }
                kept.add(row);
            }
        }
        return kept;
    }

    private static Row row(Fields fields) {
        BoardId board = board(fields.text());
        boolean own = fields.flag();
        long written = fields.millis();
        Day day = fields.parsed(Day::parse);
        int millis = fields.number();
        Aids aids = ClaimText.aids(fields.number());
        List<Integer> settled = new ArrayList<>();
        PackedReader reader = new PackedReader(fields.text());
        for (int steps = 0; reader.hasMore(); ) {
            steps += reader.number();
            MalformedException.unless(steps <= millis / RaceTime.STEP_MILLIS);
            settled.add(steps * RaceTime.STEP_MILLIS);
        }
        String name = fields.rest();
        MalformedException.unless(millis > 0 && !settled.isEmpty() && Names.isFit(name));
        return new Row(board, written, day, own, new RaceTime(name, millis, aids, settled));
    }

    private static String text(List<Row> rows) {
        return String.join("", Lists.map(rows, Races::line));
    }

    private static String line(Row row) {
        RaceTime time = row.time;
        StringBuilder line = new StringBuilder("\n" + row.board.text() + (row.own ? "|1|" : "|0|") + row.written + "|"
                + row.day.toString() + "|" + time.millis() + "|" + ClaimText.number(time.aids()) + "|");
        int previous = 0;
        for (int settled : time.settled()) {
            Packed.number(line, (settled - previous) / RaceTime.STEP_MILLIS);
            previous = settled;
        }
        return line.append('|').append(time.name()).toString();
    }
}
