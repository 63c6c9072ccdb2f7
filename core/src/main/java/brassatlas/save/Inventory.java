package brassatlas.save;

import brassatlas.records.Attempt;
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

    /** A save whose moves replay. */
    public record Sound(Summary summary) implements Item {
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
        return library.summary(name)
                .filter(summary -> shelf.verified(name, head, summary.puzzle()) != null)
                .<Item>map(Sound::new)
                .orElseGet(() -> new Unreadable(name, SaveText.fault(head)));
    }
}
