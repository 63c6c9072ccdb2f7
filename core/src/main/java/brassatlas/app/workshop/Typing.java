package brassatlas.app.workshop;

import brassatlas.puzzle.Draft;

/** A number as far as it has been typed: nothing yet, a lone minus, or some digits. */
record Typing(String text) {
    static final Typing NONE = new Typing("");
    static final Typing MINUS = new Typing("−");

    boolean isEmpty() {
        return text.isEmpty();
    }

    int digitCount() {
        return text.length() - (isNegative() ? 1 : 0);
    }

    boolean hasNumber() {
        return digitCount() > 0;
    }

    /** 0 where there is none yet. */
    int number() {
        int number = 0;
        for (int i = text.length() - digitCount(); i < text.length(); i++) {
            number = number * 10 + text.charAt(i) - '0';
        }
        return isNegative() ? -number : number;
    }

    /** A leading zero gives way. */
    Typing plus(int key) {
        return new Typing((hasNumber() && number() == 0 ? shorter().text : text) + key);
    }

    Typing shorter() {
        return new Typing(text.substring(0, text.length() - 1));
    }

    /** The digit of the draft that has this value, or 0. */
    int digitIn(Draft draft) {
        return hasNumber() ? draft.values().digitOf(number(), draft.size()) : 0;
    }

    /** Whether more keys could make another of the draft's values, as 1 could become 12. */
    boolean canGrowIn(Draft draft) {
        for (int digit = 1; digit <= draft.size(); digit++) {
            String value = draft.values().text(digit);
            if (value.length() > text.length() && value.startsWith(text)) {
                return true;
            }
        }
        return false;
    }

    boolean leadsToValueIn(Draft draft) {
        return digitIn(draft) != 0 || canGrowIn(draft);
    }

    private boolean isNegative() {
        return text.startsWith(MINUS.text);
    }
}
