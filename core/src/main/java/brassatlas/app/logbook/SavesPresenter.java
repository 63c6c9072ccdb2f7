package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.Services;
import brassatlas.game.Attempt;
import brassatlas.store.Backup;
import brassatlas.store.Inventory;
import brassatlas.store.LastBackup;
import brassatlas.store.SaveStatus;
import brassatlas.text.SavesWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every saved board, newest first, a page at a time. */
public final class SavesPresenter {
    private static final int PAGE = 20;

    /** Which boards are listed. Those that cannot be read always are. */
    public enum Filter {
        ALL,
        UNFINISHED,
        FINISHED
    }

    private final Services services;
    private final List<Inventory.Item> items = new ArrayList<>();
    private Inventory inventory;
    private List<String> names = List.of();
    private Filter filter = Filter.ALL;
    private int wanted = PAGE;
    private Inventory.@Nullable Item deleting;

    public SavesPresenter(Services services, Inventory inventory) {
        this.services = services;
        this.inventory = inventory;
        services.library().storeHeld();
        for (Filter each : Filter.values()) {
            filter = each.name().equals(services.host().remembered()) ? each : filter;
        }
        list();
    }

    /** Other than {@code SAVED} while anything is only in the page's memory. */
    public SaveStatus status() {
        return services.library().status();
    }

    public void refresh() {
        services.library().storeHeld();
        inventory = new Inventory(services.library());
        list();
    }

    public int total() {
        return inventory.size();
    }

    public List<Inventory.Item> items() {
        return List.copyOf(items);
    }

    /** How many boards that pass the filter are not shown yet. */
    public int remaining() {
        return names.size() - items.size();
    }

    public void showMore() {
        wanted += PAGE;
        fill();
    }

    public Filter filter() {
        return filter;
    }

    public void setFilter(Filter filter) {
        this.filter = filter;
        services.host().remember(filter.name());
        wanted = PAGE;
        list();
    }

    public void backUp() {
        services.host().download(Backup.file(services.library()));
        new LastBackup(services.library()).noteNow();
    }

    public void download(Inventory.Item item) {
        services.host().download(Backup.ofSaved(services.library(), item.name()));
    }

    /** The board that the player is being asked about deleting. */
    public Optional<Inventory.Item> deleting() {
        return Optional.ofNullable(deleting);
    }

    public void askToDelete(Inventory.@Nullable Item item) {
        deleting = item;
    }

    public void confirmDelete() {
        if (deleting != null) {
            inventory.delete(deleting.name());
            deleting = null;
            refresh();
            services.host().announce(translated(SavesWords.DELETED));
        }
    }

    private void list() {
        names = inventory.names(save -> switch (filter) {
            case ALL -> true;
            case UNFINISHED ->
                save.attempt().phase() == Attempt.Phase.RUNNING
                        || save.attempt().phase() == Attempt.Phase.PAUSED;
            case FINISHED -> save.finish() != null;
        });
        items.clear();
        fill();
    }

    private void fill() {
        while (items.size() < Math.min(wanted, names.size())) {
            items.add(inventory.item(names.get(items.size())));
        }
    }
}
