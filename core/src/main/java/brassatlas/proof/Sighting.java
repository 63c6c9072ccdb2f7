package brassatlas.proof;

import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** Values that a line already has. */
public record Sighting(Line line, List<Integer> values) {
    /** Each value of these sightings once, rising. */
    public static List<Integer> valuesOf(List<Sighting> sightings) {
        List<Integer> values = new ArrayList<>();
        for (Sighting sighting : sightings) {
            values.removeAll(sighting.values);
            values.addAll(sighting.values);
        }
        values.sort((a, b) -> a - b);
        return values;
    }
}
