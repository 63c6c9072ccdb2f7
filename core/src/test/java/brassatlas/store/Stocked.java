package brassatlas.store;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Crossing;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Devices with things in their libraries. */
public final class Stocked {
    public static final Origin.Daily DAILY = new Origin.Daily(DailySeries.of(Game.MATHRAX), new Day(2026, 3, 9));
    /** Long enough to fill more than one chunk of a journal. */
    public static final int LONG_GAME = 70;

    private Stocked() {}

    /** One of everything: a long game in a challenge with every kind of event, a claimed chart, a paused daily, documents and activity. */
    public static FakeDevice withEverything() {
        FakeDevice device = new FakeDevice();
        Library library = device.library();
        library.activity().setOn(true);
        library.document("draft", 1).write("two\nlines, 100%0A");
        LiveBoard chart = device.open(FakeDevice.CHART);
        device.finish(chart);
        device.claim(chart, "لاعب 🎲");
        device.time.pass(FakeTime.DAY);
        LiveBoard daily = device.open(DAILY);
        daily.play(FakeDevice.entry(3, 4));
        daily.noteHint();
        daily.pause();
        device.time.pass(FakeTime.HOUR);
        LiveBoard plain = device.open(Origin.PLAIN);
        plain.chooseChallenge(true);
        plain.play(FakeDevice.entry(0, 2));
        doodle(plain, LONG_GAME);
        plain.play(Event.Mark.UNDO);
        plain.play(Event.Mark.UNDO);
        plain.play(Event.Mark.REDO);
        plain.toggleCrossing(new Crossing(0, List.of(1, 3)));
        plain.play(Move.colouring(List.of(2, 15), 3));
        for (Runnable end : List.<Runnable>of(
                () -> plain.play(Event.Mark.RESTART),
                () -> plain.play(Event.Mark.KEEP),
                () -> plain.play(Event.Mark.DROP))) {
            plain.play(Event.Mark.SUPPOSE);
            plain.play(FakeDevice.entry(4, 2));
            end.run();
            plain.play(Event.Mark.UNDO);
            plain.play(Event.Mark.UNDO);
            plain.play(Event.Mark.UNDO);
        }
        plain.play(Event.Mark.SUPPOSE);
        plain.play(FakeDevice.entry(5, 1));
        plain.play(FakeDevice.entry(6, 1));
        plain.play(Event.Mark.UNDO);
        return device;
    }

    /** Makes moves that each change the notes of one cell. */
    public static void doodle(LiveBoard liveBoard, int moves) {
        for (int move = 0; move < moves; move++) {
            int digit = Digits.of(1 + move % liveBoard.board().size());
            liveBoard.play(FakeDevice.notes(1, liveBoard.board().notes(1) ^ digit));
        }
    }

    /** A different puzzle for each number: a 6×6 whose givens below the second row spell the number in binary. */
    public static Verdict.Proved numbered(int number) {
        Verdict.Proved base = FakeDevice.rowsToFill(6, 2);
        Grid givens = base.puzzle().givens();
        for (int bit = 0; bit < 24; bit++) {
            givens = (number >> bit & 1) == 1 ? givens.with(12 + bit, 0) : givens;
        }
        return new Verdict.Proved(new Puzzle(givens, List.of(), List.of()), base.answer(), Level.EASY, List.of());
    }

    /** Imports on a site where every chart and daily is the small puzzle. */
    public static Import imported(FakeDevice device, String file) {
        return imported(device.library(), ImportedFile.read(file), origin -> Optional.of(FakeDevice.SMALL.puzzle()));
    }

    /** Runs an import to its end or its first question. */
    public static Import imported(Library library, ImportedFile file, Function<Origin, Optional<Puzzle>> published) {
        return run(new Import(library, file, published));
    }

    public static void answer(Import run, boolean keepHere) {
        run.answer(keepHere);
        run(run);
    }

    private static Import run(Import run) {
        while (run.advance()) {
            // Each piece has been done.
        }
        return run;
    }

    /** All that a page which starts now would put in a backup. */
    public static List<String> contents(FakeDevice device) {
        return Backup.file(device.library()).text().lines().sorted().toList();
    }

    /** A device that has finished the numbered boards from {@code first} on, each with its replay. */
    public static FakeDevice withFinishes(int first, int count) {
        FakeDevice device = new FakeDevice();
        Library library = device.library();
        for (int number = first; number < first + count; number++) {
            device.finish(LiveBoard.open(library, numbered(number), Origin.PLAIN));
        }
        device.time.pass(FakeTime.HOUR);
        library.tidy();
        return device;
    }
}
