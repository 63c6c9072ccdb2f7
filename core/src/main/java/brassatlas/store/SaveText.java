package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Interruption;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import org.jspecify.annotations.Nullable;

/** A save as one line of text, the same in storage and in files. */
final class SaveText {
    private static final int VERSION = 3;
    /** A board with no set, Restart or copied digits needs nothing newer, and so stays readable where the site has not been updated. */
    private static final int VERSION_WITHOUT_SET = 2;

    private static final char BAR = '|';
    private static final int DATE_LENGTH = 10;

    /** Rebuilds a journal from its last chunk and the link to those before. */
    interface Journals {
        /** For files, which hold the whole journal, and for lists, which need none of it. */
        Journals TAIL_ONLY = (link, tail) -> Journal.EMPTY.append(tail);

        Journal read(String link, String tail);
    }

    private SaveText() {}

    /** For storage, where the journal's full chunks have keys of their own. */
    static String head(Save save) {
        return spare(save.with(inPlay(save)));
    }

    /** As the head, except that a finished board keeps its journal, from which its recording can be made again. */
    static String spare(Save save) {
        return line(save, save.journal().link(), save.journal().tail());
    }

    static String whole(Save save) {
        return recorded(save.with(inPlay(save)));
    }

    /** With the whole journal, even of a finished board. */
    static String recorded(Save save) {
        return line(save, "", save.journal().text());
    }

    /** Why a line that {@link #read} refused cannot be read. */
    static SaveStatus fault(String line) {
        return Fields.numberIn(line, BAR) > VERSION && line.indexOf(BAR) > 0 ? SaveStatus.NEWER : SaveStatus.DAMAGED;
    }

    /** Throws {@link MalformedException} at a line that is damaged or newer. */
    static Save read(String line, Journals journals) {
        Fields fields = new Fields(Packed.body(line), BAR);
        int version = fields.number();
        MalformedException.unless(version >= 1 && version <= VERSION);
        Save save = new Save(
                origin(fields.text()),
                fields.text(),
                fields.parsed(Level::withId),
                fields.millis(),
                fields.text(),
                attempt(new Fields(fields.text(), ',')),
                finish(fields.text()),
                fields.text(),
                journals.read(fields.text(), fields.text()),
                version > VERSION_WITHOUT_SET ? Fields.unescaped(fields.text()) : "");
        boolean solved = save.attempt().isSolved();
        MalformedException.unless(solved ? save.finish() != null : !save.hasChartTime());
        return save;
    }

    private static Journal inPlay(Save save) {
        return save.attempt().isSolved() ? Journal.EMPTY : save.journal();
    }

    private static String line(Save save, String link, String moves) {
        Attempt attempt = save.attempt();
        Finish finish = save.finish();
        boolean plain = save.set().isEmpty()
                && attempt.hasTrueTime()
                && (moves.isEmpty() || !save.journal().hasRestart());
        return Packed.checked((plain ? VERSION_WITHOUT_SET : VERSION) + "|"
                + save.origin().id() + BAR + save.code() + BAR
                + save.level().id() + BAR + save.written() + BAR + save.digits() + BAR + text(attempt) + BAR
                + (finish == null ? "" : text(finish)) + BAR + save.forks() + BAR
                + link + BAR + moves + BAR
                + (plain ? "" : Fields.asField(save.set()) + BAR));
    }

    @SuppressWarnings("EnumOrdinal") // The fixtures of the format fail if a constant is moved.
    private static String text(Attempt attempt) {
        return attempt.round() + "," + attempt.phase().ordinal() + ',' + attempt.millis() + flag(attempt.assisted())
                + ',' + attempt.hints() + ',' + attempt.mode().ordinal() + ',' + attempt.mistakes() + ','
                + attempt.interruption().ordinal();
    }

    private static String flag(boolean set) {
        return set ? ",1" : ",0";
    }

    private static Attempt attempt(Fields fields) {
        return new Attempt(
                fields.number(),
                fields.oneOf(Attempt.Phase.values()),
                fields.millis(),
                fields.flag(),
                fields.number(),
                fields.oneOf(Mode.values()),
                fields.number(),
                fields.oneOf(Interruption.values()));
    }

    static String text(Finish finish) {
        return finish.millis() + flag(finish.assisted());
    }

    static @Nullable Finish finish(String text) {
        Fields fields = new Fields(text, ',');
        return text.isEmpty() ? null : new Finish(fields.millis(), fields.flag());
    }

    /** Reads {@link Origin#id}. */
    static Origin origin(String id) {
        Fields fields = new Fields(id, '-');
        String kind = fields.text();
        if (kind.equals("chart")) {
            return new Origin.Chart(fields.number());
        }
        if (id.length() <= DATE_LENGTH) {
            MalformedException.unless(id.equals(Origin.PLAIN.id()));
            return Origin.PLAIN;
        }
        return new Origin.Daily(
                MalformedException.unlessPresent(
                        DailySeries.withId(kind).or(() -> Game.withId(kind).map(DailySeries::of))),
                MalformedException.unlessPresent(Day.parse(fields.rest())));
    }
}
