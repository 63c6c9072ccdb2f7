package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Clues such as {@code A: 3+} or {@code B=×12}, any number to a line. */
final class NamedClues {
    private static final String BETWEEN = TypedLine.SEPARATORS + ".-*•&";

    private final List<String> cageNames = new ArrayList<>();
    private final Map<String, Label> labels = new LinkedHashMap<>();
    private int longestName;

    /** Whether clues are written {@code A - 3+}, so that the dash of {@code E - 3} is no sign either. */
    private boolean dashSeparates;

    NamedClues(List<String> names, List<TypedLine> before, List<TypedLine> after) {
        for (String name : names) {
            cageNames.add(Ascii.lower(name));
            longestName = Math.max(longestName, name.length());
        }
        before.forEach(this::lookForDash);
        after.forEach(this::lookForDash);
    }

    private void lookForDash(TypedLine line) {
        Cursor cursor = new Cursor(line.text());
        while (!cursor.atEnd()) {
            cursor.takeWhile(c -> !Ascii.isLetter(c));
            String name = cursor.takeWhile(Ascii::isLetter);
            cursor.skipAll(" \t");
            if (isCage(name) && cursor.skip("-")) {
                cursor.skipAll(" \t");
                Label label = Label.take(cursor);
                dashSeparates |= label != null && !label.isBare();
            }
        }
    }

    /** By the names as they are typed. */
    Map<String, Label> labels() {
        return labels;
    }

    /** Takes the clues of a line, or gives false where it is not a line of named clues. */
    boolean readLine(TypedLine line) {
        List<String> names = new ArrayList<>();
        List<Label> found = new ArrayList<>();
        boolean meantAsClues = false;
        Cursor cursor = new Cursor(line.text());
        for (cursor.skipAll(BETWEEN); !cursor.atEnd(); cursor.skipAll(BETWEEN)) {
            String from = cursor.rest().trim();
            String name = cursor.takeWhile(Ascii::isLetter);
            boolean spaced =
                    !cursor.takeWhile(c -> TypedLine.SEPARATORS.indexOf(c) >= 0).isEmpty();
            boolean separated = cursor.skip(dashSeparates ? ":=-" : ":=") || (isCage(name) && cursor.skip("."));
            if (name.length() > longestName) {
                // A word such as "Clues:", "Cage" or "and".
                continue;
            }
            meantAsClues |= separated && isCage(name);
            cursor.skipAll(" \t");
            boolean isBareClue = !separated && !spaced && Ascii.lower(name).equals("x");
            Label label = name.isEmpty() || isBareClue ? null : Label.take(cursor);
            if (label == null || Ascii.isDigit(cursor.peek())) {
                if (meantAsClues) {
                    throw line.refusal(Cause.BAD_CLUE)
                            .about(upToSeparator(from))
                            .raised();
                }
                return false;
            }
            names.add(name);
            found.add(label);
            meantAsClues |= separated;
        }
        if (!meantAsClues && (names.isEmpty() || !isCage(names.get(0)) || line.statedSize() != 0)) {
            return false;
        }
        for (int i = 0; i < names.size(); i++) {
            add(line, names.get(i), found.get(i));
        }
        return true;
    }

    private void add(TypedLine line, String name, Label label) {
        if (!isCage(name)) {
            throw line.refusal(Cause.UNKNOWN_CAGE).about(name).raised();
        }
        Label earlier = labels.put(name, label);
        if (earlier != null && !earlier.equals(label)) {
            throw line.refusal(Cause.CAGE_WITH_TWO_CLUES).about(name).raised();
        }
    }

    private boolean isCage(String name) {
        return cageNames.contains(Ascii.lower(name));
    }

    private static String upToSeparator(String text) {
        return new Cursor(text).takeWhile(c -> c != ',' && c != ';');
    }
}
