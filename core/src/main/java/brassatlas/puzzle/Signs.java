package brassatlas.puzzle;

import java.util.List;

/** How × and ÷ are written, which differs from school to school. */
public record Signs(char times, char divide) {
    /** Links store a sign's place in its list, so add only at the end. */
    public static final List<Character> TIMES = List.of('×', '·');

    public static final List<Character> DIVIDE = List.of('÷', '/', ':');
    public static final Signs USUAL = new Signs('×', '÷');

    /** What the schools of a region such as {@code DE} write. */
    public static Signs usualIn(String region) {
        if (List.of("DE", "AT", "CH", "LI", "LU").contains(region)) {
            return new Signs('·', ':');
        }
        return List.of("NL", "BE", "ES", "PT", "AR", "CL").contains(region) ? USUAL.withDivide(':') : USUAL;
    }

    public Signs withTimes(char sign) {
        return new Signs(sign, divide);
    }

    public Signs withDivide(char sign) {
        return new Signs(times, sign);
    }

    /** Rewrites a label or a sum that was written with the usual signs. */
    public String applyTo(String text) {
        return text.replace('×', times).replace('÷', divide);
    }
}
