package brassatlas.text;

/** Keeps sums and labels such as "12 ÷ 3 = 4" and "6×" left to right inside a sentence that runs the other way. */
final class Arithmetic {
    private static final char ISOLATE = '\u2066';
    private static final char END_ISOLATE = '\u2069';
    private static final String DIGITS = "0123456789";
    private static final String SIGNS = "+−×÷=?<>≤≥";
    private static final String BETWEEN = " \u00a0()·/:";

    private Arithmetic() {}

    /** Earlier marks are dropped, since a sum may be made of several messages. */
    static String isolated(String sentence) {
        StringBuilder text = new StringBuilder();
        StringBuilder run = new StringBuilder();
        for (int i = 0; i < sentence.length(); i++) {
            char c = sentence.charAt(i);
            boolean endsAClause = c == ':' && i > 0 && sentence.charAt(i - 1) != ' ' && sentence.startsWith(" ", i + 1);
            if (!endsAClause && (isAmong(DIGITS, c) || isAmong(SIGNS, c) || isAmong(BETWEEN, c))) {
                run.append(c);
            } else if (c != ISOLATE && c != END_ISOLATE) {
                text.append(marked(run.toString())).append(c);
                run.setLength(0);
            }
        }
        return text.append(marked(run.toString())).toString();
    }

    /** What stands at either end of a run belongs to the sentence, but for a bracket whose partner is inside. */
    private static String marked(String run) {
        int start = 0;
        int end = run.length();
        while (start < end && isAmong(BETWEEN, run.charAt(start))) {
            start++;
        }
        while (start < end && isAmong(BETWEEN, run.charAt(end - 1))) {
            end--;
        }
        String inner = run.substring(start, end);
        int close = inner.indexOf(')');
        if (close >= 0 && inner.lastIndexOf('(', close) < 0 && start > 0 && run.charAt(start - 1) == '(') {
            start--;
        }
        if (inner.lastIndexOf('(') > inner.lastIndexOf(')') && run.startsWith(")", end)) {
            end++;
        }
        return hasAny(inner, DIGITS) && hasAny(inner, SIGNS)
                ? run.substring(0, start) + ISOLATE + run.substring(start, end) + END_ISOLATE + run.substring(end)
                : run;
    }

    private static boolean hasAny(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (isAmong(characters, text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAmong(String characters, char c) {
        return characters.indexOf(c) >= 0;
    }
}
