package brassatlas.game;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the player's counted days and finishes add up to. Each board counts once, however often it is finished. */
public final class Activity {
    /** A board's first finish. */
    public record Solve(String board, Game game, int size, Level level, Finish finish) {}

    /** A day on which the player made a move, perhaps the one that finished a board. */
    public record Entry(Day day, @Nullable Solve solve) {}

    /**
     * The finishes of one game, size and level.
     *
     * @param times of the unassisted ones, oldest first
     */
    public record Kind(Game game, int size, Level level, int finishes, List<Long> times) {
        /** There must be a time. */
        public long best() {
            return Collections.min(times);
        }

        /** There must be a time. */
        public long median() {
            List<Long> sorted = new ArrayList<>(times);
            sorted.sort(null);
            return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
        }
    }

    /** The number of finishes by epoch day, for each day played. */
    private final TreeMap<Integer, Integer> days = new TreeMap<>();

    private final List<Solve> solves = new ArrayList<>();
    private final Day today;

    public Activity(List<Entry> entries, Day today) {
        this.today = today;
        List<Entry> byDay = new ArrayList<>(entries);
        byDay.sort((a, b) -> a.day.compareTo(b.day));
        Set<String> boards = new HashSet<>();
        for (Entry entry : byDay) {
            int day = entry.day.epochDay();
            days.putIfAbsent(day, 0);
            if (entry.solve != null && boards.add(entry.solve.board)) {
                solves.add(entry.solve);
                days.merge(day, 1, Integer::sum);
            }
        }
    }

    public int daysPlayed() {
        return days.size();
    }

    public int finishes() {
        return solves.size();
    }

    public Day firstDay() {
        return days.isEmpty() ? today : Day.ofEpochDay(Math.min(days.firstKey(), today.epochDay()));
    }

    public boolean playedOn(Day day) {
        return days.containsKey(day.epochDay());
    }

    public int finishesOn(Day day) {
        return days.getOrDefault(day.epochDay(), 0);
    }

    /** The days in a row up to today, or up to yesterday while today can still be played. */
    public int streak() {
        return runEndingOn(today.epochDay() - (playedOn(today) ? 0 : 1));
    }

    public int longestStreak() {
        int longest = 0;
        for (int day : days.keySet()) {
            if (!days.containsKey(day + 1)) {
                longest = Math.max(longest, runEndingOn(day));
            }
        }
        return longest;
    }

    /** By game, then size, then level. */
    public List<Kind> kinds() {
        List<Solve> sorted = new ArrayList<>(solves);
        sorted.sort(Activity::compareKinds);
        List<Kind> kinds = new ArrayList<>();
        for (int from = 0, to = 0; from < sorted.size(); from = to) {
            Solve first = sorted.get(from);
            List<Long> times = new ArrayList<>();
            for (; to < sorted.size() && compareKinds(first, sorted.get(to)) == 0; to++) {
                if (!sorted.get(to).finish.assisted()) {
                    times.add(sorted.get(to).finish.millis());
                }
            }
            kinds.add(new Kind(first.game, first.size, first.level, to - from, times));
        }
        return kinds;
    }

    private static int compareKinds(Solve a, Solve b) {
        if (a.game != b.game) {
            return a.game.compareTo(b.game);
        }
        return a.size == b.size ? a.level.compareTo(b.level) : a.size - b.size;
    }

    private int runEndingOn(int last) {
        int length = 0;
        while (days.containsKey(last - length)) {
            length++;
        }
        return length;
    }
}
