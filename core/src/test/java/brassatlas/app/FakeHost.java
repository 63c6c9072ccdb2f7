package brassatlas.app;

import brassatlas.store.TextFile;
import java.util.ArrayList;
import java.util.List;

/** Records what a presenter asks of the platform. */
public final class FakeHost implements Host {
    private final List<Deferred> awaited = new ArrayList<>();
    private boolean downloading;

    public final List<Route> visited = new ArrayList<>();
    public final List<Route> addresses = new ArrayList<>();
    public final List<String> announced = new ArrayList<>();
    public final List<String> toasts = new ArrayList<>();
    public final List<TextFile> downloads = new ArrayList<>();
    public final List<Route> shared = new ArrayList<>();
    public final List<String> sharedTexts = new ArrayList<>();
    public final List<String> copied = new ArrayList<>();
    public final List<Chime> sounds = new ArrayList<>();
    public final List<Integer> vibrations = new ArrayList<>();

    public int redraws;
    private final List<Runnable> timers = new ArrayList<>();
    private String remembered = "";
    private int seed;

    /** Runs the actions that are waiting, but not those that they set up. */
    public void runTimers() {
        List<Runnable> due = List.copyOf(timers);
        timers.clear();
        due.forEach(Runnable::run);
    }

    @Override
    public void go(Route route) {
        visited.add(route);
    }

    @Override
    public void redirect(Route route) {
        visited.add(route);
    }

    @Override
    public void rewriteAddress(Route route) {
        addresses.add(route);
    }

    @Override
    public void back(Route fallback) {
        visited.add(fallback);
    }

    @Override
    public void up(Route parent) {
        visited.add(parent);
    }

    @Override
    public void remember(String text) {
        remembered = text;
    }

    @Override
    public String remembered() {
        return remembered;
    }

    @Override
    public void redraw() {
        redraws++;
    }

    @Override
    public void laterQuietly(int millis, Runnable action) {
        timers.add(action);
    }

    @Override
    public void whenDownloaded(Deferred work) {
        if (downloading) {
            awaited.add(work);
        } else {
            work.runDeferred();
        }
    }

    /** Deferred work waits until the returned action is run. */
    public Runnable holdDownload() {
        downloading = true;
        return () -> {
            downloading = false;
            awaited.forEach(Deferred::runDeferred);
            awaited.clear();
        };
    }

    @Override
    public void announce(String message) {
        announced.add(message);
    }

    @Override
    public void toast(String message) {
        toasts.add(message);
    }

    @Override
    public void download(TextFile file) {
        downloads.add(file);
    }

    @Override
    public void share(String title, Route route) {
        shared.add(route);
        sharedTexts.add(title);
    }

    @Override
    public void shareText(String text, Route route) {
        share(text, route);
    }

    @Override
    public void copy(String text) {
        copied.add(text);
    }

    @Override
    public void follow(Settings settings) {
        settings.reload();
    }

    @Override
    public void vibrate(int millis) {
        vibrations.add(millis);
    }

    @Override
    public int randomSeed() {
        return ++seed;
    }

    @Override
    public void sound(Chime chime) {
        sounds.add(chime);
    }
}
