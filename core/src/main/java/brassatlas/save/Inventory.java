package brassatlas.save;

import brassatlas.play.Origin;
import brassatlas.records.Attempt;
import brassatlas.records.Interruption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Every save, for the list of them all. Only the part of the list that is shown is decoded and replayed. */
public final class Inventory {
    /** A save in the list. */
    public sealed interface Item {
        String name();
    }

    /** A save whose moves replay. One that holds a chart's time cannot be deleted: that time is for good. */
    public record Sound(Summary summary, boolean hasChartTime) implements Item {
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
    }

    /** Those that plainly cannot be read, and then the others from the newest. */
    public List<String> names(Predicate<Save> wanted) {
        List<String> names = new ArrayList<>(unreadable);
        for (Save save : saves) {
            if (wanted.test(save)) {
                names.add(save.name());
            }
        }
        return names;
    }

    /** A stored save that cannot be read is shown even where this page holds an unsaved board in its place. */
    public Item item(String name) {
        Summary summary = library.summary(name).orElse(null);
        Save save = library.store.glance(name);
        if (summary == null || save == null || library.store.isUnreadable(name)) {
            return new Unreadable(name, SaveText.fault(Objects.requireNonNullElse(library.store.shelf.head(name), "")));
        }
        return new Sound(summary, save.hasChartTime());
    }

    public int size() {
        return unreadable.size() + saves.size();
    }

    /** A chart is remembered as seen, or deleting its attempt would be a way to study it and then claim. */
    public void delete(String name) {
        Save save = library.store.glance(name);
        if (save == null || library.store.isUnreadable(name)) {
            library.store.shelf.delete(name);
        } else if (!save.hasChartTime()) {
            library.delete(name);
            if (save.origin() instanceof Origin.Chart) {
                library.store.write(Shelf.HEAD + name, SaveText.head(onlySeen(save)));
            }
        }
        library.recents.rebuild();
    }

    private static Save onlySeen(Save chart) {
        Attempt seen = Attempt.FIRST.interrupted(Interruption.LOOKED).givenUp();
        String givens = chart.puzzle().givens().toString();
        return new Save(
                chart.origin(), chart.code(), chart.level(), chart.written(), givens, seen, null, "", Journal.EMPTY);
    }
}
