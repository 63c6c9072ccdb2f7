package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/** A browser's tab with a page in it. As in a real one, a step back that the page asks for is taken a moment later. */
final class FakeTab implements Navigation.Browser, Navigation.Page {
    record Entry(String state, String address) {}

    private final List<Entry> entries = new ArrayList<>();
    private int position;
    private int stepsAsked;
    private int ids;
    private boolean changeDue = true;

    Navigation navigation;
    Route screen;
    int screensOpened;
    int dialogs;
    /** What closing a dialog does besides. */
    Runnable onDialogClosed = () -> {};

    FakeTab(Route route) {
        entries.add(new Entry("", route.href()));
        reload();
    }

    void reload() {
        navigation = new Navigation(this, this);
        changeDue = true;
        settle();
    }

    /** The device's own Back, or with a negative count Forward. */
    void pressBack(int times) {
        position -= times;
        navigation.arrived();
        settle();
    }

    boolean canPressBack(int times) {
        return position - times >= 0 && position - times < entries.size();
    }

    void type(Route route) {
        if (route.href().equals(address())) {
            replace("", route.href());
        } else {
            push("", route.href());
        }
        navigation.arrived();
    }

    void draw() {
        if (changeDue) {
            changeDue = false;
            screen = navigation.follow();
            screensOpened++;
            dialogs = 0;
        }
        navigation.drawn(dialogs);
    }

    void settle() {
        for (draw(); stepsAsked > 0; draw()) {
            position -= stepsAsked;
            stepsAsked = 0;
            assertThat(position).as("never leaves the game").isNotNegative();
            navigation.arrived();
        }
    }

    /** The current entry and all before it. */
    List<String> addresses() {
        return entries.subList(0, position + 1).stream().map(Entry::address).toList();
    }

    @Override
    public String address() {
        return entries.get(position).address();
    }

    @Override
    public String state() {
        return entries.get(position).state();
    }

    @Override
    public void push(String state, String address) {
        assertIdle();
        entries.subList(++position, entries.size()).clear();
        entries.add(new Entry(state, address));
    }

    @Override
    public void replace(String state, String address) {
        assertIdle();
        entries.set(position, new Entry(state, address));
    }

    @Override
    public void back(int steps) {
        assertIdle();
        stepsAsked = steps;
    }

    @Override
    public int newId() {
        return ++ids;
    }

    @Override
    public void changeScreen() {
        changeDue = true;
    }

    @Override
    public void closeDialogsAbove(int kept) {
        if (dialogs > kept) {
            dialogs = kept;
            onDialogClosed.run();
        }
    }

    private void assertIdle() {
        assertThat(stepsAsked)
                .as("no change to the history while the browser is going back")
                .isZero();
    }
}
