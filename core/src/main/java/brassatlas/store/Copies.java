package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Finish;
import org.jspecify.annotations.Nullable;

/** The decisions between two copies of one board. */
final class Copies {
    private Copies() {}

    /** Whether taking {@code later} loses no move of {@code earlier}. */
    static boolean continues(Save later, Save earlier) {
        int lead = stage(later) - stage(earlier);
        if (lead < 0) {
            return false;
        }
        if (earlier.attempt().isSolved()) {
            return true;
        }
        Journal done = earlier.journal().withoutTimes();
        if (done.isEmpty() || (lead > 0 && later.forks().contains(done.fingerprint()))) {
            return true;
        }
        return later.attempt().round() == earlier.attempt().round()
                && later.journal().withoutTimes().text().startsWith(done.text());
    }

    /** The copy that continues the other, or null where they have gone different ways and the player must choose. */
    static @Nullable Save merged(Save stored, Save other) {
        Save merged = leading(stored, other);
        return merged == null || stored.set().isEmpty() ? merged : merged.inSet(stored.set());
    }

    private static @Nullable Save leading(Save stored, Save other) {
        boolean storedLeads = continues(stored, other);
        boolean otherLeads = continues(other, stored);
        Finish finish = Finish.standing(stored.origin(), stored.finish(), other.finish());
        if (storedLeads && otherLeads) {
            // The same moves: the newer knows about a pause or a change of mode, but a finish is never replaced.
            if (stored.attempt().isSolved()) {
                Save kept = replacing(stored, other, finish);
                return stored.journal().isEmpty() && stored.attempt().equals(other.attempt())
                        ? kept.with(other.journal())
                        : kept;
            }
            Save fuller =
                    stored.journal().text().length() >= other.journal().text().length() ? stored : other;
            return (stored.written() >= other.written()
                            ? replacing(stored, other, finish)
                            : replacing(other, stored, finish))
                    .with(fuller.journal());
        } else if (!storedLeads && !otherLeads) {
            return null;
        }
        return storedLeads ? replacing(stored, other, finish) : replacing(other, stored, finish);
    }

    /** The kept copy, in place of the dropped. No choice gives back a finish, time, mistakes or assistance. */
    static Save replacing(Save kept, Save dropped, @Nullable Finish finish) {
        long written = Math.max(kept.written(), dropped.written());
        Attempt attempt = kept.attemptAt(written);
        if (stage(kept) < stage(dropped)) {
            attempt = attempt.inRound(dropped.attempt().round() + 1);
        } else if (stage(kept) == stage(dropped) && !attempt.isSolved()) {
            attempt = attempt.charged(dropped.attemptAt(written));
        }
        // A solved copy keeps its date, which is that of its finish in the logbook.
        Save result = kept.with(attempt.isSolved() ? kept.written() : written, attempt, finish);
        // A chart that has its time has no attempt left to play.
        if (result.hasChartTime() && !attempt.isSolved()) {
            result = dropped.with(dropped.written(), dropped.attempt(), finish);
        }
        return result.inSet(kept.set().isEmpty() ? dropped.set() : kept.set());
    }

    private static int stage(Save save) {
        return 2 * save.attempt().round() + (save.attempt().isSolved() ? 1 : 0);
    }
}
