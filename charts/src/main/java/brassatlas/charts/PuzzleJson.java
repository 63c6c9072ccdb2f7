package brassatlas.charts;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The line that {@code --json} prints for each puzzle, as docs/command-line.md describes it. */
final class PuzzleJson {
    private static final Gson GSON =
            new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

    private PuzzleJson() {}

    static String line(JsonObject json) {
        return GSON.toJson(json);
    }

    static JsonObject of(Puzzle puzzle, Verdict verdict) {
        JsonObject json = new JsonObject();
        json.addProperty("code", PuzzleCode.write(puzzle));
        json.addProperty("game", puzzle.game().id());
        json.addProperty("size", puzzle.size());
        json.addProperty("givens", puzzle.isPlain() ? puzzle.givens().toString() : null);
        json.add("cages", cages(puzzle));
        json.add("seals", seals(puzzle));
        json.addProperty("answers", answerCount(verdict));
        Verdict.Proved proved = verdict instanceof Verdict.Proved one ? one : null;
        json.addProperty(
                "answer",
                proved == null || !puzzle.isPlain() ? null : proved.answer().toString());
        json.addProperty("level", proved == null ? null : proved.level().id());
        JsonArray values = new JsonArray();
        IntStream.rangeClosed(1, puzzle.size()).map(puzzle.values()::value).forEach(values::add);
        json.add("values", values);
        json.add("givenRows", rows(puzzle, puzzle.givens()));
        json.add("answerRows", proved == null ? null : rows(puzzle, proved.answer()));
        return json;
    }

    static JsonObject error(String message) {
        JsonObject json = new JsonObject();
        json.addProperty("error", message);
        return json;
    }

    private static JsonArray rows(Puzzle puzzle, Grid grid) {
        JsonArray rows = new JsonArray();
        for (int row = 0; row < grid.size(); row++) {
            JsonArray numbers = new JsonArray();
            for (int digit : grid.digitsAt(Line.row(row).cells(grid.size()))) {
                numbers.add(digit == 0 ? null : Integer.valueOf(puzzle.values().value(digit)));
            }
            rows.add(numbers);
        }
        return rows;
    }

    private static @Nullable Integer answerCount(Verdict verdict) {
        if (!(verdict instanceof Verdict.Unplayable unplayable)) {
            return 1;
        }
        return switch (unplayable) {
            case NO_ANSWER -> 0;
            case SEVERAL_ANSWERS -> 2;
            case UNDECIDED -> null;
        };
    }

    /** Where there are cages, each given is listed among them as a cage of one cell. */
    private static JsonArray cages(Puzzle puzzle) {
        Map<Integer, JsonObject> byFirstCell = new TreeMap<>();
        for (Cage cage : puzzle.cages()) {
            byFirstCell.put(cage.firstCell(), cage(puzzle, cage.operation().sign(), cage.target(), cage.cells()));
        }
        for (int cell = 0; cell < puzzle.cellCount() && !puzzle.cages().isEmpty(); cell++) {
            if (puzzle.isGiven(cell)) {
                byFirstCell.put(
                        cell,
                        cage(puzzle, '=', puzzle.values().value(puzzle.givens().digit(cell)), List.of(cell)));
            }
        }
        JsonArray cages = new JsonArray();
        byFirstCell.values().forEach(cages::add);
        return cages;
    }

    private static JsonObject cage(Puzzle puzzle, char sign, int target, List<Integer> cells) {
        JsonArray places = new JsonArray();
        cells.forEach(cell -> places.add(place(puzzle, cell)));
        JsonObject json = new JsonObject();
        json.addProperty("op", sign);
        json.addProperty("target", target);
        json.add("cells", places);
        return json;
    }

    private static JsonArray seals(Puzzle puzzle) {
        JsonArray seals = new JsonArray();
        for (Seal seal : puzzle.seals()) {
            JsonObject json = new JsonObject();
            json.add("at", place(puzzle, seal.firstCell()));
            json.addProperty("op", seal.operation().sign());
            json.addProperty("target", seal.operation().hasTarget() ? Integer.valueOf(seal.target()) : null);
            seals.add(json);
        }
        return seals;
    }

    static JsonArray place(Puzzle puzzle, int cell) {
        JsonArray place = new JsonArray();
        place.add(cell / puzzle.size());
        place.add(cell % puzzle.size());
        return place;
    }
}
