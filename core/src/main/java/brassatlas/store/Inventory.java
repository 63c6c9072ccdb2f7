package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Finish;
import brassatlas.game.Interruption;
import brassatlas.game.Origin;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every save, for the list of them all. Only the part of the list that is shown is decoded and replayed. */
public final class Inventory {
    /** A save in the list. */
    public sealed interface Item {
        String name();
    }

    /**
     * A save whose moves replay. One that holds a chart's time cannot be deleted: that time is for good.
     *
     * @param isTimed whether a finish on show has a time worth telling
     * @param earlierFinish the finish that stands, where a later attempt is under way
     * @param hasReplay whether the finish can be watched again
     */
    public record Sound(
            Summary summary,
            boolean hasChartTime,
            boolean isTimed,
            @Nullable Finish earlierFinish,
            boolean hasReplay) implements Item {
        @Override
        public String name() {
            return summary.name();
        }
    }

    /** A save that is {@code DAMAGED} or {@code NEWER}. */
    public record Unreadable(String name, SaveStatus fault) implements Item {}

    private final Library library;
    private final List<String> unreadable = new ArrayList<>();
    private final List<Save> saves;

    public Inventory(Library library) {
        this.library = library;
        saves = library.store.saves(unreadable::add);
        unreadable.removeIf(name -> !library.store.stored.isUnreadable(name));
    }

    /** Those that can be read, newest first, perhaps without their earlier moves. */
    public List<Save> saves() {
        return saves;
    }

    /** Those that plainly cannot be read, and then the others from the newest. */
    public List<String> names(Predicate<Save> wanted) {
        return Lists.concat(unreadable, Lists.map(Lists.where(saves, wanted), Save::name));
    }

    /** A stored save that cannot be read is shown even where this page holds an unsaved board in its place. */
    public Item item(String name) {
        Summary summary = library.summary(name).orElse(null);
        Save save = library.store.latest(name);
        if (summary == null || save == null || library.store.stored.isUnreadable(name)) {
            return new Unreadable(
                    name, SaveText.fault(Objects.requireNonNullElse(library.store.stored.head(name), "")));
        }
        return new Sound(
                summary,
                save.hasChartTime(),
                isTimed(save),
                summary.finished() ? null : save.finish(),
                library.recordings().has(name));
    }

    public int size() {
        return unreadable.size() + saves.size();
    }

    /**
     * Deleting a later attempt leaves the finish that stands. A chart is remembered as seen, or deleting its attempt
     * would be a way to study it and then claim.
     */
    public void delete(String name) {
        Save save = library.store.latest(name);
        if (save == null || library.store.stored.isUnreadable(name)) {
            library.store.stored.delete(name);
        } else if (item(name) instanceof Sound sound && sound.earlierFinish() != null) {
            leave(save, save.attempt().next(), save.finish());
        } else if (!save.hasChartTime()) {
            if (save.origin() instanceof Origin.Chart) {
                leave(save, Attempt.FIRST.interrupted(Interruption.LOOKED), null);
                library.recordings().delete(name);
            } else {
                library.delete(name);
            }
        }
        library.storeHeld();
        library.recents.discard();
    }

    /** A finish with help may have been begun on paper, which only its own attempt can rule out. */
    private static boolean isTimed(Save save) {
        Finish finish = save.finish();
        Attempt attempt = save.attempt();
        return finish == null
                || !finish.assisted()
                || (!(save.origin() instanceof Origin.Chart) && attempt.round() == 0 && attempt.hasTrueTime());
    }

    /** Stores an empty board over the save, so that there is no moment without either. */
    private void leave(Save save, Attempt next, @Nullable Finish finish) {
        String givens = save.puzzle().givens().toString();
        Save left = new Save(
                save.origin(),
                save.code(),
                save.level(),
                save.written(),
                givens,
                next.givenUp(),
                finish,
                "",
                Journal.EMPTY,
                save.set());
        Storage storage = library.store.storage;
        library.store.stored.spareKeys(save.name()).forEach(storage::remove);
        SaveStatus status = storage.set(SaveKeys.HEAD + save.name(), SaveText.head(left));
        library.holdUnlessSaved(status, left);
        if (status == SaveStatus.SAVED) {
            library.store.stored.chunkKeys(save.name()).forEach(storage::remove);
        }
    }
}
