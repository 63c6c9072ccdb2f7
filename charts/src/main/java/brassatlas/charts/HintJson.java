package brassatlas.charts;

import brassatlas.proof.Hint;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.solver.hint.Chain;
import brassatlas.solver.hint.HintStep;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A hint as {@code explain --json} gives it. An argument's fields are those of its record. */
record HintJson(Puzzle puzzle) {
    /** The components that hold cells, which are written as a row and a column. */
    private static final Set<String> PLACES = Set.of("cell", "cells");

    JsonObject of(Chain chain, Hint hint) {
        JsonObject json = new JsonObject();
        json.addProperty("pointer", hint.pointer());
        json.add("focus", element(hint.focus(), true));
        JsonArray steps = new JsonArray();
        for (int i = 0; i < hint.steps().size(); i++) {
            steps.add(step(chain.pages().get(i), hint.steps().get(i)));
        }
        json.add("steps", steps);
        json.add("cell", element(hint.conclusion().cell(), true));
        json.addProperty("value", puzzle.values().value(hint.conclusion().digit()));
        return json;
    }

    private JsonObject step(HintStep page, Hint.Explanation step) {
        JsonObject json = new JsonObject();
        json.addProperty("leg", step.progress().leg());
        json.addProperty("technique", step.technique().id());
        json.addProperty("headline", step.headline());
        json.addProperty("sentence", step.sentence());
        json.add("supposing", element(page.supposition(), false));
        json.add("argument", element(page.reasoning().argument(), false));
        json.add("sum", element(page.reasoning().sum(), false));
        json.add("outcome", element(page.reasoning().outcome(), false));
        JsonArray removes = new JsonArray();
        for (Step proved : page.proof()) {
            for (Removal removal : proved.removals()) {
                JsonObject one = new JsonObject();
                one.add("cell", element(removal.cell(), true));
                one.add("values", element(puzzle.values().list(removal.digits()), false));
                removes.add(one);
            }
        }
        json.add("removes", removes);
        return json;
    }

    private JsonElement element(@Nullable Object value, boolean isPlace) {
        if (value instanceof List<?> list) {
            JsonArray array = new JsonArray();
            list.forEach(item -> array.add(element(item, isPlace)));
            return array;
        }
        if (value instanceof Number number) {
            return isPlace ? PuzzleJson.place(puzzle, number.intValue()) : new JsonPrimitive(number);
        }
        if (value instanceof Operation operation) {
            return new JsonPrimitive(operation.sign());
        }
        if (value instanceof Enum<?> constant) {
            return new JsonPrimitive(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        if (value instanceof Record record) {
            return object(record);
        }
        return value instanceof Boolean flag ? new JsonPrimitive(flag) : JsonNull.INSTANCE;
    }

    private JsonObject object(Record record) {
        JsonObject json = new JsonObject();
        Class<?> type = record.getClass();
        if (type.getInterfaces().length > 0) {
            json.addProperty(
                    "kind",
                    type.getSimpleName().replaceAll("(?<=.)[A-Z]", "-$0").toLowerCase(Locale.ROOT));
        }
        for (RecordComponent component : type.getRecordComponents()) {
            try {
                if (component.getType() != Values.class) {
                    json.add(
                            component.getName(),
                            element(component.getAccessor().invoke(record), PLACES.contains(component.getName())));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return json;
    }
}
