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
    private final List<Save> saves = new ArrayList<>();

    public Inventory(Library library) {
        this.library = library;
        for (String name : library.names()) {
            Save save = library.glance(name);
            if (save == null) {
                unreadable.add(name);
            } else if (save.attempt().phase() != Attempt.Phase.WAITING) {
                saves.add(save);
            }
        }
        saves.sort((a, b) -> Long.compare(b.written(), a.written()));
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

    public Item item(String name) {
        Shelf shelf = library.shelfOf(name);
        String head = Objects.requireNonNullElse(shelf.head(name), "");
        Summary summary = library.summary(name).orElse(null);
        Save save = summary == null ? null : shelf.verified(name, head, summary.puzzle());
        return summary == null || save == null
                ? new Unreadable(name, SaveText.fault(head))
                : new Sound(summary, save.hasChartTime());
    }

    public int size() {
        return unreadable.size() + saves.size();
    }

    /** A chart is remembered as seen, or deleting its attempt would be a way to study it and then claim. */
    public void delete(String name) {
        Item item = item(name);
        Save save = library.glance(name);
        if (item instanceof Sound sound && sound.hasChartTime()) {
            return;
        }
        library.delete(name);
        if (item instanceof Sound && save != null && save.origin() instanceof Origin.Chart) {
            Attempt seen = Attempt.FIRST.interrupted(Interruption.LOOKED).givenUp();
            String givens = save.puzzle().givens().toString();
            Save blank = new Save(
                    save.origin(), save.code(), save.level(), save.written(), givens, seen, null, "", Journal.EMPTY);
            library.write(Shelf.HEAD + name, SaveText.head(blank));
        }
        library.recents.rebuild();
    }
}
