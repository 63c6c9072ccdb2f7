package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Measure;
import brassatlas.puzzle.Line;
import java.util.List;

/** Why a drill's move is right where only a long total shows it: what the lines must make, and what they could. */
public final class ShortfallWords {
    private ShortfallWords() {}

    /** {@code reachable} is all that the lines could come to with the digit in the cell, rising. */
    public static String explain(Measure measure, List<Line> lines, long total, List<Long> reachable, int digit) {
        String duty = duty(measure, lines)
                .with("lines", SumWords.lines(lines))
                .with("total", String.valueOf(total))
                .text();
        String result = translated("So this cell cannot be {digit}.", digit);
        return String.join(
                " ", duty, nearest(total, reachable).with("digit", digit).text(), result);
    }

    private static Message duty(Measure measure, List<Line> lines) {
        int count = lines.size();
        if (lines.get(0).axis() == Line.Axis.ROW) {
            return measure == Measure.SUM
                    ? Message.plural(count, "Row {lines} adds up to {total}.", "Rows {lines} add up to {total}.")
                    : Message.plural(
                            count, "Row {lines} multiplies out to {total}.", "Rows {lines} multiply out to {total}.");
        }
        return measure == Measure.SUM
                ? Message.plural(count, "Column {lines} adds up to {total}.", "Columns {lines} add up to {total}.")
                : Message.plural(
                        count, "Column {lines} multiplies out to {total}.", "Columns {lines} multiply out to {total}.");
    }

    private static Message nearest(long total, List<Long> reachable) {
        if (reachable.isEmpty()) {
            return Message.of("With {digit} here, the seals there cannot all be met, whatever the total.");
        }
        int above = 0;
        while (above < reachable.size() && reachable.get(above) < total) {
            above++;
        }
        Message message = above == 0
                ? Message.of("With {digit} here, the clues and candidates make at least {above}.")
                : above == reachable.size()
                        ? Message.of("With {digit} here, the clues and candidates make at most {below}.")
                        : Message.of(
                                "With {digit} here, the clues and candidates can make {below} or {above}, but nothing between.");
        return message.with("below", String.valueOf((long) reachable.get(Math.max(0, above - 1))))
                .with("above", String.valueOf((long) reachable.get(Math.min(above, reachable.size() - 1))));
    }
}
