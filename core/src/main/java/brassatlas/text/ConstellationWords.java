package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Constellation;
import brassatlas.puzzle.Level;

/** The constellations' names, each with a line from the arithmetician's laboratory. */
public final class ConstellationWords {
    private ConstellationWords() {}

    public static Passage of(Constellation constellation) {
        return switch (constellation) {
            case DIVIDERS ->
                new Passage(
                        translated("The Dividers"),
                        translated("Measure twice, it tells its visitors. It has never needed to."));
            case BALANCE ->
                new Passage(
                        translated("The Balance"),
                        translated("Whatever one diagonal weighs, the other weighs the same."));
            case HOURGLASS ->
                new Passage(
                        translated("The Hourglass"),
                        translated("It has counted the grains, and turns the glass only to be sure."));
            case SET_SQUARE ->
                new Passage(translated("The Set Square"), translated("Every chart begins with one true corner."));
            case ABACUS ->
                new Passage(
                        translated("The Abacus"),
                        translated("An older colleague: slow of speech, and never yet wrong."));
            case LENS ->
                new Passage(
                        translated("The Lens"),
                        translated("Most mistakes are very small, and hope not to be looked at."));
            case TUNING_FORK ->
                new Passage(
                        translated("The Tuning Fork"), translated("Struck on a right answer, it hums until morning."));
            case FLASK ->
                new Passage(
                        translated("The Flask"),
                        translated("The alchemists boiled for gold. What stayed in the glass was a remainder."));
            case SUNDIAL ->
                new Passage(translated("The Sundial"), translated("Of no use at night, but kept for its honesty."));
            case LANTERN ->
                new Passage(
                        translated("The Lantern"),
                        translated("It lights one cell at a time, which has always been enough."));
            case TELESCOPE ->
                new Passage(
                        translated("The Telescope"),
                        translated("Seen from far enough away, every sum is a small one."));
            case SEXTANT ->
                new Passage(
                        translated("The Sextant"),
                        translated("Two things known for certain will tell you where you are."));
            case METRONOME ->
                new Passage(
                        translated("The Metronome"),
                        translated("It keeps time, so that the arithmetician need not hurry."));
            case ORRERY ->
                new Passage(translated("The Orrery"), translated("Brass planets, and never two alike in one line."));
            case ARMILLARY ->
                new Passage(
                        translated("The Armillary"),
                        translated("Ring within ring, and each holds only because the others do."));
            case ASTROLABE ->
                new Passage(
                        translated("The Astrolabe"),
                        translated("The whole sky, folded flat. The arithmetician has left it out for you."));
        };
    }

    /** Such as "4 of 10 · Easy to Medium". */
    public static String progress(int finished, Level first, Level last) {
        return (first == last
                        ? Message.of("{finished} of {all} · {first}")
                        : Message.of("{finished} of {all} · {first} to {last}"))
                .with("finished", finished)
                .with("all", Constellation.STARS)
                .with("first", PuzzleWords.level(first))
                .with("last", PuzzleWords.level(last))
                .text();
    }
}
