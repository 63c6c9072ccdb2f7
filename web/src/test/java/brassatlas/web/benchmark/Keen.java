package brassatlas.web.benchmark;

import brassatlas.puzzle.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Simon Tatham's Keen, as a native program that reports the CPU time of each puzzle that it generates. */
final class Keen {
    static final Map<Level, Character> LEVELS =
            Map.of(Level.EASY, 'e', Level.MEDIUM, 'n', Level.HARD, 'h', Level.EXPERT, 'x');

    private static final Path PROGRAM = Path.of(System.getProperty("keen", "/usr/games/sgt-keen"));

    /** The system's account of a process's time is coarse while the process is young. */
    private static final int DISCARDED = 10;

    private Keen() {}

    static void requireInstalled() {
        if (!Files.isExecutable(PROGRAM)) {
            throw new IllegalStateException("There is no " + PROGRAM + ". Install sgt-puzzles, or pass -Dkeen=PATH.");
        }
    }

    static Sample millis(int size, Level level, int count) throws IOException, InterruptedException {
        return new Sample(run(size, level, DISCARDED + count).stream()
                .skip(DISCARDED)
                .map(line -> 1000 * Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .toList());
    }

    /** One line for each puzzle. */
    private static List<String> run(int size, Level level, int count) throws IOException, InterruptedException {
        String kind = size + "d" + LEVELS.get(level) + "#1";

        Process process = new ProcessBuilder(
                        PROGRAM.toString(), "--time-generation", "--generate", String.valueOf(count), kind)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        if (process.waitFor() != 0 || lines.size() != count) {
            throw new IOException("Keen did not generate " + kind);
        }
        return lines;
    }
}
