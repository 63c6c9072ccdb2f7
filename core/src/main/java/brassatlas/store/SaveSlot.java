package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One tab's hold on one board's save. It needs no lock: a copy is removed only by a tab that has stored one which
 * continues it, or by the player's choice.
 */
public final class SaveSlot {
    private record Copy(String key, Save save) {}

    private final Library library;
    private final SaveKeys stored;
    private final Puzzle puzzle;
    private final String code;
    private final String name;
    /** The spares that the next successful write makes needless. */
    private final List<String> continued = new ArrayList<>();
    /** The stored copies that have gone another way than this tab's. */
    private final List<Copy> rivals = new ArrayList<>();

    private @Nullable String seenHead;

    /** The copy that storage last refused, and may since have taken from the page's memory. */
    private @Nullable Save refused;

    /** The journal as it was loaded or last stored. Only a write that adds to it may cost a recording its place. */
    private String knownMoves = Journal.EMPTY.fingerprint();

    /** The link of the last write, behind which every chunk is known to be stored. */
    private String storedLink = "";

    private SaveStatus status = SaveStatus.SAVED;

    SaveSlot(Library library, Origin origin, Puzzle puzzle) {
        this.library = library;
        this.stored = library.store.stored;
        this.puzzle = puzzle;
        this.code = PuzzleCode.write(puzzle);
        this.name = Save.name(origin, code);
    }

    public String code() {
        return code;
    }

    public SaveStatus status() {
        return status;
    }

    /** A copy that the player must choose for or against. */
    public @Nullable Save rival() {
        return rivals.isEmpty() ? null : rivals.get(0).save;
    }

    /** The board as it was left, if it has been opened before. It completes a finish that was only partly stored. */
    public @Nullable Save load() {
        Save held = library.store.held(name);
        Save save = reconciled(held, held != null);
        if (save == null) {
            return null;
        }
        knownMoves = save.journal().fingerprint();

        if (save.attempt().isSolved()
                && (!stored.isFinished(name) || library.recordings().lacks(save))) {
            amend(save);
        }
        return save;
    }

    /** Whether another tab or an import has written since this tab last looked. */
    public boolean isBehind() {
        String head = library.store.storage.get(SaveKeys.HEAD + name);
        if (refused != null && SaveText.head(refused).equals(head)) {
            continued.add(SaveKeys.spareKey(name, SaveText.spare(refused)));
            seenHead = head;
            status = SaveStatus.SAVED;
            refused = null;
        }
        return !Objects.equals(head, seenHead);
    }

    public boolean isStored() {
        return seenHead != null;
    }

    /** This tab's copy, brought up to date with what is stored. It writes nothing. */
    public Save caughtUp(Save mine) {
        return Objects.requireNonNull(reconciled(mine, library.store.held(name) != null));
    }

    /**
     * Stores a changed copy, and returns it brought up to date. With a rival, the head is left alone.
     *
     * @param behind what {@link #isBehind} has just said
     */
    public Save store(Save changed, boolean behind) {
        Save save = behind ? Objects.requireNonNull(reconciled(changed, true)) : changed;
        storeOrHold(save, !save.journal().fingerprint().equals(knownMoves));
        library.recents.touch(save, puzzle.game());
        if (status == SaveStatus.SAVED) {
            library.storeHeld();
        }
        return save;
    }

    /** Stores what {@link #load} gave, or a correction of it. This is not play, so nothing gives way to it. */
    public SaveStatus amend(Save save) {
        storeOrHold(save, false);
        return status;
    }

    /** Settles the conflict with the {@link #rival}, and returns the copy to store. */
    public Save chosen(Save mine, boolean keepMine) {
        Save other = rivals.get(0).save;
        for (Copy copy : List.copyOf(rivals)) {
            if (Copies.continues(other, copy.save)) {
                continued.add(copy.key);
                rivals.remove(copy);
            }
        }
        Finish finish = Finish.standing(mine.origin(), other.finish(), mine.finish());
        return keepMine ? Copies.replacing(mine, other, finish) : Copies.replacing(other, mine, finish);
    }

    /** Removes all that is stored of the board, readable or not. */
    public void delete() {
        library.delete(name);
        seenHead = null;
        storedLink = "";
        status = SaveStatus.SAVED;
    }

    /**
     * Deletes a board on which this tab did nothing, unless another tab did. That tab may have lost the race for the
     * head, so only its spare can tell.
     */
    public void discard(Save untouched) {
        if (Lists.all(storedCopies(), copy -> Copies.continues(untouched, copy.save)) && !isBlocked()) {
            delete();
        }
    }

    private boolean isBlocked() {
        return status == SaveStatus.DAMAGED || status == SaveStatus.NEWER;
    }

    private void storeOrHold(Save save, boolean newMoves) {
        if (!isBlocked()) {
            status = write(save);
        }
        if (status == SaveStatus.FULL && newMoves) {
            status = library.recordings().makeRoomFor(() -> write(save));
        }
        library.holdUnlessSaved(status, save);
        refused = status == SaveStatus.SAVED ? null : save;
        if (status == SaveStatus.SAVED) {
            knownMoves = save.journal().fingerprint();
        }
        if (save.recordsItsFinish() && rivals.isEmpty()) {
            // The recording comes last: until it is stored the spare stays, and the next start comes back here.
            library.recordings().add(save, status, newMoves);
        }
    }

    private SaveStatus write(Save save) {
        Storage storage = library.store.storage;
        // A rival may be a finish, whose chunks are about to be swept away, so the spare then stands by itself.
        String line = rivals.isEmpty() ? SaveText.spare(save) : SaveText.recorded(save);
        String spare = SaveKeys.spareKey(name, line);
        Map<String, String> writes =
                save.journal().link().equals(storedLink) ? new LinkedHashMap<>() : stored.missingChunks(save);
        writes.put(spare, line);
        for (Map.Entry<String, String> write : writes.entrySet()) {
            SaveStatus result = storage.set(write.getKey(), write.getValue());
            if (result != SaveStatus.SAVED) {
                return result;
            }
        }
        // A finished board's chunks are swept away with no change to its head.
        storedLink = save.attempt().isSolved() ? "" : save.journal().link();
        // The spares go before the head changes, since that is when other tabs look.
        for (String key : continued) {
            if (!key.equals(spare) && !key.equals(SaveKeys.HEAD + name)) {
                storage.remove(key);
            }
        }
        continued.clear();
        continued.add(spare);
        if (!rivals.isEmpty()) {
            return SaveStatus.SAVED;
        }
        String head = save.attempt().isSolved() ? SaveText.head(save) : line;
        SaveStatus result = storage.set(SaveKeys.HEAD + name, head);
        seenHead = result == SaveStatus.SAVED ? head : seenHead;
        return result;
    }

    /** Folds the stored copies into this tab's. With {@code onlyHere}, that holds something never stored. */
    private @Nullable Save reconciled(@Nullable Save mine, boolean onlyHere) {
        List<Copy> copies = storedCopies();
        seenHead = library.store.storage.get(SaveKeys.HEAD + name);
        storedLink = "";
        continued.clear();
        rivals.clear();
        Save result = mine == null || (!onlyHere && wasReplaced(mine, copies)) ? null : mine;
        boolean finishStored = false;
        for (Copy copy : copies) {
            // The first finish stored stands: the head's before a spare's, and either before this tab's.
            Save merged = result == null
                    ? copy.save
                    : finishStored ? Copies.merged(result, copy.save) : Copies.merged(copy.save, result);
            if (merged == null) {
                rivals.add(copy);
            } else {
                continued.add(copy.key);
                finishStored |= copy.save.finish() != null;
                result = merged;
            }
        }
        return result;
    }

    /** A copy that was stored, and is now gone in favour of a different one, was given up in another tab. */
    private static boolean wasReplaced(Save mine, List<Copy> copies) {
        return !Lists.any(copies, copy -> Copies.continues(copy.save, mine))
                && !Lists.all(copies, copy -> Copies.continues(mine, copy.save));
    }

    /** The head, then the spares; none where the head cannot be read. */
    private List<Copy> storedCopies() {
        String head = stored.head(name);
        status = isBlocked() ? SaveStatus.SAVED : status;
        List<Copy> copies = new ArrayList<>();
        if (head != null) {
            Save save = stored.verified(name, head, puzzle);
            if (save == null) {
                status = SaveText.fault(head);
                return copies;
            }
            copies.add(new Copy(SaveKeys.HEAD + name, save));
        }
        for (String key : stored.spareKeys(name)) {
            String spare = library.store.storage.get(key);
            Save save = spare == null
                    ? null
                    : spare.equals(head) ? copies.get(0).save : stored.verified(name, spare, puzzle);
            if (save != null) {
                copies.add(new Copy(key, save));
            }
        }
        return copies;
    }
}
