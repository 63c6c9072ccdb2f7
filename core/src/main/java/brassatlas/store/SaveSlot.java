package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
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

    private String seenStamp = "";

    /** The head that storage last refused, and may since have taken from the page's memory. */
    private @Nullable String heldHead;

    /** Whether the last write was taken. The first that is taken is the sign that storage has room again. */
    private boolean storing;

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

    /** The board as it was left, if it has been opened before. */
    public @Nullable Save load() {
        tidy();
        String held = library.store.held.head(name);
        Save unsaved = held == null ? null : library.store.held.verified(name, held, puzzle);
        Save save = reconciled(unsaved, unsaved != null);
        Save listed = stored.glance(name);
        if (save != null
                && save.attempt().isSolved()
                && listed != null
                && !listed.attempt().isSolved()) {
            // The finish came from a spare or an old tab, and no move will follow to make it the head.
            storeOrHold(save);
        }
        return save;
    }

    /** Whether another tab or an import has written since this tab last looked. */
    public boolean isBehind() {
        String stamp = stored.stamp(name);
        if (stamp.equals(heldHead)) {
            seenStamp = stamp;
            status = SaveStatus.SAVED;
            heldHead = null;
        }
        return !stamp.equals(seenStamp);
    }

    public boolean isStored() {
        return !seenStamp.isEmpty();
    }

    /** This tab's copy, brought up to date with what is stored. It writes nothing. */
    public Save caughtUp(Save mine) {
        return Objects.requireNonNull(reconciled(mine, library.store.held.has(name)));
    }

    /** Stores a changed copy, and returns it brought up to date. With a rival, the head is left alone. */
    public Save store(Save changed) {
        Save save = isBehind() ? Objects.requireNonNull(reconciled(changed, true)) : changed;
        storeOrHold(save);
        library.recents.touch(save, puzzle.game());
        if (status == SaveStatus.SAVED && !storing) {
            library.storeHeld();
        }
        storing = status == SaveStatus.SAVED;
        return save;
    }

    /** Offers storage the copy that only the page's memory holds. */
    SaveStatus storeHeld() {
        Save save = load();
        if (save != null) {
            storeOrHold(save);
        }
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
        seenStamp = "";
        status = SaveStatus.SAVED;
    }

    /**
     * Deletes a board on which this tab did nothing, unless another tab did. That tab may have lost the race for the
     * head, so only its spare can tell.
     */
    public void discard(Save untouched) {
        for (Copy copy : storedCopies()) {
            if (!Copies.continues(untouched, copy.save)) {
                return;
            }
        }
        if (!isBlocked()) {
            delete();
        }
    }

    public void tidy() {
        stored.tidy(library.time().wallMillis());
    }

    private boolean isBlocked() {
        return status == SaveStatus.DAMAGED || status == SaveStatus.NEWER;
    }

    private void storeOrHold(Save save) {
        if (!isBlocked()) {
            status = library.recordings().makingRoom(() -> write(save));
        }
        library.store.holdUnless(status, save);
        heldHead = status == SaveStatus.SAVED ? null : SaveText.head(save);
    }

    private SaveStatus write(Save save) {
        // A rival may be a finish, whose chunks are about to be swept away, so the spare then stands by itself.
        String head = rivals.isEmpty() ? SaveText.head(save) : SaveText.whole(save);
        String spare = SaveKeys.spareKey(name, head);
        SaveStatus result = stored.write(save, spare, head);
        if (result != SaveStatus.SAVED) {
            return result;
        }
        // The spares go before the head changes, since that is when other tabs look. Lists find a board by its head,
        // so the old head stays until the new one is there.
        String oldHead = SaveKeys.OLD_HEAD + name;
        for (String key : continued) {
            if (!key.equals(spare) && !key.equals(SaveKeys.HEAD + name) && !key.equals(oldHead)) {
                library.store.storage.remove(key);
            }
        }
        continued.removeIf(key -> !key.equals(oldHead));
        continued.add(spare);
        if (rivals.isEmpty()) {
            result = library.store.storage.set(SaveKeys.HEAD + name, head);
            if (result == SaveStatus.SAVED) {
                if (continued.remove(oldHead)) {
                    library.store.storage.remove(oldHead);
                }
                seenStamp = stored.stamp(name);
            }
        }
        return result;
    }

    /** Folds the stored copies into this tab's. With {@code onlyHere}, that holds something never stored. */
    private @Nullable Save reconciled(@Nullable Save mine, boolean onlyHere) {
        List<Copy> copies = storedCopies();
        seenStamp = stored.stamp(name);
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
        boolean differs = false;
        for (Copy copy : copies) {
            if (Copies.continues(copy.save, mine)) {
                return false;
            }
            differs |= !Copies.continues(mine, copy.save);
        }
        return differs;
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
            copies.add(new Copy(stored.headKey(name), save));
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
