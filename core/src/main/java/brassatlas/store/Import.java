package brassatlas.store;

import brassatlas.game.Activity;
import brassatlas.game.Attempt;
import brassatlas.game.Finish;
import brassatlas.game.Interruption;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Brings an imported file into a library. What only adds is stored at once; each copy that has gone another way than the one
 * here waits for the player's choice. Importing the same file again changes nothing.
 */
public final class Import {
    /** What became of a save in the file. */
    public enum Outcome {
        /** It was new here, or further on, or the player chose it. */
        TAKEN,
        ALREADY_HERE,
        /** The board here is kept: it has its chart's time, or the player chose it. */
        KEPT_HERE,
        /** It says that it is a chart or a daily, but its puzzle is not the one published here. */
        NOT_PUBLISHED,
        /** The save here cannot be read, and is left untouched. */
        BLOCKED,
        /** Storage refused it, so it lasts only until the page closes or there is room. */
        NOT_STORED
    }

    private final Library library;
    private final Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    private final List<Save> waiting = new ArrayList<>();
    private final Map<String, String> differingDocuments = new LinkedHashMap<>();
    private final List<Recording> recordings;

    /** Why storage refuses the boards that the page held before this import. */
    private final SaveStatus refusal;

    private @Nullable Conflict conflict;
    private SaveStatus status = SaveStatus.SAVED;

    /** Imports at once. {@code published} gives the puzzle of each chart and daily in the file. */
    public Import(Library library, ImportedFile importedFile, Function<Origin, Optional<Puzzle>> published) {
        this.library = library;
        recordings = importedFile.recordings;
        refusal = library.storeHeld();
        for (Save save : importedFile.saves) {
            boolean genuine = save.origin() instanceof Origin.Plain
                    || published.apply(save.origin()).equals(Optional.of(save.puzzle()));
            if (!genuine) {
                count(Outcome.NOT_PUBLISHED, save);
            } else if (offer(save) != null) {
                waiting.add(save);
            }
        }
        importedFile.documents.forEach(this::offerDocument);
        for (Activity.Entry entry : importedFile.activity) {
            note(library.activity().add(entry));
        }
        askNext();
    }

    public int countOf(Outcome outcome) {
        return outcomes.getOrDefault(outcome, 0);
    }

    /** Other than {@code SAVED} where some of the file is only held until the page closes. */
    public SaveStatus status() {
        return status;
    }

    public Optional<Conflict> conflict() {
        return Optional.ofNullable(conflict);
    }

    /** The conflicts still to be settled, the present one included. */
    public int conflictsLeft() {
        return waiting.size();
    }

    public void resolve(boolean keepHere) {
        if (conflict == null) {
            return;
        }
        Save here = conflict.here().save();
        Save other = conflict.other().save();
        Save now = library.store.latestOf(here.name()).glance(here.name());
        if (keepHere) {
            waiting.remove(0);
            count(Outcome.KEPT_HERE, other);
        } else if (now != null
                && now.written() == here.written()
                && now.digits().equals(here.digits())) {
            waiting.remove(0);
            store(Copies.replacing(other, here, Finish.standing(here.origin(), here.finish(), other.finish())), here);
        }
        // Otherwise the board here was played on while the question stood, and the question is put again.
        askNext();
    }

    /** Whether the file has settings, course progress or a draft that differ from those kept here. */
    public boolean hasOtherDocuments() {
        return !differingDocuments.isEmpty();
    }

    public void takeOtherDocuments() {
        differingDocuments.forEach((key, text) -> note(library.store.write(key, text)));
        differingDocuments.clear();
    }

    private void askNext() {
        conflict = null;
        while (conflict == null && !waiting.isEmpty()) {
            conflict = offer(waiting.get(0));
            if (conflict == null) {
                waiting.remove(0);
            }
        }
        if (conflict == null) {
            library.recents.rebuild();
            recordings.forEach(this::offerRecording);
            library.recordings().trim();
        }
    }

    /** A recording comes with the finish that it made. */
    private void offerRecording(Recording recording) {
        Save here = library.store.glance(recording.name());
        boolean wanted = here != null && here.code().equals(recording.save().code()) && recording.made(here.finish());
        if (wanted && !library.recordings().has(recording.name())) {
            library.recordings().add(new Recording(imported(recording.save()), recording.puzzle()));
        }
    }

    private static Save imported(Save inFile) {
        boolean chart = inFile.origin() instanceof Origin.Chart;
        Attempt attempt = chart ? inFile.attempt().interrupted(Interruption.IMPORTED) : inFile.attempt();
        return inFile.with(inFile.written(), attempt, inFile.finish());
    }

    /** Settles a save, unless that takes the player's choice. */
    private @Nullable Conflict offer(Save inFile) {
        Save other = imported(inFile);
        SaveKeys stored = library.store.latestOf(other.name());
        String head = stored.head(other.name());
        if (head == null) {
            store(other, null);
            return null;
        }
        Save here = stored.verified(other.name(), head, other.puzzle());
        Save merged = here == null ? null : Copies.merged(here, other);
        boolean onlyHeld = library.store.held.has(other.name());
        if (here == null || (onlyHeld && library.store.isUnreadable(other.name()))) {
            count(Outcome.BLOCKED, other);
        } else if (merged != null && onlyHeld) {
            // Only what is stored counts as here. Storage was offered it just now, and is offered it at each chance.
            library.store.held.write(merged, SaveKeys.HEAD + other.name(), SaveText.head(merged));
            note(refusal);
            count(Outcome.NOT_STORED, other);
        } else if (here.hasChartTime() || (merged != null && !addsTo(here, merged))) {
            boolean sameFinish = other.finish() == null || Objects.equals(here.finish(), other.finish());
            count(merged != null && sameFinish ? Outcome.ALREADY_HERE : Outcome.KEPT_HERE, other);
        } else if (merged == null) {
            return Conflict.between(other.puzzle(), here, other);
        } else {
            store(merged, here);
        }
        return null;
    }

    private static boolean addsTo(Save here, Save merged) {
        Attempt before = here.attemptAt(merged.written());
        return !Copies.continues(here, merged)
                || !here.set().equals(merged.set())
                || !Objects.equals(here.finish(), merged.finish())
                || merged.attempt().phase() != before.phase()
                || merged.attempt().mode() != before.mode()
                || !before.charged(merged.attempt())
                        .equals(before.interrupted(merged.attempt().interruption()));
    }

    private void store(Save save, @Nullable Save replaced) {
        String name = save.name();
        SaveStatus written = library.recordings()
                .makingRoom(() -> library.store.stored.write(save, SaveKeys.HEAD + name, SaveText.head(save)));
        library.store.holdUnless(written, save);
        note(written);
        count(written == SaveStatus.SAVED ? Outcome.TAKEN : Outcome.NOT_STORED, save);
        if (written == SaveStatus.SAVED && replaced != null) {
            library.store.stored.dropSparesWithin(replaced);
        }
    }

    private void offerDocument(String name, String text) {
        String key = Document.PREFIX + name;
        String here = library.store.read(key);
        if (here == null || (here.equals(text) && library.store.isOnlyHeld(key))) {
            note(library.store.write(key, text));
        } else if (name.equals(KnownTimes.DOCUMENT)) {
            for (String line : Fields.split(text.substring(text.indexOf('|') + 1), '\n')) {
                KnownTime.parse(line)
                        .ifPresent(time -> note(library.knownTimes().enter(time)));
            }
        } else if (!here.equals(text)) {
            differingDocuments.put(key, text);
        }
    }

    /** The note that a chart was looked at is no board to the player. */
    private void count(Outcome outcome, Save save) {
        outcomes.put(outcome, countOf(outcome) + (save.isListed() ? 1 : 0));
    }

    private void note(SaveStatus written) {
        status = written == SaveStatus.SAVED ? status : written;
    }
}
