package brassatlas.app.home;

import brassatlas.app.Services;
import brassatlas.game.Day;
import brassatlas.store.LastBackup;
import brassatlas.text.SaveWords;
import java.util.Optional;

/** Home's line under Saved boards: when a backup was last downloaded, and whether it is time for one. */
public final class BackupLine {
    private final Services services;
    private final Optional<Day> last;
    private boolean asks;

    BackupLine(Services services) {
        this.services = services;
        LastBackup backup = new LastBackup(services.library());
        last = backup.day();
        if (backup.isDue()) {
            services.library().whenAtRisk(() -> {
                asks = true;
                // The answer may come while Home is being drawn.
                services.host().later(0, () -> {});
            });
        }
    }

    /** Empty where there is nothing to say. */
    public String text() {
        return SaveWords.backupLine(last, asks, services.time().today());
    }
}
