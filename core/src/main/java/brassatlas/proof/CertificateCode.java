package brassatlas.proof;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A certificate as one line of letters, digits, {@code -} and {@code _}.
 *
 * <p>After the version comes a run of numbers. Each takes five bits a character, lowest first, and a character's sixth
 * bit says that more follow. A list of steps is its length and then, for each step, its technique, which parts of a
 * subject it has, those parts, its removals and, for a trial, its consequences.
 */
public final class CertificateCode {
    private static final String VERSION = "1";
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    private static final int BITS = 5;
    private static final int MORE = 1 << BITS;

    /** No number is longer, so none overflows. */
    private static final int MAX_BITS = 4 * BITS;

    private static final int HAS_CELL = 1;
    private static final int HAS_DIGITS = 2;
    private static final int HAS_LINES = 4;
    private static final int HAS_CLUES = 8;

    private final String code;
    private int at = VERSION.length();

    private CertificateCode(String code) {
        this.code = code;
    }

    public static String write(Certificate certificate) {
        StringBuilder out = new StringBuilder(VERSION);
        writeSteps(certificate.steps(), out);
        return out.toString();
    }

    /** Empty where the text is no certificate of this version. Whether its steps follow is for a checker to say. */
    public static Optional<Certificate> read(String code) {
        if (!code.startsWith(VERSION)) {
            return Optional.empty();
        }
        CertificateCode in = new CertificateCode(code);
        try {
            List<Step> steps = in.steps(true);
            return in.at == code.length() ? Optional.of(new Certificate(steps)) : Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static void writeSteps(List<Step> steps, StringBuilder out) {
        writeNumber(steps.size(), out);
        for (Step step : steps) {
            writeNumber(List.of(Technique.values()).indexOf(step.technique()), out);
            writeSubject(step.subject(), out);
            writeNumber(step.removals().size(), out);
            int digits = Digits.NONE;
            for (Removal removal : step.removals()) {
                // Most steps take the same digits from every cell, so a bit says when they change.
                writeNumber(removal.cell() << 1 | (removal.digits() == digits ? 0 : 1), out);
                if (removal.digits() != digits) {
                    digits = removal.digits();
                    writeNumber(digits >> 1, out);
                }
            }
            if (step.technique() == Technique.TRIAL) {
                writeSteps(step.consequences(), out);
            }
        }
    }

    private static void writeSubject(Subject subject, StringBuilder out) {
        int parts = (subject.cell() == Subject.NO_CELL ? 0 : HAS_CELL)
                | (subject.digits() == Digits.NONE ? 0 : HAS_DIGITS)
                | (subject.lines().isEmpty() ? 0 : HAS_LINES)
                | (subject.clues().isEmpty() ? 0 : HAS_CLUES);
        writeNumber(parts, out);
        if ((parts & HAS_CELL) != 0) {
            writeNumber(subject.cell(), out);
        }
        if ((parts & HAS_DIGITS) != 0) {
            writeNumber(subject.digits() >> 1, out);
        }
        if ((parts & HAS_LINES) != 0) {
            writeNumber(subject.lines().size(), out);
            for (Line line : subject.lines()) {
                writeNumber(line.index() << 1 | (line.axis() == Line.Axis.ROW ? 0 : 1), out);
            }
        }
        if ((parts & HAS_CLUES) != 0) {
            writeNumber(subject.clues().size(), out);
            for (int clue : subject.clues()) {
                writeNumber(clue, out);
            }
        }
    }

    private static void writeNumber(int number, StringBuilder out) {
        int rest = number;
        for (; rest >= MORE; rest >>= BITS) {
            out.append(ALPHABET.charAt(MORE | rest % MORE));
        }
        out.append(ALPHABET.charAt(rest));
    }

    private List<Step> steps(boolean allowsTrial) {
        Technique[] techniques = Technique.values();
        List<Step> steps = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            int index = number();
            require(index < techniques.length);
            boolean isTrial = techniques[index] == Technique.TRIAL;
            require(allowsTrial || !isTrial);
            steps.add(new Step(techniques[index], subject(), removals(), isTrial ? steps(false) : List.of()));
        }
        return steps;
    }

    private Subject subject() {
        int parts = number();
        int cell = (parts & HAS_CELL) == 0 ? Subject.NO_CELL : number();
        int digits = (parts & HAS_DIGITS) == 0 ? Digits.NONE : number() << 1;
        List<Line> lines = new ArrayList<>();
        for (int left = (parts & HAS_LINES) == 0 ? 0 : number(); left > 0; left--) {
            int line = number();
            lines.add(line % 2 == 0 ? Line.row(line >> 1) : Line.column(line >> 1));
        }
        List<Integer> clues = new ArrayList<>();
        for (int left = (parts & HAS_CLUES) == 0 ? 0 : number(); left > 0; left--) {
            clues.add(number());
        }
        return new Subject(cell, digits, lines, clues);
    }

    private List<Removal> removals() {
        List<Removal> removals = new ArrayList<>();
        int digits = Digits.NONE;
        for (int left = number(); left > 0; left--) {
            int cell = number();
            digits = cell % 2 == 0 ? digits : number() << 1;
            removals.add(new Removal(cell >> 1, digits));
        }
        return removals;
    }

    private int number() {
        int number = 0;
        for (int shift = 0; ; shift += BITS) {
            require(at < code.length() && shift < MAX_BITS);
            int value = ALPHABET.indexOf(code.charAt(at++));
            require(value >= 0);
            number |= value % MORE << shift;
            if (value < MORE) {
                return number;
            }
        }
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("Not a certificate");
        }
    }
}
