package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Clues such as {@code A: 3+} or {@code B=×12}, any number to a line. */
final class NamedClues {
    private static final String BETWEEN = TypedLine.SEPARATORS + ".-*•";

    private final List<String> cageNames = new ArrayList<>();
    private final Map<String, Label> labels = new LinkedHashMap<>();
    private final boolean numbered;
    private int longestName;

    /** Whether clues are written {@code A - 3+}, so that the dash of {@code E - 3} is no sign either. */
    private boolean dashSeparates;

    NamedClues(LetteredGrid grid) {
        numbered = grid.numbered();
        for (String name : grid.names()) {
            cageNames.add(Ascii.lower(name));
            longestName = Math.max(longestName, name.length());
        }
        grid.before().forEach(this::lookForDash);
        grid.after().forEach(this::lookForDash);
    }

    private void lookForDash(TypedLine line) {
        Cursor cursor = new Cursor(line.text());
        while (!cursor.atEnd()) {
            String name = LetteredGrid.takeName(cursor, numbered);
            if (name.isEmpty()) {
                cursor.take();
                continue;
            }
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
            String name = LetteredGrid.takeName(cursor, numbered);
            boolean spaced =
                    !cursor.takeWhile(c -> TypedLine.SEPARATORS.indexOf(c) >= 0).isEmpty();
            boolean separated = cursor.skip(dashSeparates ? ":=-" : ":=") || (isCage(name) && cursor.skip("."));
            if ((name.length() > longestName && !Ascii.isNumber(name)) || (name.equals("&") && !isCage(name))) {
                // A word such as "Clues:", "Cage" or "and".
                continue;
            }
            meantAsClues |= separated && isCage(name);
            cursor.skipAll(" \t");
            boolean isBareClue = !separated && !spaced && Ascii.lower(name).equals("x");
            Label label = name.isEmpty() || isBareClue ? null : Label.take(cursor);
            if (label == null || (Ascii.isDigit(cursor.peek()) && !(numbered && label.isBare()))) {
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
        // Among the clues of numbered cages, "4 4" is one more.
        boolean isSize = line.statedSize() != 0 && labels.isEmpty();
        if (!meantAsClues && (names.isEmpty() || !isCage(names.get(0)) || isSize)) {
            return false;
        }
        for (int i = 0; i < names.size(); i++) {
            add(line, names.get(i), found.get(i));
        }
        return true;
    }

    /** Whether the line begins with the name of a cage that has no clue, and has a number. */
    boolean wasMeantAsClue(TypedLine line) {
        Cursor cursor = new Cursor(line.text());
        cursor.skipAll(BETWEEN);
        String name = LetteredGrid.takeName(cursor, numbered);
        return isCage(name) && !labels.containsKey(name) && line.hasDigit();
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
