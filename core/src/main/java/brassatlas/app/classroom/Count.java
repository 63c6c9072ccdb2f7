package brassatlas.app.classroom;

import brassatlas.format.PlainText;
import brassatlas.store.Fields;

/** A number from 1 up as it stands in its field, where it may be half typed. */
public final class Count {
    private final int most;
    private String typed;
    private int value;

    Count(int value, int most) {
        this.most = most;
        this.value = value;
        this.typed = String.valueOf(value);
    }

    public String typed() {
        return typed;
    }

    public int most() {
        return most;
    }

    /** The last number that was in range. */
    int value() {
        return value;
    }

    public boolean isValid() {
        return parsed() > 0;
    }

    public void type(String text) {
        typed = text;
        value = isValid() ? parsed() : value;
    }

    public void step(int by) {
        type(String.valueOf(Math.max(1, Math.min(most, value + by))));
    }

    private int parsed() {
        int number = Fields.numberIn(PlainText.plain(typed).trim(), '\n');
        return number <= most ? number : 0;
    }
}
