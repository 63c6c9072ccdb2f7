package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One line under a step: digits that it takes as settled, and what settled them.
 *
 * @param marks what is gone from each cell, and what that leaves
 * @param source a technique's name, or the numbers of steps that the reader can turn back to
 * @param proof the places of the steps that Why opens; empty for steps that the reader can turn back to
 */
public record Citation(List<Hint.Mark> marks, String source, List<Integer> proof) {
    /** A small phone has room for no more. */
    private static final int MAX_LINES = 2;

    /**
     * The lines under one of a proof's steps: one for all the steps that are at hand, and one for each other technique.
     * Where that would make too many, the others share a line.
     *
     * @param atHand the places of the steps that the reader is turning through
     */
    public static List<Citation> of(List<Hint.Explanation> steps, List<Integer> atHand, int place) {
        Map<String, Citation> named = new LinkedHashMap<>();
        List<Hint.Mark> marks = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        for (Hint.Fact fact : steps.get(place).facts()) {
            int last = place - fact.last();
            if (atHand.contains(last)) {
                marks.addAll(fact.marks());
                numbers.add(atHand.indexOf(last) + 1);
                continue;
            }
            Citation citation = named.computeIfAbsent(
                    steps.get(last).headline(), name -> new Citation(new ArrayList<>(), name, new ArrayList<>()));
            citation.marks.addAll(fact.marks());
            for (int step = place - fact.first(); step <= last; step++) {
                citation.proof.add(step);
            }
        }
        List<Citation> citations = new ArrayList<>(named.values());
        if (citations.size() + (marks.isEmpty() ? 0 : 1) > MAX_LINES) {
            citations = new ArrayList<>(List.of(joined(citations)));
        }
        if (!marks.isEmpty()) {
            Message source = Message.plural(numbers.size(), "step {numbers}", "steps {numbers}");
            citations.add(
                    0,
                    new Citation(
                            marks,
                            source.with("numbers", SumWords.allOf(numbers)).text(),
                            List.of()));
        }
        return citations;
    }

    /** Whether it names the digits that are left, because they are fewer than those that are gone. */
    public boolean namesWhatIsLeft() {
        return Digits.count(left()) < Digits.count(gone());
    }

    public int digits() {
        return namesWhatIsLeft() ? left() : gone();
    }

    /** What follows the digits. */
    public String words() {
        return namesWhatIsLeft() ? translated("left by {source}", source) : translated("struck by {source}", source);
    }

    /** What goes before the digits, over their proof. */
    public String question() {
        return (namesWhatIsLeft()
                        ? Message.inContext("before some digits", "Why only")
                        : Message.inContext("before some digits", "Why not"))
                .text();
    }

    /** The whole line, with its cells, for those who cannot see them drawn. */
    public String spoken(Puzzle puzzle) {
        List<String> sentences = new ArrayList<>();
        for (Hint.Mark mark : marks) {
            sentences.add(Message.of("Not {values} in {cell}, by {source}.")
                    .with("values", SumWords.oneOf(puzzle.values().list(mark.removed())))
                    .with("cell", PuzzleWords.cell(puzzle.size(), mark.cell()))
                    .with("source", source)
                    .text());
        }
        return Message.sentences(sentences);
    }

    private static Citation joined(List<Citation> citations) {
        List<Hint.Mark> marks = new ArrayList<>();
        List<Integer> proof = new ArrayList<>();
        for (Citation citation : citations) {
            marks.addAll(citation.marks);
            proof.addAll(citation.proof);
        }
        proof.sort((a, b) -> a - b);
        return new Citation(
                marks,
                Message.plural(proof.size(), "{count} other step", "{count} other steps")
                        .text(),
                proof);
    }

    private int gone() {
        int gone = Digits.NONE;
        for (Hint.Mark mark : marks) {
            gone |= mark.removed();
        }
        return gone;
    }

    private int left() {
        int left = Digits.NONE;
        for (Hint.Mark mark : marks) {
            int kept = mark.kept();
            for (Hint.Mark other : marks) {
                kept &= other.cell() == mark.cell() ? other.kept() : kept;
            }
            left |= kept;
        }
        return left;
    }
}
