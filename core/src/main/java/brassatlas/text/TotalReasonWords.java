package brassatlas.text;

import static brassatlas.text.HintWords.ofClue;
import static brassatlas.text.HintWords.ofLine;

import brassatlas.proof.Argument;
import brassatlas.puzzle.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reasons that rest on what lines add up or multiply to. The sum above them does the rest. */
final class TotalReasonWords {
    private TotalReasonWords() {}

    /** Null for an argument of another family. */
    static @Nullable Message of(Argument argument) {
        if (argument instanceof Argument.Factors factors) {
            return (factors.atLeast()
                            ? Message.of(
                                    "Count factors of {prime}: the shading holds {times}, and the other parts take at least {taken}.")
                            : Message.of(
                                    "Count factors of {prime}: the shading holds {times}, and the other parts give at most {taken}."))
                    .with("taken", factors.taken())
                    .with("prime", factors.prime())
                    .with("times", factors.count());
        }
        if (!(argument instanceof Argument.Total total)) {
            return null;
        }
        Argument.Aside aside = total.aside();
        if (total.overshoots()) {
            return Message.plural(
                            total.lines().size(),
                            "Every line adds up to {total}, so what its cages make beyond that lies outside it.",
                            "These lines add up to {total}, so what their cages make beyond that lies outside them.")
                    .with("total", SumWords.number(total.total()));
        }
        Argument.Share share = total.share();
        if (share != null) {
            return share(share);
        }
        if (aside == null) {
            return total(total.lines(), total.product(), total.total());
        }
        int count = total.lines().size();
        Message message;
        if (aside.result()) {
            message = total.product()
                    ? Message.of("Every line multiplies to {total}, which leaves the {clue} only {ways}.")
                    : Message.plural(
                            count,
                            "Every line adds up to {total}, which leaves the {clue} only {ways}.",
                            "These lines add up to {total}, which leaves the {clue} only {ways}.");
        } else {
            message = total.product()
                    ? Message.of("Every line multiplies to {total}, and the {clue} is {ways}.")
                    : Message.plural(
                            count,
                            "Every line adds up to {total}, and the {clue} is {ways}.",
                            "These lines add up to {total}, and the {clue} is {ways}.");
        }
        return ofClue(message, aside.clue())
                .with("total", SumWords.number(total.total()))
                .with("ways", SumWords.ways(aside.ways()));
    }

    static Message total(List<Line> lines, boolean product, long total) {
        int count = lines.size();
        Message message = product
                ? ofLine(
                        lines.get(0),
                        Message.plural(
                                count, "Row {lines} multiplies to {total}.", "Rows {lines} each multiply to {total}."),
                        Message.plural(
                                count,
                                "Column {lines} multiplies to {total}.",
                                "Columns {lines} each multiply to {total}."))
                : ofLine(
                        lines.get(0),
                        Message.plural(count, "Row {lines} adds up to {total}.", "Rows {lines} add up to {total}."),
                        Message.plural(
                                count, "Column {lines} adds up to {total}.", "Columns {lines} add up to {total}."));
        return message.with("lines", SumWords.lines(lines)).with("total", SumWords.number(total));
    }

    /** It follows the sentence that gives the lines' total. */
    private static Message share(Argument.Share share) {
        Message message = share.ways().isEmpty()
                ? (share.narrowed()
                        ? Message.of("Of the results, the part marked ? can make only {amount}.")
                        : Message.of("The part marked ? must be {amount}."))
                : (share.narrowed()
                        ? Message.of("Of the results, the part marked ? can make only {amount}, with {ways}.")
                        : Message.of("The part marked ? must be {amount}, which takes {ways}."));
        return message.with("amount", SumWords.amount(share.amount())).with("ways", SumWords.ways(share.ways()));
    }
}
