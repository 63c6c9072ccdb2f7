package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.Services;
import brassatlas.game.Activity;
import brassatlas.game.Day;
import brassatlas.store.ActivityLog;
import brassatlas.store.SaveStatus;
import brassatlas.text.ActivityWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Opting in to activity, looking at it, and erasing it. */
public final class ActivityPresenter {
    /** A chart has room for this many bars on the narrowest phone. */
    private static final int TIMES_CHARTED = 20;

    /** One time in a chart, with its height as a percentage of the slowest. */
    public record Bar(long millis, int percent, boolean best) {}

    private final Services services;
    private final ActivityLog log;
    private Activity activity;
    private MonthPager pager;
    private boolean askingToErase;

    public ActivityPresenter(Services services) {
        this.services = services;
        log = services.library().activity();
        activity = log.read();
        pager = new MonthPager(activity.firstDay(), today(), today());
    }

    public static List<Bar> bars(Activity.Kind kind) {
        List<Long> times = kind.times()
                .subList(
                        Math.max(0, kind.times().size() - TIMES_CHARTED),
                        kind.times().size());
        List<Bar> bars = new ArrayList<>();
        for (long millis : times) {
            bars.add(
                    new Bar(millis, (int) (100 * millis / Math.max(1, Collections.max(times))), millis == kind.best()));
        }
        return bars;
    }

    public void refresh() {
        activity = log.read();
        pager = new MonthPager(activity.firstDay(), today(), pager.month());
    }

    public Activity activity() {
        return activity;
    }

    public MonthPager pager() {
        return pager;
    }

    public Day today() {
        return services.time().today();
    }

    /** Until the player opts in or restores some activity, there is only the offer. */
    public boolean isOnlyAnOffer() {
        return !isOn() && activity.daysPlayed() == 0;
    }

    public boolean isOn() {
        return log.isOn();
    }

    public void setOn(boolean on) {
        log.setOn(on);
    }

    public SaveStatus status() {
        return services.library().status();
    }

    public boolean isAskingToErase() {
        return askingToErase;
    }

    public void askToErase(boolean asking) {
        askingToErase = asking;
    }

    public void erase() {
        askingToErase = false;
        log.erase();
        refresh();
        services.host().toast(translated(ActivityWords.ERASED));
    }
}
