package brassatlas.charts;

import static brassatlas.charts.Json.each;

import brassatlas.proof.Argument;
import brassatlas.proof.Hint;
import brassatlas.proof.Limit;
import brassatlas.proof.Outcome;
import brassatlas.proof.Removal;
import brassatlas.proof.Sighting;
import brassatlas.proof.Term;
import brassatlas.proof.Way;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.solver.hint.Chain;
import brassatlas.solver.hint.HintStep;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hint as {@code explain --json} gives it. Every name here is promised in docs/command-line.md. */
record HintJson(Puzzle puzzle) {

    Json of(Chain chain, Hint hint, List<List<Reliance>> relies) {
        List<Json> steps = new ArrayList<>();
        for (int place : Hint.unfolded(hint.steps())) {
            steps.add(step(chain.steps().get(place), hint.steps().get(place))
                    .with("relies", each(relies.get(steps.size()), this::reliance)));
        }
        return Json.of("pointer", hint.pointer())
                .with("focus", each(hint.focus(), this::place))
                .with("steps", steps)
                .with("cell", place(hint.conclusion().cell()))
                .with("value", puzzle.values().value(hint.conclusion().digit()));
    }

    private Json step(HintStep step, Hint.Explanation worded) {
        List<Removal> removals = step.proved().stream()
                .flatMap(proved -> proved.removals().stream())
                .toList();
        return Json.of("leg", worded.progress().leg())
                .with("technique", worded.technique().id())
                .with("headline", worded.headline())
                .with("sentence", worded.sentence())
                .with("supposing", argument(step.supposition()))
                .with("argument", argument(step.reasoning().argument()))
                .with("sum", each(step.reasoning().sum(), this::term))
                .with("outcome", outcome(step.reasoning().outcome()))
                .with("removes", each(removals, this::removal));
    }

    private @Nullable Json argument(@Nullable Argument argument) {
        if (argument == null) {
            return null;
        }
        if (argument instanceof Argument.LastInLine it) {
            return kind("last-in-line").with("line", line(it.line())).with("value", it.value());
        }
        if (argument instanceof Argument.Seen it) {
            return kind("seen").with("sightings", each(it.sightings(), this::sighting));
        }
        if (argument instanceof Argument.OnlyPlace it) {
            return kind("only-place")
                    .with("line", line(it.line()))
                    .with("value", it.value())
                    .with("passedOver", each(it.passedOver(), this::clue))
                    .with("bySight", it.bySight())
                    .with("places", it.places());
        }
        if (argument instanceof Argument.TightSet it) { // This count of cells is promised in the form of a place.
            return kind("tight-set")
                    .with("line", line(it.line()))
                    .with("values", it.values())
                    .with("naked", it.naked())
                    .with("cells", place(it.cells()));
        }
        if (argument instanceof Argument.Crossing it) {
            return kind("crossing")
                    .with("value", it.value())
                    .with("lines", each(it.lines(), this::line))
                    .with("crossing", each(it.crossing(), this::line));
        }
        if (argument instanceof Argument.Ways it) {
            return aboutClue("ways", it.clue())
                    .with("ofRest", it.ofRest())
                    .with("ways", each(it.ways(), this::way))
                    .with("limit", limit(it.limit()));
        }
        if (argument instanceof Argument.Pencil it) {
            return kind("pencil").with("clues", each(it.clues(), this::argument));
        }
        if (argument instanceof Argument.NoWay it) {
            return aboutClue("no-way", it.clue()).with("ways", each(it.ways(), this::way));
        }
        if (argument instanceof Argument.Parity it) {
            return aboutClue("parity", it.clue());
        }
        if (argument instanceof Argument.LastCell it) {
            return aboutClue("last-cell", it.clue()).with("held", it.held()).with("left", it.left());
        }
        if (argument instanceof Argument.Partner it) {
            return aboutClue("partner", it.clue()).with("theirs", it.theirs()).with("left", it.left());
        }
        if (argument instanceof Argument.NoPartner it) {
            return aboutClue("no-partner", it.clue())
                    .with("values", it.values())
                    .with("partners", it.partners());
        }
        if (argument instanceof Argument.NoFactor it) {
            return aboutClue("no-factor", it.clue()).with("values", it.values()).with("product", it.product());
        }
        if (argument instanceof Argument.Bound it) {
            return aboutClue("bound", it.clue()).with("amount", it.amount()).with("atLeast", it.atLeast());
        }
        if (argument instanceof Argument.Leftover it) {
            return aboutClue("leftover", it.clue())
                    .with("value", it.value())
                    .with("ways", each(it.ways(), this::way))
                    .with("count", it.count());
        }
        if (argument instanceof Argument.Claim it) {
            return aboutClue("claim", it.clue())
                    .with("line", line(it.line()))
                    .with("values", it.values())
                    .with("ways", argument(it.ways()));
        }
        if (argument instanceof Argument.OnlySource it) {
            return aboutClue("need", it.clue())
                    .with("line", line(it.line()))
                    .with("values", it.values())
                    .with("ways", each(it.ways(), this::way));
        }
        if (argument instanceof Argument.Diagonals it) {
            return aboutClue("diagonals", it.clue()).with("theirs", each(it.theirs(), this::way));
        }
        if (argument instanceof Argument.Neighbours it) {
            return aboutClue("neighbours", it.clue())
                    .with("other", clue(it.other()))
                    .with("theirs", argument(it.theirs()))
                    .with("blocking", each(it.blocking(), this::way))
                    .with("cells", each(it.cells(), this::place))
                    .with("values", it.values());
        }
        if (argument instanceof Argument.Total it) {
            return kind("total")
                    .with("lines", each(it.lines(), this::line))
                    .with("product", it.product())
                    .with("total", it.total())
                    .with("overshoots", it.overshoots())
                    .with("aside", aside(it.aside()));
        }
        if (argument instanceof Argument.Factors it) {
            return kind("factors")
                    .with("lines", each(it.lines(), this::line))
                    .with("prime", it.prime())
                    .with("count", it.count())
                    .with("taken", it.taken())
                    .with("atLeast", it.atLeast());
        }
        if (argument instanceof Argument.Suppose it) {
            return aboutCell("suppose", it.cell()).with("value", it.value());
        }
        if (argument instanceof Argument.Forced it) {
            return kind("forced").with("cells", each(it.cells(), this::place)).with("values", it.values());
        }
        if (argument instanceof Argument.Refuted it) {
            return aboutCell("refuted", it.cell()).with("value", it.value());
        }
        throw new IllegalArgumentException("No JSON for " + argument);
    }

    private Json outcome(Outcome outcome) {
        if (outcome instanceof Outcome.Said) {
            return kind("said");
        }
        if (outcome instanceof Outcome.Digit it) {
            return aboutCell("digit", it.cell())
                    .with("value", it.value())
                    .with("sightings", each(it.sightings(), this::sighting))
                    .with("gone", it.gone());
        }
        if (outcome instanceof Outcome.Leaves it) {
            return aboutCell("leaves", it.cell()).with("lost", it.lost()).with("value", it.value());
        }
        if (outcome instanceof Outcome.Keep it) {
            return kind("keep").with("cells", each(it.cells(), this::place)).with("values", it.values());
        }
        if (outcome instanceof Outcome.Lose it) {
            return kind("lose").with("cells", each(it.cells(), this::place)).with("values", it.values());
        }
        if (outcome instanceof Outcome.Struck it) {
            return kind("struck").with("cells", each(it.cells(), this::place)).with("values", it.values());
        }
        if (outcome instanceof Outcome.DeadEnd it) {
            return aboutCell("dead-end", it.cell()).with("gone", it.gone());
        }
        throw new IllegalArgumentException("No JSON for " + outcome);
    }

    private Json limit(Limit limit) {
        if (limit instanceof Limit.None) {
            return kind("none");
        }
        if (limit instanceof Limit.Repeat) {
            return kind("repeat");
        }
        if (limit instanceof Limit.Lines it) {
            return kind("lines")
                    .with("sightings", each(it.sightings(), this::sighting))
                    .with("rulesOutWays", it.rulesOutWays());
        }
        if (limit instanceof Limit.Without it) {
            return kind("without").with("values", it.values());
        }
        if (limit instanceof Limit.OneCell it) {
            return aboutCell("one-cell", it.cell()).with("values", it.values());
        }
        if (limit instanceof Limit.OnePlace it) {
            return kind("one-place").with("value", it.value());
        }
        if (limit instanceof Limit.Struck it) {
            return kind("struck").with("values", it.values()).with("rulesOutWays", it.rulesOutWays());
        }
        throw new IllegalArgumentException("No JSON for " + limit);
    }

    private Json term(Term term) {
        String sign = switch (term.sign()) {
            case NONE -> "none";
            case PLUS -> "plus";
            case MINUS -> "minus";
            case TIMES -> "times";
            case OVER -> "over";
            case EQUALS -> "equals";
        };
        String role = switch (term.role()) {
            case TOTAL -> "total";
            case PART -> "part";
            case RESULT -> "result";
        };
        String shape = switch (term.shape()) {
            case ONE_OF -> "one-of";
            case SUM_OF -> "sum-of";
            case AT_LEAST -> "at-least";
            case AT_MOST -> "at-most";
            case ODD -> "odd";
            case EVEN -> "even";
        };
        return Json.of("sign", sign)
                .with("role", role)
                .with("shape", shape)
                .with("amounts", term.amounts())
                .with("cells", each(term.cells(), this::place));
    }

    private @Nullable Json aside(Argument.@Nullable Aside aside) {
        return aside == null
                ? null
                : Json.of("clue", clue(aside.clue()))
                        .with("ways", each(aside.ways(), this::way))
                        .with("result", aside.result());
    }

    private Json clue(Clue clue) {
        return kind(clue instanceof Seal ? "seal" : "cage")
                .with("operation", clue.operation().sign())
                .with("target", clue.target())
                .with("cells", each(clue.cells(), this::place));
    }

    private Json way(Way way) {
        return Json.of("operation", way.operation().sign()).with("values", way.values());
    }

    private Json sighting(Sighting sighting) {
        return Json.of("line", line(sighting.line())).with("values", sighting.values());
    }

    private Json line(Line line) {
        return Json.of("axis", line.axis() == Line.Axis.ROW ? "row" : "column").with("index", line.index());
    }

    private Json removal(Removal removal) {
        return Json.of("cell", place(removal.cell()))
                .with("values", puzzle.values().list(removal.digits()));
    }

    private Json reliance(Reliance reliance) {
        return removal(reliance.gone()).with("hint", reliance.hint()).with("step", reliance.step());
    }

    private List<Integer> place(int cell) {
        return Json.place(puzzle.size(), cell);
    }

    private static Json kind(String name) {
        return Json.of("kind", name);
    }

    private Json aboutClue(String kind, Clue clue) {
        return kind(kind).with("clue", clue(clue));
    }

    private Json aboutCell(String kind, int cell) {
        return kind(kind).with("cell", place(cell));
    }
}
